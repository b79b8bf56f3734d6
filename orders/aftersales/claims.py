"""Works out what a shopper may ask back for an order, by the merchant's rules."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from decimal import Decimal
from typing import Any

from django.utils import timezone

from orders import pricing
from orders.aftersales.kinds import kind_of
from orders.aftersales.models import Refund
from orders.models import Order, OrderLine, ShopRules, Status
from voiceshop.core.errors import Invalid, Refused
from voiceshop.core.money import ZERO, as_json, rounded

TRANSIT = timedelta(days=7)  # allowed for the journey when an imported order has no date of delivery


@dataclass(frozen=True)
class Claim:
    amount: Decimal
    lines: Sequence[Mapping[str, Any]]  # as `Refund.lines`
    whole: bool = False  # nothing of the order is left afterwards
    left_out: Sequence[OrderLine] = ()  # for their category
    capped: bool = False  # more was asked for


def standing(order: Order) -> list[Refund]:
    return list(order.refunds.exclude(status=Refund.Status.REJECTED).order_by("pk"))


def claimed_units(refunds: Iterable[Refund]) -> Counter[int]:
    """By line id, the units that have been refunded or await the shop's answer."""
    taken: Counter[int] = Counter()
    for part in (part for refund in refunds if refund.status != Refund.Status.REJECTED for part in refund.lines):
        taken[part["line"]] += part["quantity"]
    return taken


def unclaimed(order: Order, refunds: Sequence[Refund]) -> Decimal:
    """What has been paid, and neither given back nor asked back."""
    waiting = sum((refund.amount for refund in refunds if refund.status == Refund.Status.REQUESTED), ZERO)
    return max(order.refundable - waiting, ZERO)


def _check(order: Order, shop: ShopRules) -> None:
    if order.status == Status.REFUNDED:
        raise Refused("already_refunded", "This order has been refunded in full.")
    if kind_of(order):
        raise Refused("not_shipped_goods", "This order has no goods to return. Cancel it instead.")
    if not order.refundable:
        raise Refused("nothing_paid", "Nothing has been paid for this order.")
    if order.status == Status.DELIVERED:
        arrived = order.delivered_at or (order.shipped_at or order.placed_at) + TRANSIT
        zone = shop.merchant.zone
        if (timezone.localdate(timezone=zone) - arrived.astimezone(zone).date()).days > shop.refund_days:
            message = f"A refund can be asked for up to {shop.refund_days} days after delivery."
            raise Refused("refund_window", message, days=shop.refund_days)


def _part(line: OrderLine, units: int, after: int, currency: str) -> dict[str, Any]:
    amount = pricing.part_of(line.paid, line.quantity, units, after, currency)
    return {"line": line.pk, "sku": line.sku, "title": line.title, "quantity": units, "amount": as_json(amount)}


def units_left(order: Order) -> dict[OrderLine, int]:
    taken = claimed_units(standing(order))
    return {line: left for line in order.lines.all() if (left := line.quantity - taken[line.pk]) > 0}


def granted(order: Order, units: Mapping[int, int]) -> Claim:
    """What `units` by line id are worth when staff refund them, whom the rules on returns do not bind."""
    refunds, left = standing(order), units_left(order)
    asked = {line: min(units[line.pk], count) for line, count in left.items() if units.get(line.pk)}
    parts = [_part(line, count, line.quantity - left[line], order.currency) for line, count in asked.items()]
    most, worth = unclaimed(order, refunds), sum((Decimal(part["amount"]) for part in parts), ZERO)
    return Claim(most if asked == left else min(most, worth), parts, asked == left)


def claim(
    order: Order, shop: ShopRules, units: Mapping[int, int] | None = None, amount: Decimal | None = None
) -> Claim:
    """For `units` by line id, or else all that is left. An `amount` below their worth asks for money alone.

    Each unit carries its share of the discount and tax. Shipping comes back with the last unit.
    """
    _check(order, shop)
    refunds, lines = standing(order), {line.pk: line for line in order.lines.all()}
    if units and not (units.keys() <= lines.keys() and min(units.values()) > 0):
        raise Invalid("bad_refund_lines", "Name lines of this order, each with a quantity of 1 or more.")
    taken = claimed_units(refunds)
    left = {pk: line.quantity - taken[pk] for pk, line in lines.items() if line.quantity > taken[pk]}
    asked = {pk: min(count, left[pk]) for pk, count in (units or left).items() if pk in left}
    most = unclaimed(order, refunds)
    if not most or (units and not asked):
        raise Refused("already_requested", "A refund of this has already been asked for.")

    sent = order.status in (Status.SHIPPED, Status.DELIVERED)
    left_out = [lines[pk] for pk in asked if sent and not shop.refundable(lines[pk].category)]
    allowed = {pk: count for pk, count in asked.items() if lines[pk] not in left_out}
    if left_out and not allowed:
        name = left_out[0].name or left_out[0].title
        raise Refused("refund_excluded", f"The shop gives no refunds on {name}.", name=name)
    parts = [_part(lines[pk], count, taken[pk], order.currency) for pk, count in allowed.items()]
    whole = allowed == left
    worth = most if whole else min(most, sum((Decimal(part["amount"]) for part in parts), ZERO))
    if not worth:
        raise Refused("nothing_paid", "Nothing has been paid for these goods.")
    if amount is not None and amount < worth:
        if rounded(amount, order.currency) <= 0:
            raise Invalid("bad_refund_amount", "The amount must be above zero.")
        return Claim(rounded(amount, order.currency), [])
    capped = (amount or ZERO) > worth or any(count > asked.get(pk, 0) for pk, count in (units or {}).items())
    return Claim(worth, parts, whole, left_out, capped)
