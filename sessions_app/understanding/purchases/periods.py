"""Hears when something was bought or arrived: 昨天买的, 上周那单, "three days ago", "on March 3rd"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from babel.dates import get_day_names, get_month_names

from sessions_app.understanding.cues import Cues, cues
from sessions_app.understanding.spotting import Span
from voiceshop.core import numbers
from voiceshop.core.language import Language

# Days back from today: the nearest and the farthest. People count weeks and months loosely.
NAMED = {
    "three_days_back": (3, 3),
    "two_days_back": (2, 2),
    "yesterday": (1, 1),
    "today": (0, 0),
    "few_days": (1, 7),
    "this_week": (0, 7),
    "last_week": (3, 14),
    "last_year": (30, 730),
}
UNITS = {"days_ago": (1, 0), "weeks_ago": (7, 4), "months_ago": (30, 16)}  # length and leeway, in days
MAX_COUNT = 400


@dataclass(frozen=True)
class Period:
    first: date
    last: date
    span: Span
    of_arrival: bool = False

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last


def _count(said: str, language: Language) -> int:
    value = numbers.parse(said, language)
    return int(value) if value is not None and 0 < value < MAX_COUNT else 1


def _latest(today: date, month: int | None, day: int) -> date | None:
    days = (today - timedelta(back) for back in range(366))
    return next((found for found in days if found.day == day and month in (None, found.month)), None)


def _month(said: str | None, language: Language) -> int | None:
    if not said:
        return None
    names = get_month_names("abbreviated", locale=language)
    return next((month for month, name in names.items() if said.startswith(name.lower())), _count(said, language))


def _weekday(said: str, language: Language) -> int:
    names = get_day_names("wide", locale=language)
    return next((day for day, name in names.items() if name.lower().endswith(said)), 6)


def _periods(text: str, today: date, language: Language, rules: Cues) -> Iterator[tuple[date, date, re.Match[str]]]:
    for match in rules["weekday"].finditer(text):
        back = (today.weekday() - _weekday(match["weekday"], language)) % 7
        yield today - timedelta(back + 7 * bool(match["last"])), today - timedelta(back), match
    for match in (*rules["date"].finditer(text), *rules["date_reversed"].finditer(text)):
        if day := _latest(today, _month(match["month"], language), _count(match["day"], language)):
            yield day, day, match
    for name, (length, leeway) in UNITS.items():
        for match in rules[name].finditer(text):
            back = _count(match["count"], language) * length
            yield today - timedelta(back + leeway), today - timedelta(back - leeway), match
    for name, (nearest, farthest) in NAMED.items():
        yield from ((today - timedelta(farthest), today - timedelta(nearest), m) for m in rules[name].finditer(text))
    month_end = today.replace(day=1) - timedelta(1)
    yield from ((month_end.replace(day=1), month_end, match) for match in rules["last_month"].finditer(text))
    yield from ((today.replace(day=1), today, match) for match in rules["this_month"].finditer(text))


def hear(folded: str, language: Language, today: date, *, expected: bool = False) -> Period | None:
    """A day counts only beside words of buying or receiving, unless we have just asked which order is meant."""
    rules = cues(language, "purchases")

    def beside(name: str, span: Span) -> bool:
        return rules.before(name, folded, span[0]) is not None or rules.after(name, folded, span[1]) is not None

    for first, last, match in _periods(folded, today, language, rules):
        bought = beside("bought", match.span())
        if bought or beside("arrived", match.span()) or expected:
            return Period(first, last, match.span(), of_arrival=not bought and beside("arrived", match.span()))
    return None
