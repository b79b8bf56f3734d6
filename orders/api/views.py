"""A shopper's address and orders, the merchant's order calls, and the pictures of payment codes."""

from collections.abc import Callable
from pathlib import PurePath
from typing import Any

from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpRequest
from django.views.decorators.http import require_safe
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from orders import addresses, links, reporting, rules, showing
from orders.api import shapes
from orders.models import Order, ShopRules
from voiceshop.accounts.api import MerchantView, ShopperView, validated
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import NotFound
from voiceshop.models import Merchant


def _page(
    orders: QuerySet[Order], paging: dict[str, Any], merchant: Merchant, show: Callable[[Order, ShopRules], object]
) -> Response:
    start, end = paging["offset"], paging["offset"] + paging["limit"]
    rows = list(orders.order_by("-placed_at", "-pk").prefetch_related("lines")[start : end + 1])
    shop = rules.rules_of(merchant)
    results = [show(row, shop) for row in rows[: paging["limit"]]]
    return Response({"results": results, "next_offset": end if len(rows) > len(results) else None})


class AddressView(ShopperView):
    @extend_schema(summary="Read the default address", responses=shapes.DeliveryAddress)
    def get(self, request: Request) -> Response:
        if not self.customer.address:
            raise NotFound("no_address", "No address has been saved.")
        return Response(self.customer.address)

    @extend_schema(summary="Save the default address", request=shapes.DeliveryAddress, responses=shapes.DeliveryAddress)
    def put(self, request: Request) -> Response:
        address = addresses.checked(**validated(shapes.DeliveryAddress, request.data), language=self.merchant.speaks)
        addresses.save_default(self.customer, address)
        return Response(address)

    @extend_schema(summary="Forget the default address", responses={204: None})
    def delete(self, request: Request) -> Response:
        addresses.save_default(self.customer, None)
        return Response(status=204)


class OwnOrdersView(ShopperView):
    @extend_schema(summary="List the caller's orders", parameters=[shapes.Paging], responses=shapes.Orders)
    def get(self, request: Request) -> Response:
        paging = validated(shapes.Paging, request.query_params)
        return _page(links.orders_of(self.customer), paging, self.merchant, showing.order)


class MerchantOrdersView(MerchantView):
    @extend_schema(
        summary="List the shop's orders",
        operation_id="merchant_orders_list",
        parameters=[shapes.OrderFilter],
        responses=shapes.MerchantOrders,
    )
    def get(self, request: Request) -> Response:
        wanted = validated(shapes.OrderFilter, request.query_params)
        lookups = {"status": "status", "updated_since": "updated_at__gte"}
        orders = Order.objects.filter(**{lookup: wanted[name] for name, lookup in lookups.items() if name in wanted})
        return _page(orders.select_related("customer", "merchant"), wanted, self.merchant, showing.for_merchant)


class MerchantOrderView(MerchantView):
    @extend_schema(summary="Read an order", responses=shapes.MerchantOrder)
    def get(self, request: Request, number: str) -> Response:
        return Response(showing.for_merchant(reporting.by_number(number)))


class OrderEventsView(MerchantView):
    @extend_schema(
        summary="Report a payment, shipment, line of tracking, delivery or cancellation",
        parameters=[OpenApiParameter("Idempotency-Key", str, OpenApiParameter.HEADER)],
        request=shapes.Event,
        responses=shapes.MerchantOrder,
    )
    def post(self, request: Request, number: str) -> Response:
        event, key = validated(shapes.Event, request.data), request.headers.get("Idempotency-Key", "")
        return Response(showing.for_merchant(reporting.report(number, event, self.api_token, key)))


@require_safe
def payment_code(request: HttpRequest, slug: str, name: str) -> FileResponse:
    if merchant := Merchant.objects.filter(slug=slug, active=True).first():
        with merchant_scope(merchant):
            shop = rules.rules_of(merchant)
        for picture in (shop.wechat_code, shop.alipay_code):
            if picture and PurePath(picture.name).name == name:
                return FileResponse(picture.open("rb"), headers={"Cache-Control": "public, max-age=86400"})
    raise Http404
