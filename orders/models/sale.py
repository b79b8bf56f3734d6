"""The fields that an order copies from its quote."""

from decimal import Decimal
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from catalog.models import Item
from orders.models.rules import Discount, Payment
from voiceshop.core.money import ZERO
from voiceshop.models import MerchantOwned
from voiceshop.models.fields import MONEY, EncryptedJson, EncryptedText


class Sale(MerchantOwned):
    currency = models.CharField(_("currency"), max_length=3)
    subtotal = models.DecimalField(_("goods"), **MONEY, default=ZERO)
    discount = models.DecimalField(_("discount"), **MONEY, default=ZERO)
    shipping = models.DecimalField(_("shipping"), **MONEY, default=ZERO)
    tax = models.DecimalField(_("tax"), **MONEY, default=ZERO)
    total = models.DecimalField(_("total"), **MONEY)
    adjustments = models.JSONField(_("price lines"), default=list, editable=False)  # [{kind, name, amount}]
    coupon = models.ForeignKey(
        Discount, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("coupon")
    )
    payment = models.CharField(_("payment"), max_length=20, choices=Payment, blank=True)  # empty: placed elsewhere
    address = EncryptedJson(_("address"), null=True, editable=False)  # {name, phone, address}
    destination = models.CharField(max_length=64, blank=True, editable=False)  # the address's fingerprint
    note = EncryptedText(_("buyer's note"), blank=True)

    class Meta:
        abstract = True


class Line(MerchantOwned):
    item = models.ForeignKey(Item, models.SET_NULL, null=True, blank=True, related_name="+", verbose_name=_("item"))
    sku = models.CharField(_("SKU"), max_length=100)
    title = models.CharField(_("title"), max_length=500)
    name = models.CharField(_("spoken name"), max_length=200, blank=True)
    category = models.CharField(_("category"), max_length=300, blank=True)
    options = models.JSONField(_("options"), default=dict, blank=True)
    quantity = models.PositiveIntegerField(_("quantity"))
    list_price = models.DecimalField(_("price before the sale"), **MONEY, null=True, blank=True)
    price = models.DecimalField(_("unit price"), **MONEY)
    discount = models.DecimalField(_("share of the discount"), **MONEY, default=ZERO)
    tax = models.DecimalField(_("share of the tax"), **MONEY, default=ZERO)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{self.sku} × {self.quantity}"

    @property
    def paid(self) -> Decimal:
        return self.price * self.quantity - self.discount + self.tax


def copied(row: Sale | Line) -> dict[str, Any]:
    base = Sale if isinstance(row, Sale) else Line
    return {field.attname: getattr(row, field.attname) for field in base._meta.fields}
