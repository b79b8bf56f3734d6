"""What runs when a customer consents to a ticket or to a change of flight."""

from typing import Any

from orders import actions
from orders import showing as orders_showing
from orders.flights import booking, changing, showing
from orders.models import PendingAction
from orders.quoting import Caller


@actions.executor(booking.BOOK)
def book_ticket(caller: Caller, action: PendingAction) -> dict[str, Any]:
    return {"order": showing.order(booking.issue(caller, action), caller.customer.merchant)}


@actions.executor(changing.CHANGE)
def change_ticket(caller: Caller, action: PendingAction) -> dict[str, Any]:
    change = changing.apply(caller, action)
    changed = booking.bookings().get(pk=change.booking_id)
    further = None if change.charged_to_id == changed.order_id else orders_showing.order(change.charged_to)
    return {"order": showing.order(changed, caller.customer.merchant), "charge": further}
