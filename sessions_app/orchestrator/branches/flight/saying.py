"""Days, times and flights as they are said."""

from datetime import date, datetime

from babel.dates import format_date

from orders.flights import names, searching
from orders.flights.models import Fare
from orders.flights.suppliers import Offer
from sessions_app.orchestrator.turn import Turn

NEAR = {0: "today", 1: "tomorrow", 2: "day_after"}


def day(turn: Turn, when: date) -> str:
    written = format_date(when, turn.say("flight.day.pattern"), locale=turn.language)
    weekday = format_date(when, turn.say("flight.day.weekday"), locale=turn.language)
    ahead = (when - searching.today(turn.merchant)).days
    return turn.say(f"flight.day.{NEAR.get(ahead, 'other')}", date=written, weekday=weekday)


def clock(turn: Turn, moment: datetime) -> str:
    half = turn.say("flight.clock.am" if moment.hour < 12 else "flight.clock.pm")
    key = "minutes" if moment.minute else "hour"
    return turn.say(
        f"flight.clock.{key}", hour=moment.hour, hour12=moment.hour % 12 or 12, minute=moment.minute, half=half
    )


def values(turn: Turn, fare: Fare) -> dict[str, str]:
    flight, language = fare.flight, turn.language
    return {
        "flight": names.flight(flight, language),
        "airline": flight.airline.name,
        "origin": names.place(flight.origin, language),
        "destination": names.place(flight.destination, language),
        "day": day(turn, flight.day),
        "departs": clock(turn, flight.leaves),
        "arrives": clock(turn, flight.lands),
        "cabin": names.cabin(fare.cabin, language),
    }


def journey(turn: Turn, fare: Fare) -> str:
    return turn.say("flight.journey", **values(turn, fare))


def option(turn: Turn, offer: Offer, place: int, *, with_cabin: bool) -> str:
    key = "flight.option_with_cabin" if with_cabin else "flight.option"
    ordinal = turn.say(f"flight.ordinal.n{place}")
    return turn.say(key, ordinal=ordinal, price=turn.money(offer.price), **values(turn, offer.fare))


def tail(number: str) -> str:
    """The last four characters, spaced so that they are read one by one."""
    return " ".join(number[-4:])
