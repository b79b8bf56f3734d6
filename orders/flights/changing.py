"""Moves a booking to another flight of its route: the new seats are taken and the old freed in one transaction."""

from dataclasses import dataclass
from decimal import Decimal

from django.db import transaction
from django.utils import timezone

from catalog import holds
from catalog.locks import lock_items
from orders import actions, lifecycle, locks, placing, quoting
from orders.flights import booking as bookings
from orders.flights import names
from orders.flights.models import Booking, Change, Fare
from orders.flights.suppliers import supplier
from orders.models import Order, OrderLine, PendingAction, Status
from orders.quoting import Caller
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO, as_json
from voiceshop.models import Customer

CHANGE = "change_ticket"


@dataclass(frozen=True)
class Cost:
    """For all the passengers."""

    fee: Decimal
    difference: Decimal  # a cheaper fare returns nothing

    @property
    def total(self) -> Decimal:
        return self.fee + self.difference


def closed(booking: Booking) -> Refused | None:
    """Why the customer can neither change nor cancel it."""
    if booking.order.status in bookings.ENDED:
        return Refused("booking_cancelled", "That booking has been cancelled.")
    if booking.fare.flight.departs <= timezone.now():
        return Refused("flight_left", "That flight has left. The shop's staff can help.")
    if booking.order.status not in (Status.PLACED, Status.PAID):
        return Refused("booking_closed", "That booking can now be changed only by the shop's staff.")
    return None


def other_route() -> Refused:
    return Refused("other_route", "A ticket can be changed only to a flight between the same cities.")


def check_changeable(booking: Booking, customer: Customer) -> None:
    if booking.order.customer_id != customer.pk:
        raise Refused("sign_in_to_rebook", "An order's link is not enough to change the flight. Sign in.")
    if refusal := closed(booking):
        raise refusal
    if booking.change_fee is None:
        raise Refused("no_changes", "That ticket's fare allows no changes.")


def _check_target(caller: Caller, booking: Booking, fare: Fare) -> None:
    old, new = booking.fare.flight, fare.flight
    if (old.origin.city, old.destination.city) != (new.origin.city, new.destination.city):
        raise other_route()
    if fare.pk == booking.fare_id:
        raise Refused("same_flight", "The booking is already for that flight and cabin.")
    numbers = [person.document for person in booking.passengers.all()]
    bookings.check_not_aboard(caller.customer, fare, numbers, besides=booking.pk)


@transaction.atomic
def proposal(caller: Caller, booking: Booking, sku: str) -> tuple[actions.Proposal, Cost]:
    """Holds the new seats. The old ones stay the customer's until they consent."""
    check_changeable(booking, caller.customer)
    fare, seats = bookings.bookable(caller, sku).fare, len(booking.passengers.all())
    _check_target(caller, booking, fare)
    quote = bookings.hold(caller, sku, seats)
    line = quote.lines.get()
    rise = max(line.price + line.tax / seats - booking.seat_value, ZERO)
    cost = Cost((booking.change_fee or ZERO) * seats, rise * seats)
    payload = {
        "number": booking.order.number,
        "after": booking.changes.count(),
        "fee": as_json(cost.fee),
        "difference": as_json(cost.difference),
        "rules": bookings.rules_agreed(fare),
    }
    return actions.Proposal("change", CHANGE, cost.total, [line], payload, quote), cost


def _charge(caller: Caller, order: Order, cost: Cost) -> Order:
    name = names.words(order.merchant.speaks)["change"]
    if not cost.total:
        return order
    if not order.paid_at:
        order.total += cost.total
        order.adjustments = [*order.adjustments, {"kind": "fee", "name": name, "amount": as_json(cost.total)}]
        return order
    further = Order(merchant=order.merchant, customer=order.customer, conversation_id=caller.conversation_id)
    further.currency, further.payment = order.currency, order.payment
    further.subtotal = further.total = cost.total
    placing.save_numbered(further)
    line = {"sku": f"CHANGE-{order.number}", "title": f"{name} {order.number}", "name": name}
    OrderLine.objects.create(merchant=order.merchant, order=further, quantity=1, price=cost.total, **line)
    lifecycle.record(further, Status.PLACED, caller.customer)
    return further


def apply(caller: Caller, action: PendingAction) -> Change:
    """Call it only from the executor."""
    agreed = action.payload
    order = locks.lock_order(bookings.find(caller.customer, agreed["number"]).order)
    booking = bookings.find(caller.customer, order.number)
    check_changeable(booking, caller.customer)
    if booking.changes.count() != agreed["after"] or not bookings.held(caller, action.quote_id):
        raise Refused("action_expired", "The booking or the hold has changed since. Ask for the change again.")
    old, new = booking.fare, bookings.bookable(caller, action.lines[0]["sku"]).fare
    seats = len(booking.passengers.all())
    lock_items([old.item_id, new.item_id])
    _check_target(caller, booking, new)
    with bookings.as_seats():
        holds.take(caller.holder, {new.item_id: seats})
    holds.restock({old.item_id: seats})
    quoting.release(caller, action.quote_id)
    supplier().exchange(booking, new)

    cost, item = Cost(Decimal(agreed["fee"]), Decimal(agreed["difference"])), new.item
    order.lines.update(item=item, sku=item.sku, title=item.title, name=item.spoken_name, options=item.options)
    charged_to = _charge(caller, order, cost)
    order.updated_at = timezone.now()
    order.save()
    bookings.pay_before_leaving(order, new)
    booking.fare, booking.change_fee = new, agreed["rules"]["change_fee"]
    # Otherwise a change would be a way to get a refund on a fare that gives none.
    booking.cancel_fee = None if booking.cancel_fee is None else agreed["rules"]["cancel_fee"]
    booking.seat_value += cost.difference / seats
    booking.save()
    lifecycle.record(order, "changed", caller.customer, lifecycle.Details(detail=f"{old.item.sku} → {item.sku}"))
    return Change.objects.create(
        merchant=order.merchant,
        booking=booking,
        was=old.item.title,
        fee=cost.fee,
        difference=cost.difference,
        charged_to=charged_to,
    )
