"""What a file or an API call says about orders, before it meets the shop."""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal

from django.utils.translation import gettext as _

from orders.addresses import Address
from voiceshop.core.errors import Invalid
from voiceshop.core.money import MAX_AMOUNT, ZERO, rounded, shares
from voiceshop.core.tables import Problem

MAX_LINES = 500
MAX_QUANTITY = 1_000_000


@dataclass(slots=True)
class LineDraft:
    quantity: int
    price: Decimal
    sku: str = ""
    title: str = ""
    discount: Decimal = ZERO
    tax: Decimal = ZERO


@dataclass(slots=True)
class OrderDraft:
    """None and the empty string mean "not said", which leaves a stored order's value as it is."""

    number: str
    status: str
    lines: list[LineDraft]
    currency: str
    customer: str = ""
    row: int = 0
    unpaid: bool = False  # although it has left
    placed_at: datetime | None = None
    paid_at: datetime | None = None
    shipped_at: datetime | None = None
    delivered_at: datetime | None = None
    carrier: str = ""
    tracking_number: str = ""
    address: Address | None = None
    note: str = ""
    discount: Decimal = ZERO
    shipping: Decimal = ZERO
    tax: Decimal = ZERO
    total: Decimal | None = None
    refunded: Decimal = ZERO

    @property
    def subtotal(self) -> Decimal:
        return sum((line.price * line.quantity for line in self.lines), ZERO)

    def balance(self) -> None:
        """Makes the parts add up to what was charged, and shares them among the lines, so that refunds are fair."""
        for line in self.lines:
            line.price = rounded(line.price, self.currency)
        goods, amounts = self.subtotal, (self.discount, self.shipping, self.tax, self.refunded)
        discount, shipping, tax, self.refunded = (rounded(amount, self.currency) for amount in amounts)
        total = goods - discount + shipping + tax if self.total is None else rounded(self.total, self.currency)
        if total < 0:
            raise Invalid("bad_total", _("The discount is larger than the order."))
        if max(goods, total) > MAX_AMOUNT:
            raise Invalid("bad_total", _("The order's total is too large."))
        if self.refunded > total:
            raise Invalid("bad_total", _("More is refunded than the order's total."))
        if goods - discount + shipping == total or not goods:  # the prices include the tax
            tax = ZERO
        self.tax = min(tax, total)
        self.discount = min(max(goods + min(shipping, total - self.tax) + self.tax - total, ZERO), goods)
        self.shipping, self.total = total - self.tax - goods + self.discount, total
        if self.discount or self.tax:
            weights = [line.price * line.quantity for line in self.lines]
            parts = (shares(amount, weights, self.currency) for amount in (self.discount, self.tax))
            for line, off, levy in zip(self.lines, *parts, strict=True):
                line.discount, line.tax = off, levy


@dataclass
class Outcome:
    orders: int = 0  # that were taken
    created: int = 0
    updated: int = 0
    problems: list[Problem] = field(default_factory=list)
