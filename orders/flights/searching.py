"""Finds the seats that meet a need, and the nearest days that have some when the day itself has none."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date, time, timedelta
from decimal import Decimal
from typing import Any, Literal

from django.utils import timezone

from orders.flights import documents, limits
from orders.flights.network import Place, network_of
from orders.flights.suppliers import Offer, supplier
from voiceshop.core.errors import NotFound, Refused
from voiceshop.models import Merchant

NEARBY_DAYS = 3  # on each side
Sort = Literal["cheapest", "earliest", "latest", "fastest"]
ORDERS: dict[Sort, Callable[[Offer], Any]] = {
    "cheapest": lambda offer: (offer.price + offer.fare.tax, offer.flight.departs),
    "earliest": lambda offer: (offer.flight.departs, offer.price),
    "latest": lambda offer: (-offer.flight.departs.timestamp(), offer.price),
    "fastest": lambda offer: (offer.flight.arrives - offer.flight.departs, offer.price),
}


@dataclass(frozen=True)
class Query:
    origin: Place
    destination: Place
    day: date
    passengers: int = 1
    cabin: str = ""  # empty: each flight's cheapest cabin that has seats
    airline: str = ""
    not_airline: str = ""
    number: str = ""
    after: time | None = None  # of departure, at the origin
    before: time | None = None
    at_most: Decimal | None = None  # the fare
    sort: Sort = "earliest"
    besides: str = ""  # a SKU to leave out

    def admits(self, offer: Offer) -> bool:
        flight = offer.flight
        return (
            offer.seats >= self.passengers
            and self.cabin in ("", offer.fare.cabin)
            and self.airline in ("", flight.airline.name)
            and self.not_airline != flight.airline.name
            and self.number in ("", flight.number)
            and within(flight.leaves.time(), self.after, self.before)
            and (self.at_most is None or offer.price <= self.at_most)
            and offer.sku != self.besides
        )

    def loosened(self) -> "Query":
        """Only what a traveller cannot do without."""
        return replace(self, airline="", not_airline="", number="", after=None, before=None, at_most=None)

    def among(self, offers: Sequence[Offer]) -> list[Offer]:
        dearest_first = sorted(filter(self.admits, offers), key=ORDERS["cheapest"], reverse=True)
        return sorted({offer.flight.pk: offer for offer in dearest_first}.values(), key=ORDERS[self.sort])


def within(clock: time, after: time | None, before: time | None) -> bool:
    return (after or time.min) <= clock <= (before or time.max)


def no_airport(place: Place) -> NotFound:
    name = f"{place.city} {place.code}".strip()
    return NotFound("no_airport", f"The shop has no flights for {name}.", city=name)


def today(merchant: Merchant) -> date:
    return timezone.localdate(timezone=merchant.zone)


def _on_sale(merchant: Merchant, query: Query, days: Sequence[date], holder: str) -> list[Offer]:
    network, allowed = network_of(merchant), limits.current()
    origins, destinations = network.serving(query.origin), network.serving(query.destination)
    if not (origins and destinations):
        raise no_airport(query.destination if origins else query.origin)
    if all(allowed.blocks(origin.pk, end.pk) for origin in origins for end in destinations):
        raise limits.route_blocked()
    if query.day < timezone.localdate(timezone=origins[0].zone):
        raise Refused("past_day", "That day has passed.")
    return [o for o in supplier().offers(merchant, origins, destinations, days, holder) if allowed.sells(o.flight)]


def of_the_day(merchant: Merchant, query: Query, holder: str = "") -> list[Offer]:
    """Every fare of the route and day, sold out or not; `query.among` picks from them."""
    documents.check_party(query.passengers)
    return _on_sale(merchant, query, [query.day], holder)


def nearby(merchant: Merchant, query: Query, holder: str = "") -> list[Offer]:
    """The cheapest offer of each nearby day that has one, nearest first."""
    days = [query.day + timedelta(sign * step) for step in range(1, NEARBY_DAYS + 1) for sign in (1, -1)]
    found = replace(query.loosened(), sort="cheapest").among(_on_sale(merchant, query, days, holder))
    cheapest = {offer.flight.day: offer for offer in reversed(found)}
    return [cheapest[day] for day in days if day in cheapest]


def offer(merchant: Merchant, sku: str, holder: str = "") -> Offer:
    found = supplier().offer(merchant, sku, holder)
    if found is None:
        raise NotFound("no_flight", "That flight is not on sale.")
    return found


def in_cabin(merchant: Merchant, like: Offer, cabin: str, holder: str = "") -> Offer | None:
    """Another cabin of the same flight."""
    flight = like.flight
    offers = supplier().offers(merchant, [flight.origin], [flight.destination], [flight.day], holder)
    return next((each for each in offers if each.flight == flight and each.fare.cabin == cabin), None)
