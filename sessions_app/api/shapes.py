"""The bodies of conversation calls, for validation and for the OpenAPI document."""

from typing import Any

from rest_framework import serializers as s

from sessions_app.orchestrator.turn import MAX_TEXT_LENGTH
from sessions_app.understanding.intents import Intent


class NewSession(s.Serializer[Any]):
    merchant = s.SlugField(max_length=50)
    guest_token = s.CharField(required=False, max_length=1000, help_text="Joins this guest to the signed-in customer")
    order_link = s.CharField(required=False, max_length=200, help_text="What follows # in an order's link")


class Session(s.Serializer[Any]):
    session_id = s.UUIDField()
    token = s.CharField()
    language = s.ChoiceField(["zh", "en"])
    messages = s.ListField(child=s.DictField(), help_text="Replies that staff wrote while the customer was away")
    guest_token = s.CharField(required=False, help_text="For guests: send it as the bearer token on the next visit")
    order = s.DictField(required=False, help_text="The order that `order_link` names")


class InSession(s.Serializer[Any]):
    session_id = s.UUIDField()


class Chat(InSession):
    text = s.CharField(max_length=MAX_TEXT_LENGTH)


class Confirm(InSession):
    action_id = s.CharField(max_length=100)
    accept = s.BooleanField()


class Act(InSession):
    action = s.SlugField(max_length=30)

    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        # `data` is also the name of a serializer's own property.
        return {**super().get_fields(), "data": s.DictField(default=dict)}


class TurnResult(s.Serializer[Any]):
    intent = s.ChoiceField([intent.value for intent in Intent])
    reply = s.CharField(allow_blank=True)
    slots = s.DictField()
    products = s.ListField(child=s.DictField())
    pending = s.DictField(allow_null=True)
    order = s.DictField(allow_null=True)
    ticket = s.DictField(allow_null=True)
    citations = s.ListField(child=s.DictField())
    suggestions = s.ListField(child=s.CharField())
    tools = s.ListField(child=s.DictField())


class StreamEvent(s.Serializer[Any]):
    def get_fields(self) -> dict[str, s.Field[Any, Any, Any, Any]]:
        return {"data": s.CharField(help_text="One of the voice socket's JSON events")}


class PastTurn(s.Serializer[Any]):
    turn = s.IntegerField()
    channel = s.CharField()
    text = s.CharField(allow_blank=True)
    result = TurnResult()


class History(s.Serializer[Any]):
    session_id = s.UUIDField()
    language = s.ChoiceField(["zh", "en"])
    mode = s.ChoiceField(["assistant", "waiting", "staff"])
    pending = s.DictField(allow_null=True)
    turns = PastTurn(many=True)


class NewCustomerToken(s.Serializer[Any]):
    customer = s.CharField(max_length=200, help_text="The customer's ID in the merchant's own system")
    seconds = s.IntegerField(min_value=30, max_value=86_400, default=600)


class CustomerToken(s.Serializer[Any]):
    token = s.CharField()


class Status(s.Serializer[Any]):
    status = s.CharField()
