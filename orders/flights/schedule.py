"""Writes flights and fares, for imports, the admin and suppliers alike."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from decimal import Decimal

from django.db import connection, transaction
from django.db.models import Count
from django.utils.translation import gettext as _

from catalog.importing import bulk
from catalog.locks import lock_items
from catalog.models import Item
from orders import locks
from orders.flights import names
from orders.flights.booking import ENDED
from orders.flights.models import SEAT, Fare, Flight, Passenger
from voiceshop.models import Merchant

BATCH = 2000
_FLIGHT = ["airline_id", "destination_id", "departs", "arrives"]
_ITEM = ["name", "options", "price", "stock", "active"]
_FARE = ["tax", "change_fee", "cancel_fee", "baggage"]


@dataclass(frozen=True, slots=True)
class Entry:
    """An unsaved fare on its unsaved flight."""

    fare: Fare
    price: Decimal
    seats: int  # the whole allotment, with those already sold
    active: bool = True
    row: int = 0  # of the file that it came from


def sku(flight: Flight, cabin: str) -> str:
    return f"{flight.number}-{flight.day:%Y%m%d}-{flight.origin.code}-{cabin}".upper()


def sold(item_ids: Collection[int]) -> dict[int, int]:
    aboard = Passenger.objects.filter(booking__fare__item__in=item_ids).exclude(booking__order__status__in=ENDED)
    return dict(aboard.values_list("booking__fare__item").annotate(Count("pk")))


def too_few(count: int) -> str:
    return _("%d seats are already sold, so the allotment cannot be smaller.") % count


def item_for(fare: Fare, merchant: Merchant) -> Item:
    flight, language = fare.flight, merchant.speaks
    name, options = names.title(flight, fare.cabin, language), names.options(flight, fare.cabin, language)
    return Item(merchant_id=merchant.pk, kind=SEAT, sku=sku(flight, fare.cabin), name=name, options=options)


def relabel(fares: Sequence[Fare], merchant: Merchant) -> None:
    """Brings items up to date with their flights."""
    items = lock_items(fare.item_id for fare in fares)
    for fare in fares:
        item, fresh = items[fare.item_id], item_for(fare, merchant)
        item.sku, item.name, item.options = fresh.sku, fresh.name, fresh.options
    Item.objects.bulk_update(items.values(), ["sku", "name", "options"])


def _save_batch(merchant: Merchant, entries: Sequence[Entry]) -> list[tuple[Entry, str]]:
    items = [item_for(entry.fare, merchant) for entry in entries]
    known = lock_items(Item.objects.filter(sku__in=[item.sku for item in items]).values_list("pk", flat=True))
    taken, by_sku = sold(known), {item.sku: item for item in known.values()}
    refused, kept = [], []
    flights: dict[tuple[object, ...], Flight] = {}
    for entry, item in zip(entries, items, strict=True):
        old, flight = by_sku.get(item.sku), entry.fare.flight
        count = taken.get(old.pk, 0) if old else 0
        if old and old.kind != SEAT:
            refused.append((entry, _("A product already has the SKU %s.") % item.sku))
        elif entry.seats < count:
            refused.append((entry, too_few(count)))
        else:
            item.price, item.stock, item.active = entry.price, entry.seats - count, entry.active
            entry.fare.flight = flights.setdefault((flight.day, flight.number, flight.origin_id), flight)
            entry.fare.item = item
            kept.append(entry.fare)
    bulk.upsert([*flights.values()], ["merchant_id", "day", "number", "origin_id"], _FLIGHT)
    bulk.upsert([fare.item for fare in kept], ["merchant_id", "sku"], _ITEM)
    for fare in kept:
        fare.flight, fare.item = fare.flight, fare.item  # takes their new ids
    bulk.upsert(kept, ["flight_id", "cabin"], _FARE)
    # Cabins that the entries leave out share the flight's new times.
    by_id, written = {flight.pk: flight for flight in flights.values()}, [fare.pk for fare in kept]
    others = list(Fare.objects.filter(flight__in=list(by_id)).exclude(pk__in=written))
    for fare in others:
        fare.flight = by_id[fare.flight_id]
    relabel(others, merchant)
    return refused


def save(merchant: Merchant, entries: Sequence[Entry]) -> list[tuple[Entry, str]]:
    """Adds or updates each entry, and returns those refused, with the reason. No two may be for the same fare.

    Each batch is a transaction, so that sales go on during a long import.
    """
    refused = []
    for start in range(0, len(entries), BATCH):
        with transaction.atomic():
            locks.lock_name(merchant.pk, "flights")
            refused += _save_batch(merchant, entries[start : start + BATCH])
        if start == 0 and len(entries) > BATCH // 4:
            # Or else the first searches and the next batches are planned as if the tables were still empty.
            with connection.cursor() as cursor:
                cursor.execute("ANALYZE (SKIP_LOCKED) flights_flight, flights_fare, catalog_item")
    return refused
