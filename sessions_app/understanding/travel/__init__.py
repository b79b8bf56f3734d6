"""Reads what a traveller asks for."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from typing import get_args

from orders.flights.models import Cabin
from orders.flights.network import Network
from orders.flights.searching import Sort
from sessions_app.understanding.travel import days, hours, places
from sessions_app.understanding.travel.rules import Reading, groups, start_of
from voiceshop.core import numbers
from voiceshop.core.text import fold, pinyin

MAX_TEXT = 300  # characters read
UNREAD = 1  # words or characters that a plain wish may leave over
_FLIGHT_NUMBER = re.compile(r"(?<![a-z0-9])(?:([a-z]{2}|[0-9][a-z]|[a-z][0-9])|([a-z]{2})[ -])([0-9]{3,4})(?![0-9])")
_NOT_AIRLINES = {"at", "to", "by", "is", "of", "on", "in", "or", "it"}
ASKS = ("earlier", "later", "more", "direct", "round_trip", "way_back", "any_airline")


@dataclass(frozen=True)
class Wish:
    days: days.Days
    hours: hours.Hours | None
    route: places.Route
    number: str = ""
    cabin: str = ""
    passengers: int | None = None
    at_most: Decimal | None = None
    sort: Sort | None = None
    asks: frozenset[str] = frozenset()  # of ASKS
    plain: bool = False  # little else was said

    @property
    def where(self) -> bool:
        return bool(self.route.origin or self.route.destination or self.route.loose)

    @property
    def when(self) -> bool:
        return bool(self.days.dates or self.days.shift is not None or self.days.impossible)

    @property
    def narrows(self) -> bool:
        """Whether it picks among the flights of one route and day."""
        airline = self.route.airline or self.route.not_airline
        return bool(self.hours or airline or self.number or self.cabin or self.at_most or self.sort or self.asks)

    def __bool__(self) -> bool:
        return self.where or self.when or self.narrows or self.passengers is not None


def _flight_number(reading: Reading) -> str:
    for match in _FLIGHT_NUMBER.finditer(reading.text):
        if match[2] not in _NOT_AIRLINES:
            reading.strike(*match.span())
            return f"{match[1] or match[2]}{match[3]}".upper()
    return ""


def _cabin(reading: Reading) -> str:
    whole = reading.text
    said = [(match, cabin) for cabin in Cabin.values for match in reading.take(f"cabin_{cabin}")]
    wanted = [(m.end(), cabin) for m, cabin in said if not reading.cued("refused", start_of(m), m.end(), whole)]
    return max(wanted)[1] if wanted else ""


def _party(reading: Reading) -> int | None:
    """Adults and children add up; otherwise the last count stands."""
    with_children = reading.rules["child"].search(reading.text)
    said = [groups(match) for match in reading.take("party")]
    sizes = [reading.number(each["size"]) for each in said if "size" in each]
    if not sizes:
        return 2 if said else None
    return sum(sizes) if with_children else sizes[-1]


def hear(text: str, network: Network, today: date) -> Wish:
    reading = Reading(fold(text[:MAX_TEXT]), network.language)
    number, cabin = _flight_number(reading), _cabin(reading)
    limits = [groups(match)["most"] for match in reading.take("at_most")]
    at_most = numbers.parse(limits[-1], reading.language) if limits else None
    when, hour = days.read(reading, today), hours.read(reading)
    passengers = _party(reading)
    sorts: list[Sort] = [name for name in get_args(Sort) if reading.take(name)]
    asks = frozenset(name for name in ASKS if reading.take(name))
    route = places.read(reading, network, text)
    reading.take("idle")
    plain = len(pinyin(reading.text)) <= UNREAD
    return Wish(when, hour, route, number, cabin, passengers, at_most, next(iter(sorts), None), asks, plain)
