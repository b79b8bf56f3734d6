"""The merchant API's call for orders that were placed elsewhere."""

from dataclasses import asdict
from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers as s
from rest_framework.request import Request
from rest_framework.response import Response

from orders.api.shapes import DeliveryAddress
from orders.importing.drafts import MAX_LINES, MAX_QUANTITY, LineDraft, OrderDraft
from orders.importing.saving import save
from orders.models import Status
from voiceshop.accounts.api import MerchantView, validated
from voiceshop.accounts.customers import MAX_ID_LENGTH
from voiceshop.core.money import ZERO
from voiceshop.models.fields import MONEY

MAX_ORDERS = 1000
AMOUNT: dict[str, Any] = {**MONEY, "min_value": ZERO}


class OutsideLine(s.Serializer[Any]):
    sku = s.CharField(max_length=100)
    title = s.CharField(max_length=500, required=False, help_text="The catalog's, if left out")
    quantity = s.IntegerField(min_value=1, max_value=MAX_QUANTITY)
    price = s.DecimalField(**AMOUNT)


class OutsideOrder(s.Serializer[Any]):
    number = s.CharField(max_length=64)
    customer = s.CharField(max_length=MAX_ID_LENGTH, required=False, help_text="The ID in your own system")
    status = s.ChoiceField(Status.values)
    lines = s.ListField(child=OutsideLine(), min_length=1, max_length=MAX_LINES)
    placed_at = s.DateTimeField(required=False)
    paid_at = s.DateTimeField(required=False)
    shipped_at = s.DateTimeField(required=False)
    delivered_at = s.DateTimeField(required=False)
    carrier = s.CharField(max_length=60, required=False, allow_blank=True)
    tracking_number = s.CharField(max_length=100, required=False, allow_blank=True)
    address = DeliveryAddress(required=False)
    note = s.CharField(max_length=5000, required=False, allow_blank=True)
    discount = s.DecimalField(**AMOUNT, required=False)
    shipping = s.DecimalField(**AMOUNT, required=False)
    tax = s.DecimalField(**AMOUNT, required=False)
    total = s.DecimalField(**AMOUNT, required=False, help_text="What was charged; the sum of the parts, if left out")
    refunded = s.DecimalField(**AMOUNT, required=False)


class OutsideOrders(s.Serializer[Any]):
    orders = s.ListField(child=OutsideOrder(), min_length=1, max_length=MAX_ORDERS)

    def validate_orders(self, orders: list[dict[str, Any]]) -> list[dict[str, Any]]:
        if len({order["number"] for order in orders}) < len(orders):
            raise s.ValidationError("Two orders have the same number.")
        return orders


class ImportedOrders(s.Serializer[Any]):
    orders = s.IntegerField()
    created = s.IntegerField()
    updated = s.IntegerField()
    problems = s.ListField(child=s.DictField(), help_text="`row` counts the call's orders from 1")


class ImportOrdersView(MerchantView):
    @extend_schema(summary="Add or update orders placed elsewhere", request=OutsideOrders, responses=ImportedOrders)
    def post(self, request: Request) -> Response:
        drafts = []
        for row, order in enumerate(validated(OutsideOrders, request.data)["orders"], 1):
            lines = [LineDraft(**line) for line in order.pop("lines")]
            drafts.append(OrderDraft(**order, lines=lines, currency=self.merchant.currency, row=row))
        return Response(asdict(save(self.merchant, drafts, self.api_token)))
