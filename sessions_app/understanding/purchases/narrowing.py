"""Narrows a shopper's orders down by all that their words say."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.utils import timezone

from orders.aftersales.owning import with_lines
from orders.models import Order
from sessions_app.understanding.cues import cues
from sessions_app.understanding.purchases import codes, goods, periods
from sessions_app.understanding.spotting import blank
from voiceshop.core.language import Language

PLACES = ("first", "second", "third", "fourth", "fifth")


@dataclass(frozen=True)
class Narrowed:
    orders: Sequence[Order]  # empty when a number was said that is none of theirs
    named: bool = False  # the words told orders apart
    doubtful: bool = False  # they also said something that fits none
    together: bool = False  # each was named by a number of its own


def _in_period(period: periods.Period, orders: Sequence[Order], zone: ZoneInfo) -> list[Order]:
    def day(moment: datetime) -> date:
        return moment.astimezone(zone).date()

    if period.of_arrival:
        sent = [order for order in orders if order.shipped_at or order.delivered_at]
        return [order for order in sent if order.delivered_at and day(order.delivered_at) in period] or sent
    return [order for order in orders if day(order.placed_at) in period]


def _with_goods(named: goods.Named, orders: Sequence[Order]) -> list[Order]:
    if not named.words:
        return []
    with_lines(orders)
    fits = [len(frozenset().union(*(goods.cover(named, line) for line in order.lines.all()))) for order in orders]
    return [order for order, fit in zip(orders, fits, strict=True) if fit and fit == max(fits)]


def _by_place(text: str, language: Language, listed: Sequence[Order]) -> list[Order]:
    rules = cues(language, "purchases")
    places = [place for place, name in enumerate(PLACES) if rules[name].search(text)]
    return [listed[place] for place in places if place < len(listed)]


def narrow(
    folded: str,
    language: Language,
    orders: Sequence[Order],
    zone: ZoneInfo,
    listed: Sequence[Order] = (),
    *,
    expected: bool = False,
) -> Narrowed:
    """`orders` are newest first. `listed` were just read out; with `expected` we asked which of them is meant."""
    rules, heard = cues(language, "purchases"), codes.hear(folded, language)
    if numbered := codes.matching(heard, orders):
        if len(numbered) == 1:
            return Narrowed(numbered, named=True)
        if all(len(codes.matching(replace(heard, said=(code,)), orders)) < 2 for code in heard.said):
            return Narrowed(numbered, named=True, together=True)
        orders = numbered
    elif heard.insist(orders):
        return Narrowed([], named=True)
    if placed := _by_place(folded, language, listed):
        return Narrowed(placed, named=True)

    named, doubtful, text = bool(numbered), False, folded
    if period := periods.hear(text, language, timezone.localdate(timezone=zone), expected=expected):
        text = blank(text, [period.span])
    things = goods.hear(text, language)
    if fitting := _with_goods(things, orders):
        orders, named = fitting, True
    elif things.surely_goods:
        doubtful = True
    if period and (dated := _in_period(period, orders, zone)):
        orders, named = dated, True
    elif period:
        # People misremember the day more often than what they bought.
        doubtful = doubtful or not ((named and len(orders) == 1) or period.of_arrival)
    if not orders:
        return Narrowed([])
    if rules["oldest"].search(text):
        return Narrowed(orders[-1:], True, doubtful)
    if rules["newest"].search(text):
        return Narrowed(orders[:1], True, doubtful)
    return Narrowed(orders, named, doubtful)
