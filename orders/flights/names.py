"""What airports, airlines, cabins and fares are called in each language."""

from functools import cache
from typing import Any

from orders.flights.models import Airport, FareRules, Flight
from voiceshop.core.language import Language
from voiceshop.core.money import in_words
from voiceshop.core.resources import read_yaml
from voiceshop.core.tables import header_key
from voiceshop.models import Merchant

LANGUAGES: tuple[Language, ...] = ("zh", "en")


def words(language: Language) -> Any:
    return read_yaml(__package__, f"data/{language}.yaml")


@cache
def known_airports(language: Language) -> tuple[Airport, ...]:
    """Unsaved, and shared between callers."""
    entries = read_yaml(__package__, "data/airports.yaml").items()
    return tuple(
        Airport(code=code, city=entry[language][0], name="".join(entry[language][1:]), time_zone=entry["zone"])
        for code, entry in entries
    )


def airline_names(name: str, language: Language) -> list[str]:
    """Every name of a well-known airline, given any of them or its code; otherwise the name alone."""
    key = header_key(name)
    for code, names in words(language)["airlines"].items():
        if key in map(header_key, (code, *names)):
            return list(names)
    return [name]


@cache
def _cabins() -> dict[str, str]:
    lists = [entry for language in LANGUAGES for entry in words(language)["cabins"].items()]
    return {header_key(name): cabin for cabin, names in lists for name in (cabin, *names)}


def cabin_called(name: str) -> str:
    """Empty if no cabin has that name."""
    return _cabins().get(header_key(name), "")


def cabin(name: str, language: Language) -> str:
    return str(words(language)["cabins"][name][0])


def place(airport: Airport, language: Language) -> str:
    return str(words(language)["place"].format(city=airport.city, name=airport.name)).strip()


def flight(row: Flight, language: Language) -> str:
    return str(words(language)["name"].format(airline=row.airline.name, number=row.number))


def title(row: Flight, cabin_name: str, language: Language) -> str:
    ends = {"origin": place(row.origin, language), "destination": place(row.destination, language)}
    when = {"day": row.day, "time": f"{row.leaves:%H:%M}"}
    named = {"airline": row.airline.name, "number": row.number, "cabin": cabin(cabin_name, language)}
    return str(words(language)["title"].format(**ends, **when, **named))[:200]


def options(row: Flight, cabin_name: str, language: Language) -> dict[str, str]:
    """What an order's line shows of a seat."""
    values = {"flight": row.number, "departs": f"{row.leaves:%Y-%m-%d %H:%M}", "cabin": cabin(cabin_name, language)}
    return {label: values[key] for key, label in words(language)["options"].items()}


def rules(fees: FareRules, merchant: Merchant, baggage: str = "") -> str:
    said, parts = words(merchant.speaks)["rules"], []
    for kind, fee in (("change", fees.change_fee), ("cancel", fees.cancel_fee)):
        if fee:
            parts.append(said[kind].format(fee=in_words(fee, merchant.currency, merchant.speaks)))
        else:
            parts.append(said[f"{kind}_never" if fee is None else f"{kind}_free"])
    return str(said["comma"].join([*parts, said["baggage"].format(baggage=baggage)] if baggage else parts))
