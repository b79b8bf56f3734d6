"""The bodies of order calls, for validation and for the OpenAPI document."""

from typing import Any

from rest_framework import serializers as s

from orders import addresses
from orders.models import Status
from voiceshop.models.fields import MONEY


class DeliveryAddress(s.Serializer[Any]):
    name = s.CharField(max_length=addresses.MAX_NAME)
    phone = s.CharField(max_length=30)
    address = s.CharField(max_length=addresses.MAX_ADDRESS)


class Paging(s.Serializer[Any]):
    limit = s.IntegerField(min_value=1, max_value=200, default=50)
    offset = s.IntegerField(min_value=0, max_value=10_000_000, default=0)


class OrderFilter(Paging):
    status = s.ChoiceField(Status.values, required=False)
    updated_since = s.DateTimeField(required=False)


class Event(s.Serializer[Any]):
    type = s.ChoiceField(["paid", "shipped", "tracking", "delivered", "cancelled"])
    at = s.DateTimeField(required=False, help_text="When it happened, if not now")
    carrier = s.CharField(max_length=60, required=False, allow_blank=True)
    tracking_number = s.CharField(max_length=100, required=False, allow_blank=True)
    detail = s.CharField(max_length=500, required=False, allow_blank=True, help_text="A line of the carrier's tracking")
    amount = s.DecimalField(**MONEY, required=False, help_text="Refused unless it is the order's total")


class OrderLine(s.Serializer[Any]):
    sku = s.CharField()
    title = s.CharField()
    options = s.DictField()
    quantity = s.IntegerField()
    price = s.CharField()
    amount = s.CharField()
    discount = s.CharField()
    tax = s.CharField()


class Order(s.Serializer[Any]):
    number = s.CharField()
    status = s.ChoiceField(Status.values)
    currency = s.CharField()
    subtotal = s.CharField()
    price_lines = s.ListField(child=s.DictField())
    total = s.CharField()
    refunded = s.CharField()
    retained = s.CharField(help_text="The cancellation fee")
    lines = OrderLine(many=True)
    payment = s.DictField()
    carrier = s.CharField(allow_blank=True)
    tracking_number = s.CharField(allow_blank=True)
    placed_at = s.DateTimeField()


class MerchantOrder(Order):
    customer = s.CharField(allow_null=True)
    address = DeliveryAddress(allow_null=True)
    note = s.CharField(allow_blank=True)
    link = s.CharField(help_text="Shows this one order to whoever opens it, for 90 days")
    updated_at = s.DateTimeField()


class Orders(s.Serializer[Any]):
    results = Order(many=True)
    next_offset = s.IntegerField(allow_null=True)


class MerchantOrders(s.Serializer[Any]):
    results = MerchantOrder(many=True)
    next_offset = s.IntegerField(allow_null=True)
