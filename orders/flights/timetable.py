"""Reads the cells of one row of a timetable: a cabin of a flight, on one date or on the same days of each week."""

import re
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, lru_cache
from zoneinfo import ZoneInfo

from django.utils.translation import gettext as _

from orders.flights import names
from orders.flights.models import FLIGHT_NUMBER
from voiceshop.core.money import MAX_AMOUNT, rounded
from voiceshop.core.tables import CellError, currency_conflict, header_key, parse_amount, parse_count, parse_moment
from voiceshop.core.tables.cells import quoted
from voiceshop.core.text import fold

MAX_SEATS = 1000
LONGEST_FLIGHT = timedelta(hours=24)
_CLOCK = re.compile(r"((?:[上下]午 ?)?\d{1,2}[:点时][\d:分 ]*(?:[ap]\.?m\.?)?|\d{3,4})(?: ?\(?\+([012])\)?)?")


@dataclass(frozen=True)
class When:
    """A time of day with no date, or a whole moment."""

    clock: time
    day: date | None = None
    days_later: int | None = None  # 06:10+1

    def on(self, day: date, zone: ZoneInfo) -> datetime:
        return datetime.combine(self.day or day, self.clock, zone).astimezone(UTC)


@cache
def _words(name: str) -> frozenset[str]:
    return frozenset(header_key(word) for language in names.LANGUAGES for word in names.words(language)[name])


def flight_number(text: str) -> str:
    number = re.sub(r"[\s-]", "", fold(text[:20])).upper()
    if not re.fullmatch(FLIGHT_NUMBER, number):
        raise CellError(_("%s is not a flight number. Write it like CA1501.") % quoted(text))
    return number


def cabin(text: str) -> str:
    if found := names.cabin_called(text):
        return found
    raise CellError(_("%s is not a cabin. Write economy, premium, business or first.") % quoted(text))


@lru_cache(4096)
def day(text: str, day_is_first: bool | None) -> date:
    return parse_moment(text, UTC, day_is_first).date()


@lru_cache(4096)
def when(text: str, zone: ZoneInfo, day_is_first: bool | None) -> When:
    if found := _CLOCK.fullmatch(fold(text[:40])):
        clock = f"{found[1][:-2]}:{found[1][-2:]}" if found[1].isdigit() else found[1]
        try:
            return When(parse_moment(f"2000-01-01 {clock}", UTC).time(), None, int(found[2]) if found[2] else None)
        except CellError:
            raise CellError(_("%s is not a time. Write it like 14:30.") % quoted(text)) from None
    moment = parse_moment(text, zone, day_is_first).astimezone(zone)
    if moment.time() == time.min and not re.search("[:时点]", text):
        raise CellError(_("%s has no time of day. Write it like 2024-01-31 14:30.") % quoted(text))
    return When(moment.time(), moment.date())


def arrival(arrives: When, departs: datetime, first_day: date, zone: ZoneInfo) -> datetime:
    """A bare time is the first such after the departure, which may be on the day before across the date line."""
    shifts = (-1, 0, 1, 2) if arrives.days_later is None else (arrives.days_later,)
    for shift in shifts:
        if departs < (moment := arrives.on(first_day + timedelta(shift), zone)) < departs + LONGEST_FLIGHT:
            return moment
    raise CellError(_("A flight must arrive after it departs, and within 24 hours."))


def weekdays(text: str) -> frozenset[int]:
    """As airlines write them: 1 is Monday, and 1.3.5.. is three days a week."""
    key = header_key(text)
    if key in _words("daily"):
        return frozenset(range(1, 8))
    if not re.fullmatch("[1-7]{1,7}", key) or re.search(r"\d ?[-~] ?\d", text):
        raise CellError(_("%s is not a list of weekdays. Write daily, or digits such as 135.") % quoted(text))
    return frozenset(map(int, key))


def money(text: str, mark: str, currency: str) -> Decimal:
    if other := currency_conflict(text, currency):
        raise CellError(
            _("The amount is in %(other)s, but the shop sells in %(own)s.") % {"other": other, "own": currency}
        )
    if not 0 <= (amount := parse_amount(text, mark)) <= MAX_AMOUNT / 100:
        raise CellError(_("%s is negative or too large.") % quoted(text))
    return rounded(amount, currency)


def fee(text: str, mark: str, currency: str) -> Decimal | None:
    """None if the fare does not allow it."""
    if not text or header_key(text) in _words("never"):
        return None
    return money("0" if header_key(text) in _words("free") else text, mark, currency)


def seats(text: str, mark: str) -> int:
    if not 0 <= (count := parse_count(text, mark)) <= MAX_SEATS:
        raise CellError(_("A cabin has 0 to %d seats.") % MAX_SEATS)
    return count
