"""Opens sessions, returns their history, and signs a merchant's customers in."""

from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from orders import links, showing
from sessions_app import conversations
from sessions_app.api import shapes
from sessions_app.handoff.operating import unseen_replies
from sessions_app.models import TurnRecord
from voiceshop.accounts import limits, tokens
from voiceshop.accounts.api import MerchantView, PublicView, ShopperView, validated
from voiceshop.accounts.customers import customer_by_id, new_guest
from voiceshop.accounts.merchants import find_merchant
from voiceshop.core.errors import Unauthenticated

HISTORY_TURNS = 60


class SessionsView(PublicView):
    token_kinds = ("", "shopper")

    @extend_schema(summary="Start a conversation", request=shapes.NewSession, responses=shapes.Session)
    def post(self, request: Request) -> Response:
        limits.spend("sessions", self.address)
        body = validated(shapes.NewSession, request.data)
        self.enter(find_merchant(body["merchant"]))
        claims = tokens.read_claims(self.token()) if "HTTP_AUTHORIZATION" in request.META else None
        if claims and claims.merchant_id != self.merchant.pk:
            raise tokens.bad_token()
        linked = links.linked_order(body["order_link"]) if "order_link" in body else None
        customer = tokens.customer_of(claims) if claims else new_guest(self.merchant)
        if "guest_token" in body:
            with suppress(Unauthenticated):  # expired, or joined already
                conversations.merge_guest(tokens.customer_of(tokens.read_claims(body["guest_token"])), customer)
        session = {
            "session_id": conversations.start(customer).pk,
            "token": tokens.session_token(customer, claims),
            "language": self.merchant.language,
            "messages": [{"text": record.reply} for record in unseen_replies(customer)] if claims else [],
        }
        if linked:
            links.admit(customer, body["order_link"])
            session["order"] = showing.order(linked)
        if customer.is_guest and not (claims and claims.is_session):
            session["guest_token"] = tokens.customer_token(customer)
        return Response(session)


class HistoryView(ShopperView):
    @extend_schema(summary="A conversation's latest turns", responses=shapes.History)
    def get(self, request: Request, session_id: UUID) -> Response:
        conversation = conversations.load(self.claims, session_id)
        latest = TurnRecord.objects.filter(conversation=conversation).order_by("-number")[:HISTORY_TURNS]
        turns = [
            {"turn": t.number, "channel": t.channel, "text": t.text, "result": {**t.result, "reply": t.reply}}
            for t in reversed(list(latest))
        ]
        return Response(
            {
                "session_id": conversation.pk,
                "language": self.merchant.language,
                "mode": conversation.mode,
                "pending": conversation.state.get("pending"),
                "turns": turns,
            }
        )


class CustomerTokenView(MerchantView):
    @extend_schema(
        summary="Sign a customer in with a short-lived token",
        request=shapes.NewCustomerToken,
        responses=shapes.CustomerToken,
    )
    def post(self, request: Request) -> Response:
        body = validated(shapes.NewCustomerToken, request.data)
        customer = customer_by_id(self.merchant, body["customer"])
        return Response({"token": tokens.customer_token(customer, timedelta(seconds=body["seconds"]))})
