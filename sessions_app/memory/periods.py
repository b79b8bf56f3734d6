"""Hears which days a question is about: "last week", "in May 2023", 三月五号."""

import re
from calendar import monthrange
from datetime import date, timedelta
from functools import cache

from babel.dates import get_month_names

from sessions_app.memory import words
from voiceshop.core import numbers
from voiceshop.core.language import Language


@cache
def _months() -> dict[str, int]:
    return {name.lower(): number for number, name in get_month_names("wide", locale="en").items()}


@cache
def _patterns(language: Language) -> list[re.Pattern[str]]:
    return [re.compile(source.replace("MONTH", "|".join(_months()))) for source in words.table(language, "dates")]


def period(folded: str, language: Language, today: date) -> tuple[date, date] | None:
    """The first and last day. A date without a year is the latest that has passed."""
    for phrase, (far, near) in words.table(language, "days_ago").items():
        if phrase in folded:
            return today - timedelta(days=far), today - timedelta(days=near)
    match = next(filter(None, (pattern.search(folded) for pattern in _patterns(language))), None)
    if not match:
        return None
    said = {name: text for name, text in match.groupdict().items() if text}
    parts = {name: _months().get(text) or int(numbers.parse(text, language) or 0) for name, text in said.items()}
    month, day = parts["month"], parts.get("day")
    year = parts.get("year") or today.year - (month > today.month)
    try:
        return date(year, month, day or 1), date(year, month, day or monthrange(year, month)[1])
    except ValueError:
        return None
