"""What it costs to cancel a booking, for every path by which an order can be cancelled."""

from decimal import Decimal

from django.utils import timezone
from django.utils.translation import gettext

from orders import conditions, lifecycle
from orders.aftersales import refunds
from orders.conditions import Conditions
from orders.flights import booking as bookings
from orders.flights import changing
from orders.flights.models import Booking, Change
from orders.flights.suppliers import supplier
from orders.models import Order, Status
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO


def _forfeited(booking: Booking) -> bool:
    return booking.cancel_fee is None or booking.fare.flight.departs <= timezone.now()


def _fee(booking: Booking, order: Order) -> Decimal:
    """Change fees are never returned, and taxes always are. One that awaits payment online can lapse for nothing."""
    if order.pay_by:
        return ZERO
    most = order.total - order.tax
    if _forfeited(booking):
        return most
    changes = sum((change.fee for change in booking.changes.filter(charged_to=order)), ZERO)
    return min(most, (booking.cancel_fee or ZERO) * len(booking.passengers.all()) + changes)


def _of_booking(booking: Booking, order: Order) -> Conditions:
    def ended(actor: Actor) -> None:
        supplier().void(booking)
        for change in booking.changes.filter(charged_to__status__in=(Status.PLACED, Status.PAID)):
            charge = lifecycle.move(change.charged_to, Status.CANCELLED, actor)
            refunds.owe(charge, charge.refundable)

    return Conditions(_fee(booking, order), changing.closed(booking), ended)


@conditions.reader
def read(order: Order) -> Conditions | None:
    if order.address:
        return None
    if booking := bookings.bookings().filter(order=order).first():
        return _of_booking(booking, order)
    if change := Change.objects.filter(charged_to=order).first():
        refusal = Refused(
            "part_of_booking", gettext("This is the charge for a flight change, and ends with its booking.")
        )
        return Conditions(order.total if _forfeited(change.booking) else change.fee, refusal)
    return None
