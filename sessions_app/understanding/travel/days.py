"""Reads dates as people say them: 明天, 下周五, 6月20日, 6/20, "next Friday", "a day later"."""

from dataclasses import dataclass, field
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from sessions_app.understanding.travel.rules import Reading, groups, start_of

# A month and day this recent mean the day that has passed, and not next year's.
RECENT = timedelta(days=30)
YESTERDAY_BUT_ONE, LAST_WEEK = -2, -1  # what the first entries of two tables stand for


@dataclass
class Days:
    dates: list[date] = field(default_factory=list)  # in the order said
    shift: int | None = None  # days from the date being talked about
    way_back: date | None = None
    impossible: bool = False  # February 30


def _in_month(today: date, day: int, months_on: int) -> date:
    """The next such day of a month, or with `months_on` that of exactly that month."""
    for months in [months_on] if months_on else range(3):
        month = today + relativedelta(months=months, day=day)
        if month.day == day and month >= today:
            return month
    raise ValueError(day)


def _in_year(today: date, month: int, day: int, years_on: int) -> date:
    if month > 12 >= day:
        month, day = day, month
    for year in [today.year + 1] if years_on else range(today.year - 1, today.year + 2):
        found = date(year, month, 1) + relativedelta(day=day)
        if found.day == day and found >= today - RECENT:
            return found
    raise ValueError(day)


def _weekday(reading: Reading, said: dict[str, str], today: date) -> date:
    """Weeks begin on Monday. With no week named it is the next such day, which may be today."""
    ahead = (reading.entry("weekdays", said["weekday"]) or 0) - today.weekday()
    if "week" not in said:
        return today + timedelta(ahead % 7)
    return today + timedelta(ahead + 7 * (LAST_WEEK + (reading.entry("weeks", said["week"]) or 0)))


def _date(reading: Reading, said: dict[str, str], today: date) -> date:
    if "weekday" in said:
        return _weekday(reading, said, today)
    if "near" in said:
        return today + timedelta(YESTERDAY_BUT_ONE + (reading.entry("near_days", said["near"]) or 0))
    if fixed := next((name for name in said if name.startswith("fixed_")), None):
        return _in_year(today, int(fixed[-4:-2]), int(fixed[-2:]), 0)
    if "day" not in said:
        days, weeks = (reading.number(said.get(name, "0")) for name in ("ahead", "weeks_ahead"))
        return today + timedelta(days=days, weeks=weeks)
    day = reading.number(said["day"])
    if "month" not in said:
        return _in_month(today, day, "next_month" in said)
    by_name = reading.entry("months", said["month"])
    month = reading.number(said["month"]) if by_name is None else by_name + 1
    if "year" in said:
        return date(2000 + int(said["year"]) % 100, *((day, month) if month > 12 else (month, day)))
    return _in_year(today, month, day, "next_year" in said)


def read(reading: Reading, today: date) -> Days:
    whole, found = reading.text, Days()
    matches = [match for name in reading.named("date_") for match in reading.take(name)]
    for match in sorted(matches, key=lambda match: match.end()):
        said, span = groups(match), (start_of(match), match.end())
        if reading.cued("refused", *span, whole):
            continue
        if said.keys() & {"back", "on", "same"}:
            found.shift = reading.number(said.get("on", "0")) - reading.number(said.get("back", "0"))
            continue
        try:
            day = _date(reading, said, today)
        except ValueError:
            found.impossible = True
            continue
        if found.dates and reading.cued("return", *span, whole):
            found.way_back = day
        else:
            found.dates.append(day)
    return found
