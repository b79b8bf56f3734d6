"""Refunds: a shopper requests one, and staff approve or reject it. Each step holds the order's lock."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders import lifecycle, locks, rules
from orders.actions import Proposal
from orders.aftersales import claims, tickets
from orders.aftersales.claims import Claim
from orders.aftersales.models import Refund, Ticket
from orders.aftersales.notices import tell_staff
from orders.models import Order
from voiceshop.accounts import audit
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import Refused
from voiceshop.core.money import as_json

REQUEST_REFUND = "request_refund"


def proposal(order: Order, claim: Claim, reason: str) -> Proposal:
    units = [[part["line"], part["quantity"]] for part in claim.lines]
    shown = [{name: value for name, value in part.items() if name != "line"} for part in claim.lines]
    payload = {"number": order.number, "units": units, "reason": reason}
    return Proposal("refund", REQUEST_REFUND, claim.amount, shown, payload, currency=order.currency)


def _open(order: Order, claim: Claim, reason: str, conversation_id: UUID | None) -> Refund:
    ticket = None
    if order.customer:
        ticket, _new = tickets.open_ticket(
            order.customer, Ticket.Kind.REFUND, f"refund:{order.pk}", order=order, conversation_id=conversation_id
        )
    refund = Refund.objects.create(
        merchant_id=order.merchant_id, order=order, ticket=ticket, amount=claim.amount, lines=claim.lines, reason=reason
    )
    details = lifecycle.Details(detail=as_json(claim.amount))
    lifecycle.record(order, "refund_requested", order.customer or "system:refund", details)
    news = _("A refund of %(amount)s %(currency)s for order %(number)s awaits approval.")
    tell_staff(order.merchant, refund, news, amount=as_json(claim.amount), currency=order.currency, number=order.number)
    return refund


@transaction.atomic
def request(
    order: Order, units: Mapping[int, int], amount: Decimal, reason: str = "", conversation_id: UUID | None = None
) -> Refund:
    """Requests exactly the amount that the shopper agreed to, or nothing."""
    order = locks.lock_order(order)
    claim = claims.claim(order, rules.rules_of(order.merchant), units, None if units else amount)
    if claim.amount != amount:
        raise Refused("refund_changed", "What can be refunded has changed. Ask for it again.")
    return _open(order, claim, reason, conversation_id)


@transaction.atomic
def owe(order: Order, amount: Decimal, reason: str = "", conversation_id: UUID | None = None) -> Refund | None:
    """Requests money that a cancellation has left owing, whatever the rules on returns. None if there is none."""
    order = locks.lock_order(order)
    amount = min(amount, claims.unclaimed(order, claims.standing(order)))
    return _open(order, Claim(amount, []), reason, conversation_id) if amount > 0 else None


@transaction.atomic
def grant(order: Order, claim: Claim, actor: Actor) -> Refund:
    """Records a refund that staff made themselves, so nobody is asked to approve it."""
    refund = Refund.objects.create(merchant_id=order.merchant_id, order=order, amount=claim.amount, lines=claim.lines)
    return approve(refund, actor)


@transaction.atomic
def _decide(refund: Refund, status: Refund.Status, actor: Actor, answer: str) -> Refund:
    order = locks.lock_order(refund.order)
    refund = Refund.objects.get(pk=refund.pk)
    if refund.status == status:
        return refund
    if refund.status != Refund.Status.REQUESTED:
        raise Refused("refund_decided", str(_("This refund has already been decided the other way.")))
    if status == Refund.Status.APPROVED:
        lifecycle.refund(order, refund.amount, actor)
    else:
        lifecycle.record(order, "refund_rejected", actor, lifecycle.Details(detail=as_json(refund.amount)))
    refund.status, refund.answer = status, answer or refund.answer
    refund.decided_at, refund.decided_by = timezone.now(), audit.describe(actor)
    refund.save()
    if refund.ticket and not refund.ticket.refunds.filter(status=Refund.Status.REQUESTED).exists():
        tickets.close_ticket(refund.ticket, actor)
    return refund


def approve(refund: Refund, actor: Actor, answer: str = "") -> Refund:
    """Records the money as given back. A repeat changes nothing."""
    return _decide(refund, Refund.Status.APPROVED, actor, answer)


def reject(refund: Refund, actor: Actor, answer: str = "") -> Refund:
    return _decide(refund, Refund.Status.REJECTED, actor, answer)


def shown(refund: Refund) -> dict[str, Any]:
    return {
        "status": str(refund.status),
        "amount": as_json(refund.amount),
        "lines": [{name: part[name] for name in ("sku", "quantity", "amount")} for part in refund.lines],
        "answer": refund.answer if refund.decided_at else "",
        "requested_at": refund.created_at.isoformat(),
    }
