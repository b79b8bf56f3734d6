"""What runs when a customer consents to a cancellation, a new address, a refund request or a report."""

from typing import Any

from orders import actions, showing
from orders.aftersales import changes, problems, refunds
from orders.aftersales.models import Refund
from orders.aftersales.owning import own_order
from orders.aftersales.tickets import ticket_json
from orders.models import Order, PendingAction
from orders.quoting import Caller


def _order(caller: Caller, action: PendingAction) -> Order:
    return own_order(caller.customer, action.payload["number"])


def _result(order: Order, refund: Refund | None) -> dict[str, Any]:
    return {
        "order": showing.order(order),
        "refund": refunds.shown(refund) if refund else None,
        "ticket": ticket_json(refund.ticket) if refund and refund.ticket else None,
    }


@actions.executor(changes.CANCEL_ORDER)
def cancel_order(caller: Caller, action: PendingAction) -> dict[str, Any]:
    return _result(*changes.cancel(caller, _order(caller, action)))


@actions.executor(changes.CHANGE_ADDRESS)
def change_address(caller: Caller, action: PendingAction) -> dict[str, Any]:
    return {"order": showing.order(changes.change_address(caller, _order(caller, action), action.payload["address"]))}


@actions.executor(refunds.REQUEST_REFUND)
def request_refund(caller: Caller, action: PendingAction) -> dict[str, Any]:
    order, units, reason = _order(caller, action), dict(action.payload["units"]), action.payload["reason"]
    return _result(order, refunds.request(order, units, action.total, reason, caller.conversation_id))


@actions.executor(problems.REPORT_PROBLEM)
def report_problem(caller: Caller, action: PendingAction) -> dict[str, Any]:
    report = problems.report(caller, _order(caller, action), action.payload["kind"], action.payload["words"])
    return {"ticket": ticket_json(report.ticket), "new": report.new}
