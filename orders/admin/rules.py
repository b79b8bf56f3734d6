"""Payment, shipping, refund and discount rules."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponseBase
from django.shortcuts import redirect
from django.utils.translation import gettext_lazy as _

from orders import rules
from orders.models import Discount, ShippingRegion, ShopRules
from voiceshop.accounts.admin import Menu, ScopedAdmin, page, shop_of


@admin.register(ShopRules)
class ShopRulesAdmin(ScopedAdmin):
    """A shop has one set, so the list leads straight to it."""

    menu = Menu("settings", "rule", 20)
    fieldsets = [
        (
            _("Payment"),
            {"fields": ["payment", "payment_link", "wechat_code", "alipay_code", "store_url", "pay_minutes"]},
        ),
        (
            _("Shipping and tax"),
            {"fields": ["shipping_fee", "free_shipping_from", "listed_regions_only", "tax_percent"]},
        ),
        (_("Orders"), {"fields": ["hold_minutes", "order_limit"]}),
        (_("Refunds"), {"fields": ["refund_days", "refund_excluded"]}),
    ]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: ShopRules | None = None) -> bool:
        return False

    def changelist_view(self, request: HttpRequest, extra_context: Any = None) -> HttpResponseBase:
        return redirect(self.url("current"))

    @page(permission="view")
    def current(self, request: HttpRequest) -> HttpResponseBase:
        return redirect(self.url("change", rules.configure(shop_of(request)).pk))


@admin.register(Discount)
class DiscountAdmin(ScopedAdmin):
    menu = Menu("orders", "sell", 40)
    list_display = ["name", "code", "minimum", "amount", "percent", "starts_at", "ends_at", "active"]
    list_filter = ["active"]
    search_fields = ["name", "code"]
    fieldsets = [
        (None, {"fields": ["name", "minimum", "amount", "percent", "repeats", "at_most"]}),
        (
            _("Coupon"),
            {
                "fields": ["code", "public", "max_uses", "once_each"],
                "description": _("Without a code, the discount applies by itself."),
            },
        ),
        (_("When"), {"fields": ["active", "starts_at", "ends_at"]}),
    ]


@admin.register(ShippingRegion)
class ShippingRegionAdmin(ScopedAdmin):
    menu = Menu("settings", "map", 30)
    list_display = ["name", "places", "deliverable", "fee", "free_from"]
    search_fields = ["name", "places"]
