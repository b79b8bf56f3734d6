"""A customer's cancellation of a booking, at the fee that they were told."""

from decimal import Decimal
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from orders import actions, conditions, lifecycle, locks, showing
from orders.aftersales import refunds
from orders.aftersales.models import Refund
from orders.aftersales.notices import tell_staff
from orders.flights import booking as bookings
from orders.flights.models import Change
from orders.models import Order, PendingAction, Status
from orders.quoting import Caller
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO, as_json

CANCEL = "cancel_ticket"


def _with_charges(order: Order) -> list[Order]:
    further = Change.objects.filter(booking__order=order).exclude(charged_to=order).select_related("charged_to")
    return [order, *(change.charged_to for change in further)]


def cost(order: Order) -> tuple[Decimal, Decimal]:
    """What the shop would keep, and what it would give back."""
    if refusal := conditions.of(order).refusal:
        raise refusal
    fees = [(each, conditions.of(each).fee) for each in _with_charges(order)]
    return sum((fee for _, fee in fees), ZERO), sum((max(each.refundable - fee, ZERO) for each, fee in fees), ZERO)


def proposal(caller: Caller, order: Order) -> actions.Proposal:
    """Its total is the fee."""
    fee, back = cost(order)
    lines = [{**showing.line(line), "fee": as_json(fee), "refund": as_json(back)} for line in order.lines.all()]
    return actions.Proposal("cancel", CANCEL, fee, lines, {"number": order.number}, currency=order.currency)


def apply(caller: Caller, action: PendingAction) -> list[Refund]:
    """Call it only from the executor."""
    order = locks.lock_order(bookings.find(caller.customer, action.payload["number"]).order)
    if cost(order)[0] > action.total or order.lines.get().sku != action.lines[0]["sku"]:
        raise Refused("booking_changed", "The booking or its fee has changed since. Ask to cancel it again.")
    owed = cancel(order, caller.customer, caller.conversation_id)
    news = _("The shopper cancelled the flight booking %(number)s.")
    tell_staff(order.merchant, order, news, "order", number=order.number)
    return owed


@transaction.atomic
def cancel(order: Order, actor: Actor, conversation_id: UUID | None = None) -> list[Refund]:
    """What was paid, less the fee, becomes requests for staff to approve."""
    order = lifecycle.move(order, Status.CANCELLED, actor)
    refunds.owe(order, order.refundable, "", conversation_id)
    return list(Refund.objects.filter(order__in=_with_charges(order), status=Refund.Status.REQUESTED).order_by("order"))
