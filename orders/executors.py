"""What runs when a customer consents to an order."""

from typing import Any

from orders import actions, placing, showing
from orders.models import PendingAction
from orders.quoting import Caller


@actions.executor(placing.PLACE_ORDER)
def place_order(caller: Caller, action: PendingAction) -> dict[str, Any]:
    return {"order": showing.order(placing.place(caller, action.quote_id))}
