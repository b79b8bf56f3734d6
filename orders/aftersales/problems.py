"""Turns a problem with a parcel or its goods into one ticket, however often it is reported."""

from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from orders import locks
from orders.actions import Proposal
from orders.aftersales import kinds, tickets
from orders.aftersales.models import Ticket
from orders.aftersales.notices import tell_staff
from orders.models import Order, Status
from orders.quoting import Caller
from voiceshop.accounts import audit
from voiceshop.core.errors import Refused

REPORT_PROBLEM = "report_problem"


@dataclass(frozen=True)
class Report:
    ticket: Ticket
    new: bool
    reopened: bool = False
    earlier: Ticket | None = None  # the order's latest other ticket


def check(order: Order, kind: str) -> None:
    if kinds.kind_of(order):
        raise Refused("not_shipped_goods", "This order has nothing to deliver.")
    if order.status in (Status.PLACED, Status.PAID):
        raise Refused("not_shipped", "The order has not been shipped yet.")
    if order.status in (Status.CANCELLED, Status.REFUNDED):
        raise Refused(f"already_{order.status}", f"The order is {order.status}.")
    if order.status == Status.DELIVERED and kind == Ticket.Kind.STALLED:
        raise Refused("shown_delivered", "The parcel is recorded as delivered. Report it as wrong_delivery or lost.")


def proposal(order: Order, kind: str, words: str) -> Proposal:
    check(order, kind)
    payload = {"number": order.number, "kind": kind, "words": words}
    return Proposal("change", REPORT_PROBLEM, payload=payload, currency=order.currency)


def _ticket(caller: Caller, order: Order, kind: Ticket.Kind, words: str) -> Report:
    matter, history = f"problem:{order.pk}", list(order.tickets.order_by("-pk"))
    same = [ticket for ticket in history if ticket.matter == matter]
    if ticket := next((ticket for ticket in same if ticket.status == Ticket.Status.OPEN), None):
        # A stalled parcel may turn out to be lost or arrive broken, but not the other way round.
        if kind not in (ticket.kind, Ticket.Kind.STALLED):
            ticket.kind = kind
            ticket.save(update_fields=["kind"])
        return Report(ticket, new=False)
    if ticket := next((ticket for ticket in same if ticket.kind == kind), None):
        ticket.status, ticket.urgent = Ticket.Status.OPEN, True
        ticket.save(update_fields=["status", "urgent"])
        audit.record(order.merchant_id, caller.customer, "ticket.reopened", ticket.number)
        return Report(ticket, new=False, reopened=True)
    ticket, new = tickets.open_ticket(
        caller.customer, kind, matter, order=order, conversation_id=caller.conversation_id, note=words
    )
    return Report(ticket, new, earlier=next(iter(history), None))


@transaction.atomic
def report(caller: Caller, order: Order, kind: str, words: str) -> Report:
    """A problem that comes back after its ticket was closed reopens that ticket, with high priority."""
    order = locks.lock_order(order)
    check(order, kind)
    found = _ticket(caller, order, Ticket.Kind(kind), words)
    if not found.new:
        tickets.add_note(found.ticket.pk, words)
    if found.new or found.reopened:
        ticket, news = found.ticket, _("Ticket %(ticket)s for order %(number)s: %(kind)s.")
        label = Ticket.Kind(ticket.kind).label
        tell_staff(order.merchant, ticket, news, ticket=ticket.number, number=order.number, kind=label)
    return found


def open_one(order: Order) -> Ticket | None:
    return Ticket.objects.filter(matter=f"problem:{order.pk}", status=Ticket.Status.OPEN).first()
