"""Reads times of day: 下午, 三点半以后, "before 9 am", "between 2 and 4 pm"."""

import re
from dataclasses import dataclass
from datetime import time

from sessions_app.understanding.travel.rules import Reading, groups, start_of

AROUND = 60  # minutes on each side of a time that is simply named
DAY = 24 * 60
NOON = DAY // 2
SMALL_HOURS = 6 * 60  # a bare "three" is in the afternoon


@dataclass(frozen=True)
class Hours:
    after: time | None = None
    before: time | None = None
    exactly: tuple[time, ...] = ()  # what a named time may be, for pointing at a flight


def _time(minutes: int) -> time | None:
    return time(*divmod(minutes, 60)) if 0 < minutes < DAY else None


def _minutes(reading: Reading, match: re.Match[str], period: tuple[int, int] | None) -> list[int]:
    """The likelier reading first."""
    said = groups(match)
    hour = reading.number(said["hour"])
    minute = 30 if "half" in said else 15 if "quarter" in said else reading.number(said.get("minute", "0").lstrip("零"))
    if hour > 24 or minute > 59:
        return []
    early = hour % 12 * 60 + minute
    if hour > 12 or said["hour"].startswith("0"):
        return [hour * 60 + minute]
    if said.keys() & {"am", "pm"}:
        return [early + NOON * ("pm" in said)]
    if period:
        return [min((early, early + NOON, early + DAY), key=lambda minutes: abs(2 * minutes - sum(period)))]
    return [early + NOON, early] if early < SMALL_HOURS else [early, early + NOON]


def read(reading: Reading) -> Hours | None:
    if reading.take("any_time"):
        return Hours()
    whole = reading.text
    periods: list[tuple[int, tuple[int, int]]] = []  # where each ends in the text, and its minutes
    refused: list[tuple[int, tuple[int, int]]] = []
    clocks = reading.take("clock")
    for name in reading.named("period_"):
        first, last = (int(hour) * 60 for hour in name.split("_")[1:])
        for match in reading.take(name):
            is_refused = reading.cued("refused", start_of(match), match.end(), whole)
            (refused if is_refused else periods).append((match.end(), (first, last)))
    periods.sort()
    times = []
    for match in clocks:
        nearest = [span for end, span in periods if end <= match.end()][-1:] or [span for _, span in periods]
        if readings := _minutes(reading, match, next(iter(nearest), None)):
            times.append((match, readings))
    if not times:
        if periods:
            return Hours(_time(periods[-1][1][0]), _time(periods[-1][1][1]))
        first, last = refused[-1][1] if refused else (0, 0)
        return (Hours(_time(last)) if first < NOON else Hours(None, _time(first))) if refused else None
    match, readings = times[-1]
    if len(times) > 1 and reading.rules["range"].match(whole, times[-2][0].end()):
        end = next((minutes for minutes in readings if minutes > times[-2][1][0]), readings[0])
        return Hours(_time(times[-2][1][0]), _time(end))
    # A period between the cue and the time has been struck out, so the two now stand together.
    if reading.cued("later", start_of(match), match.end()):
        return Hours(after=_time(readings[0]))
    if reading.cued("sooner", start_of(match), match.end()):
        return Hours(before=_time(readings[0]))
    exactly = tuple(_time(minutes) or time.min for minutes in readings)
    return Hours(_time(readings[0] - AROUND), _time(readings[0] + AROUND), exactly)
