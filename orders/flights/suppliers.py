"""Where seats and tickets come from. The only supplier is the merchant's own allotment."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Protocol

from django.conf import settings
from django.db.models import QuerySet
from django.utils.module_loading import import_string

from catalog import holds
from catalog.models import Item
from catalog.prices import current_price
from orders.flights.documents import Traveller
from orders.flights.models import Airport, Booking, Fare, Flight
from orders.flights.network import network_of
from orders.models import Order
from voiceshop.models import Merchant


@dataclass(frozen=True)
class Offer:
    fare: Fare
    seats: int  # neither sold nor held by somebody else

    @property
    def flight(self) -> Flight:
        return self.fare.flight

    @property
    def sku(self) -> str:
        return self.fare.item.sku

    @property
    def price(self) -> Decimal:
        return current_price(self.fare.item)


class Supplier(Protocol):
    """One for an airline's system would copy what it finds into the schedule, with `schedule.save`, so that quotes
    and holds work unchanged. The last three calls run inside the order's transaction: raising undoes the write.
    """

    def offers(
        self,
        merchant: Merchant,
        origins: Sequence[Airport],
        destinations: Sequence[Airport],
        days: Sequence[date],
        holder: str,
    ) -> list[Offer]:
        """Every fare on sale, sold out or not. What `holder` holds counts as free."""

    def offer(self, merchant: Merchant, sku: str, holder: str) -> Offer | None: ...

    def issue(self, order: Order, fare: Fare, travellers: Sequence[Traveller]) -> list[str]:
        """A ticket number for each traveller."""

    def exchange(self, booking: Booking, fare: Fare) -> None: ...

    def void(self, booking: Booking) -> None: ...


class Allotment:
    """Seats that the merchant already has. Its tickets are the shop's own references; no airline hears of them."""

    def _read(self, merchant: Merchant, fares: QuerySet[Fare], holder: str) -> list[Offer]:
        """A query for each table: just after an import the planner knows nothing, and its joins can take minutes."""
        network = network_of(merchant)
        rows = [row for row in fares.prefetch_related("item", "flight") if row.item.active and row.flight.active]
        left = holds.available((row.item for row in rows), holder=holder)
        for flight in (row.flight for row in rows):
            flight.origin = network.airports.get(flight.origin_id) or flight.origin
            flight.destination = network.airports.get(flight.destination_id) or flight.destination
            flight.airline = network.airlines.get(flight.airline_id) or flight.airline
        return [Offer(row, left[row.item_id] or 0) for row in rows]

    def offers(
        self,
        merchant: Merchant,
        origins: Sequence[Airport],
        destinations: Sequence[Airport],
        days: Sequence[date],
        holder: str,
    ) -> list[Offer]:
        flights = Flight.objects.filter(origin__in=origins, destination__in=destinations, day__in=days)
        return self._read(merchant, Fare.objects.filter(flight__in=list(flights.values_list("pk", flat=True))), holder)

    def offer(self, merchant: Merchant, sku: str, holder: str) -> Offer | None:
        items = list(Item.objects.filter(sku=sku).values_list("pk", flat=True)) if sku.isprintable() else []
        return next(iter(self._read(merchant, Fare.objects.filter(item__in=items), holder)), None)

    def issue(self, order: Order, fare: Fare, travellers: Sequence[Traveller]) -> list[str]:
        return [f"{order.number}-{place}" for place, _ in enumerate(travellers, 1)]

    def exchange(self, booking: Booking, fare: Fare) -> None:
        """The tickets keep their numbers."""

    def void(self, booking: Booking) -> None:
        """The order has already put the seats back."""


@cache
def _named(path: str) -> Supplier:
    made: Supplier = import_string(path)()
    return made


def supplier() -> Supplier:
    return _named(settings.FLIGHT_SUPPLIER)
