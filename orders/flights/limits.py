"""What a merchant will not sell by itself: blocked routes, flights about to leave, and fares above its cap."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from decimal import Decimal

from django.utils import timezone

from orders.flights.models import BlockedRoute, Flight, FlightRules
from voiceshop.core.errors import Refused


@dataclass(frozen=True)
class Limits:
    fare_cap: Decimal
    closed_until: datetime  # flights that leave before this are no longer sold
    blocked: frozenset[tuple[int | None, int | None]]

    def blocks(self, origin_id: int, destination_id: int) -> bool:
        return bool(self.blocked & {(origin_id, destination_id), (origin_id, None), (None, destination_id)})

    def sells(self, flight: Flight) -> bool:
        return flight.departs > self.closed_until and not self.blocks(flight.origin_id, flight.destination_id)

    def check(self, flight: Flight) -> None:
        if self.blocks(flight.origin_id, flight.destination_id):
            raise route_blocked()
        if flight.departs <= self.closed_until:
            raise Refused("flight_closed", "That flight has left, or leaves too soon to be booked.")

    def check_price(self, price: Decimal) -> None:
        if price > self.fare_cap:
            raise Refused("over_fare_cap", "A fare this high is booked by the shop's staff.", cap=self.fare_cap)


def route_blocked() -> Refused:
    return Refused("route_blocked", "The shop does not sell that route at present.")


def current() -> Limits:
    rules = FlightRules.objects.first() or FlightRules()
    blocked = frozenset(BlockedRoute.objects.values_list("origin", "destination"))
    return Limits(rules.fare_cap, timezone.now() + timedelta(minutes=rules.closes_minutes), blocked)
