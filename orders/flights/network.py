"""The places and airlines of one merchant, kept in each process until the merchant's revision changes."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from uuid import UUID

from orders.flights import names
from orders.flights.models import Airline, Airport
from voiceshop.core.language import Language
from voiceshop.core.tables import header_key
from voiceshop.models import Merchant


@dataclass(frozen=True)
class Place:
    """A city, or with `code` one of its airports."""

    city: str
    code: str = ""


@dataclass(frozen=True, eq=False)
class Network:
    language: Language
    airports: dict[int, Airport]
    airlines: dict[int, Airline]
    places: dict[str, Place]  # by every name; well-known places that the merchant does not serve are there too
    carriers: dict[str, str]  # airlines likewise, each name leading to the usual one

    def place(self, name: str) -> Place | None:
        return _keyed(self).get(header_key(name))

    def airline(self, name: str) -> str:
        return next((usual for other, usual in self.carriers.items() if header_key(other) == header_key(name)), name)

    def serving(self, place: Place) -> list[Airport]:
        return [row for row in self.airports.values() if row.city == place.city and place.code in ("", row.code)]


def _places(airports: list[Airport], language: Language) -> dict[str, Place]:
    own = {row.code for row in airports}
    everything = [*(row for row in names.known_airports(language) if row.code not in own), *airports]
    cities = defaultdict(list, names.words(language)["cities"])
    found: dict[str, Place] = {}
    for row in everything:
        called = (row.code, row.name, names.place(row, language), *row.aliases)
        found |= dict.fromkeys(filter(None, called), Place(row.city, row.code))
    for row in everything:
        found |= dict.fromkeys((row.city, *cities[row.city]), Place(row.city))
    by_code = {row.code: row.city for row in everything}
    for other in names.LANGUAGES:
        for row in names.known_airports(other):
            found.setdefault(row.city, Place(by_code[row.code]))
    return found


@lru_cache(256)
def _keyed(network: Network) -> dict[str, Place]:
    return {header_key(name): place for name, place in network.places.items()}


@cache
def _empty(language: Language) -> Network:
    return build([], [], language)


def build(airports: list[Airport], airlines: list[Airline], language: Language) -> Network:
    carriers = {name: known[0] for known in names.words(language)["airlines"].values() for name in known}
    for row in airlines:
        carriers |= dict.fromkeys((*names.airline_names(row.name, language), row.name, *row.aliases), row.name)
    by_id = {row.pk: row for row in airports}
    return Network(language, by_id, {row.pk: row for row in airlines}, _places(airports, language), carriers)


@lru_cache(256)
def _load(merchant_id: int, revision: UUID, language: Language) -> Network:
    airports = list(Airport.objects.filter(merchant=merchant_id))
    return (
        build(airports, list(Airline.objects.filter(merchant=merchant_id)), language) if airports else _empty(language)
    )


def network_of(merchant: Merchant) -> Network:
    return _load(merchant.pk, merchant.revision, merchant.speaks)
