"""Fares and bookings as JSON, for turn results and tools. Document numbers are masked."""

from typing import Any

from catalog.cards import LOW_STOCK
from orders import showing
from orders.flights import documents, names
from orders.flights.models import Booking, Fare, FareRules
from orders.flights.suppliers import Offer
from voiceshop.core.money import as_json
from voiceshop.models import Merchant

KIND = "flight"


def flight(fare: Fare, fees: FareRules, merchant: Merchant) -> dict[str, Any]:
    """Times are local to each airport, with their offsets."""
    row, language = fare.flight, merchant.speaks
    return {
        "number": row.number,
        "airline": row.airline.name,
        "origin": names.place(row.origin, language),
        "destination": names.place(row.destination, language),
        "origin_code": row.origin.code,
        "destination_code": row.destination.code,
        "departs": row.leaves.isoformat(),
        "arrives": row.lands.isoformat(),
        "cabin": names.cabin(fare.cabin, language),
        "cabin_code": fare.cabin,
        "rules": names.rules(fees, merchant, fare.baggage),
        "tax": as_json(fare.tax),
        "change_fee": None if fees.change_fee is None else as_json(fees.change_fee),
        "cancel_fee": None if fees.cancel_fee is None else as_json(fees.cancel_fee),
    }


def card(offer: Offer, merchant: Merchant) -> dict[str, Any]:
    return {
        "kind": KIND,
        "sku": offer.sku,
        "title": offer.fare.item.title,
        "name": names.flight(offer.flight, merchant.speaks),
        "brand": offer.flight.airline.name,
        "price": as_json(offer.price),
        "currency": merchant.currency,
        "in_stock": offer.seats > 0,
        "few_left": offer.seats if 0 < offer.seats <= LOW_STOCK else None,
        "flight": flight(offer.fare, offer.fare, merchant),
    }


def booking(row: Booking, merchant: Merchant) -> dict[str, Any]:
    passengers = [
        {"name": person.name, "document": documents.masked(person.document), "ticket": person.ticket}
        for person in row.passengers.all()
    ]
    return {"flight": flight(row.fare, row, merchant), "passengers": passengers}


def order(row: Booking, merchant: Merchant) -> dict[str, Any]:
    return {**showing.order(row.order), "booking": booking(row, merchant)}
