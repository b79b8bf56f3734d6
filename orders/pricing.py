"""The one function that turns goods and a merchant's rules into a total. It reads no clock and no database."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from catalog.models import Item
from catalog.prices import current_price
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO, rounded, shares


@dataclass(frozen=True)
class Period:
    starts: datetime | None = None
    ends: datetime | None = None

    def covers(self, moment: datetime) -> bool:
        return (self.starts is None or self.starts <= moment) and (self.ends is None or moment < self.ends)


@dataclass(frozen=True)
class Goods:
    item: Item
    quantity: int
    tax_each: Decimal | None = None  # a fixed levy on each unit, in place of the tax rate


@dataclass(frozen=True)
class Reduction:
    """An amount or a percentage off, from a minimum spend."""

    name: str
    minimum: Decimal = ZERO
    amount: Decimal = ZERO
    percent: Decimal = ZERO
    repeats: bool = False  # 每满: once for every `minimum` spent
    at_most: Decimal | None = None
    period: Period = Period()


@dataclass(frozen=True)
class Shipping:
    fee: Decimal = ZERO
    free_from: Decimal | None = None
    deliverable: bool = True
    region: str = ""


@dataclass(frozen=True)
class Terms:
    currency: str
    thresholds: Sequence[Reduction] = ()
    coupon: Reduction | None = None
    shipping: Shipping = Shipping()
    tax_percent: Decimal = ZERO


@dataclass(frozen=True)
class PricedLine:
    list_price: Decimal
    unit_price: Decimal
    quantity: int
    discount: Decimal
    tax: Decimal


@dataclass(frozen=True)
class Adjustment:
    kind: str  # discount, coupon, shipping or tax
    name: str
    amount: Decimal  # negative for what is taken off


@dataclass(frozen=True)
class Priced:
    lines: Sequence[PricedLine]
    adjustments: Sequence[Adjustment]
    subtotal: Decimal
    discount: Decimal
    shipping: Decimal
    tax: Decimal
    total: Decimal


def price(goods: Sequence[Goods], terms: Terms, now: datetime) -> Priced:
    """Sale prices, then the best threshold, then the coupon, then tax and shipping on what is left."""
    if not terms.shipping.deliverable:
        raise Refused("undeliverable", "The shop does not deliver to that address.", region=terms.shipping.region)
    units = [rounded(current_price(entry.item, now), terms.currency) for entry in goods]
    amounts = [unit * entry.quantity for unit, entry in zip(units, goods, strict=True)]
    subtotal = sum(amounts, ZERO)

    reductions = _reductions(subtotal, terms, now)
    discount = ZERO - sum((reduction.amount for reduction in reductions), ZERO)
    discounts = shares(discount, amounts, terms.currency)
    taxes = _taxes(goods, [amount - off for amount, off in zip(amounts, discounts, strict=True)], terms)
    tax = sum(taxes, ZERO)
    free = not goods or (terms.shipping.free_from is not None and subtotal - discount >= terms.shipping.free_from)
    shipping = ZERO if free else rounded(terms.shipping.fee, terms.currency)

    lines = [
        PricedLine(entry.item.price, unit, entry.quantity, off, levy)
        for entry, unit, off, levy in zip(goods, units, discounts, taxes, strict=True)
    ]
    charges = [Adjustment("shipping", terms.shipping.region, shipping), Adjustment("tax", "", tax)]
    adjustments = [adjustment for adjustment in (*reductions, *charges) if adjustment.amount]
    return Priced(lines, adjustments, subtotal, discount, shipping, tax, subtotal - discount + shipping + tax)


def part_of(paid: Decimal, quantity: int, units: int, after: int, currency: str) -> Decimal:
    """What `units` of a line cost, once `after` of them have been refunded. The parts add up to `paid` exactly."""
    return rounded(paid * (after + units) / quantity, currency) - rounded(paid * after / quantity, currency)


def _worth(reduction: Reduction, spent: Decimal, left: Decimal, currency: str) -> Decimal:
    times = spent // reduction.minimum if reduction.repeats and reduction.minimum else 1
    worth = reduction.amount * times + left * reduction.percent / 100
    return min(left, rounded(worth if reduction.at_most is None else min(worth, reduction.at_most), currency))


def _reductions(subtotal: Decimal, terms: Terms, now: datetime) -> list[Adjustment]:
    reached = [
        Adjustment("discount", rule.name, -_worth(rule, subtotal, subtotal, terms.currency))
        for rule in terms.thresholds
        if rule.period.covers(now) and subtotal >= rule.minimum
    ]
    found = sorted(reached, key=lambda adjustment: adjustment.amount)[:1]
    if coupon := terms.coupon:
        if not coupon.period.covers(now):
            raise Refused("coupon_unknown", "That coupon code is not valid.")
        if subtotal < coupon.minimum:
            message = f"That coupon needs goods worth {coupon.minimum} or more."
            raise Refused("coupon_minimum", message, minimum=coupon.minimum)
        left = subtotal + sum(adjustment.amount for adjustment in found)
        found.append(Adjustment("coupon", coupon.name, -_worth(coupon, subtotal, left, terms.currency)))
    return found


def _taxes(goods: Sequence[Goods], nets: Sequence[Decimal], terms: Terms) -> list[Decimal]:
    rated = [net if entry.tax_each is None else ZERO for entry, net in zip(goods, nets, strict=True)]
    parts = shares(rounded(sum(rated, ZERO) * terms.tax_percent / 100, terms.currency), rated, terms.currency)
    return [
        part if entry.tax_each is None else rounded(entry.tax_each, terms.currency) * entry.quantity
        for entry, part in zip(goods, parts, strict=True)
    ]
