"""What runs when a customer consents to a ticket, a change of flight or a cancellation."""

from typing import Any

from orders import actions
from orders import showing as orders_showing
from orders.aftersales import kinds, refunds
from orders.aftersales.tickets import ticket_json
from orders.flights import booking, cancelling, changing, showing
from orders.flights.models import Booking
from orders.models import Order, PendingAction
from orders.quoting import Caller
from voiceshop.core.money import ZERO, as_json


@actions.executor(booking.BOOK)
def book_ticket(caller: Caller, action: PendingAction) -> dict[str, Any]:
    return {"order": showing.order(booking.issue(caller, action), caller.customer.merchant)}


@actions.executor(changing.CHANGE)
def change_ticket(caller: Caller, action: PendingAction) -> dict[str, Any]:
    change = changing.apply(caller, action)
    changed = booking.bookings().get(pk=change.booking_id)
    further = None if change.charged_to_id == changed.order_id else orders_showing.order(change.charged_to)
    return {"order": showing.order(changed, caller.customer.merchant), "charge": further}


@actions.executor(cancelling.CANCEL)
def cancel_ticket(caller: Caller, action: PendingAction) -> dict[str, Any]:
    owed = cancelling.apply(caller, action)
    return {
        "order": showing.order(booking.find(caller.customer, action.payload["number"]), caller.customer.merchant),
        "refund": refunds.shown(owed[0]) if owed else None,
        "ticket": ticket_json(owed[0].ticket) if owed and owed[0].ticket else None,
        "returned": as_json(sum((refund.amount for refund in owed), ZERO)),
    }


def _is_booking(order: Order) -> bool:
    return bool(order.quote_id and not order.address) and Booking.objects.filter(order=order).exists()


def _shown(order: Order) -> dict[str, Any]:
    return {"booking": showing.booking(booking.bookings().get(order=order), order.merchant)}


kinds.register(kinds.Kind(showing.KIND, _is_booking, _shown, cancelling.proposal))
