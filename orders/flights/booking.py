"""Holds seats on a quote, and turns the quote into an order with tickets."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from django.db import transaction
from django.db.models import QuerySet

from orders import actions, links, placing, quoting
from orders.flights import documents, limits, searching
from orders.flights.documents import Traveller
from orders.flights.models import Booking, Fare, Passenger
from orders.flights.suppliers import Offer, supplier
from orders.models import Order, PendingAction, Quote, QuoteLine, Status
from orders.quoting import Caller
from voiceshop.core.errors import Invalid, NotFound, Refused
from voiceshop.core.money import as_json
from voiceshop.models import Customer

BOOK = "book_ticket"
HOLD_MINUTES = 30
ENDED = (Status.CANCELLED, Status.REFUNDED)


def bookings() -> QuerySet[Booking]:
    related = ("fare__item", "fare__flight__airline", "fare__flight__origin", "fare__flight__destination")
    return Booking.objects.select_related("order").prefetch_related("passengers", *related)


def own(customer: Customer) -> QuerySet[Booking]:
    return bookings().filter(order__in=links.orders_of(customer)).order_by("-pk")


def find(customer: Customer, number: str) -> Booking:
    found = own(customer).filter(order__number=number).first() if number.isprintable() else None
    if found is None:
        raise NotFound("no_booking", "There is no such booking.")
    return found


@contextmanager
def as_seats() -> Iterator[None]:
    """Words a refusal about stock as one about seats."""
    try:
        yield
    except Refused as refusal:
        if refusal.code != "out_of_stock":
            raise
        raise Refused("no_seats", "That flight has too few seats left.") from refusal


def bookable(caller: Caller, sku: str) -> Offer:
    offer = searching.offer(caller.customer.merchant, sku, caller.holder)
    limits.current().check(offer.flight)
    return offer


@transaction.atomic
def hold(caller: Caller, sku: str, seats: int) -> Quote:
    """Takes the place of the channel's open quote and pending action. A refusal leaves them as they were."""
    documents.check_party(seats)
    offer = bookable(caller, sku)
    limits.current().check_price(offer.price)
    actions.withdraw(caller)
    basket = quoting.Basket({offer.fare.item_id: seats}, taxes={offer.fare.item_id: offer.fare.tax})
    with as_seats():
        return quoting.make_quote(caller, basket, minutes=HOLD_MINUTES)[0]


def held(caller: Caller, quote_id: int | None) -> tuple[Quote, QuoteLine] | None:
    """The caller's quote and its one line, while the seats are still held."""
    quotes = Quote.objects.filter(customer=caller.customer, channel=caller.channel, status=Quote.Status.OPEN)
    quote = quotes.filter(pk=quote_id or 0).first()
    return (quote, quote.lines.all()[0]) if quote and not quote.expired else None


def rules_agreed(fare: Fare) -> dict[str, str | None]:
    """For an action's payload, so that a booking gets the rules that were read out."""
    fees = {"change_fee": fare.change_fee, "cancel_fee": fare.cancel_fee}
    return {name: None if fee is None else as_json(fee) for name, fee in fees.items()}


def check_not_aboard(customer: Customer, fare: Fare, numbers: Sequence[str], besides: int = 0) -> None:
    """Looks at the customer's own bookings only, so that it tells nothing of who else is flying."""
    same = own(customer).filter(fare__flight=fare.flight_id).exclude(order__status__in=ENDED).exclude(pk=besides)
    if any(person.document in numbers for booking in same for person in booking.passengers.all()):
        raise Refused("already_booked", "One of these passengers already has a ticket for that flight.")


def proposal(caller: Caller, quote_id: int | None, travellers: Sequence[Traveller]) -> actions.Proposal:
    if (found := held(caller, quote_id)) is None:
        raise Refused("hold_expired", "Those seats are no longer held. Hold them again.")
    quote, line = found
    if line.quantity != len(travellers):
        raise Invalid("wrong_party", f"{line.quantity} seats are held, so give that many passengers.")
    fare = bookable(caller, line.sku).fare
    check_not_aboard(caller.customer, fare, [person.document for person in travellers])
    payload = {"passengers": [[p.name, p.document] for p in travellers], "rules": rules_agreed(fare)}
    return actions.Proposal("order", BOOK, quote.total, [line], payload, quote)


def issue(caller: Caller, action: PendingAction) -> Booking:
    """Call it only from the executor."""
    travellers = [Traveller(*person) for person in action.payload["passengers"]]
    fare = bookable(caller, action.lines[0]["sku"]).fare
    with as_seats():
        order = placing.place(caller, action.quote_id)
    # After the seat's lock, so that two conversations cannot both pass.
    check_not_aboard(caller.customer, fare, [person.document for person in travellers])
    pay_before_leaving(order, fare)
    line = order.lines.get()
    value = line.price + line.tax / line.quantity
    made = Booking.objects.create(
        merchant=order.merchant, order=order, fare=fare, seat_value=value, **action.payload["rules"]
    )
    Passenger.objects.bulk_create(
        Passenger(merchant=order.merchant, booking=made, name=person.name, document=person.document, ticket=ticket)
        for person, ticket in zip(travellers, supplier().issue(order, fare, travellers), strict=True)
    )
    return bookings().get(pk=made.pk)


def pay_before_leaving(order: Order, fare: Fare) -> None:
    if order.pay_by and order.pay_by > fare.flight.departs:
        order.pay_by = fare.flight.departs
        order.save(update_fields=["pay_by"])
