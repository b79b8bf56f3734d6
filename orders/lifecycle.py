"""Everything that happens to a placed order goes through here: locked, checked, recorded and announced."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from decimal import Decimal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog import holds
from orders import conditions, locks, webhooks
from orders.models import Order, OrderEvent, Payment, Status
from voiceshop.accounts import audit
from voiceshop.accounts.audit import Actor
from voiceshop.accounts.scope import every_merchant, merchant_scope
from voiceshop.core.errors import Refused
from voiceshop.core.money import as_json

TRACKING = "tracking"
MOVES: dict[str, set[str]] = {
    Status.PLACED: {Status.PAID, Status.SHIPPED, Status.CANCELLED},
    Status.PAID: {Status.SHIPPED, Status.CANCELLED, Status.REFUNDED},
    Status.SHIPPED: {Status.DELIVERED, Status.REFUNDED},
    Status.DELIVERED: {Status.REFUNDED},
    Status.CANCELLED: {Status.REFUNDED},
    Status.REFUNDED: set(),
}
_SENT = {Status.SHIPPED, Status.DELIVERED}


@dataclass(frozen=True)
class Details:
    at: datetime | None = None  # when it happened, if not now
    carrier: str = ""
    tracking_number: str = ""
    detail: str = ""
    key: str = ""
    digest: str = ""


NO_DETAILS = Details()


def record(order: Order, event: str, actor: Actor, details: Details = NO_DETAILS) -> None:
    """Notes a change that was made under the order's lock: in its history, the audit trail and the webhook outbox."""
    OrderEvent.objects.create(
        merchant_id=order.merchant_id,
        order=order,
        type=event,
        at=details.at or timezone.now(),
        actor=audit.describe(actor),
        detail=details.detail,
        key=details.key,
        digest=details.digest,
    )
    audit.record(order.merchant_id, actor, f"order.{event}", order.number)
    webhooks.announce(order, event)


def _is_repeat(order: Order, event: str, details: Details) -> bool:
    if event == Status.PAID:
        return order.paid_at is not None
    if event == Status.SHIPPED and order.status in _SENT:
        return details.tracking_number in ("", order.tracking_number) and details.carrier in ("", order.carrier)
    return event == order.status


def _in_words(event: str) -> str:
    return (str(Status(event).label) if event in MOVES else _("Tracking")).lower()


def _next_status(order: Order, event: str) -> str:
    # Cash may be reported after the parcel has left, and a parcel may get a new tracking number.
    if order.status in _SENT and event in (Status.PAID, Status.SHIPPED, TRACKING):
        return order.status
    if event not in MOVES[order.status] or (event == Status.REFUNDED and not order.paid_at):
        message = _("Order %(number)s is %(status)s, so the event %(event)s does not apply to it.")
        words = {"number": order.number, "status": _in_words(order.status), "event": _in_words(event)}
        raise Refused("bad_transition", message % words, status=order.status)
    return event


def _restock(order: Order) -> None:
    counts: Counter[int] = Counter()
    for line in order.lines.all():
        if line.item_id:
            counts[line.item_id] += line.quantity
    holds.restock(counts)


@transaction.atomic
def move(order: Order, event: str, actor: Actor, details: Details = NO_DETAILS) -> Order:
    """Applies a status, or a line of tracking, and returns the order as it now is. A repeat changes nothing."""
    order, at = locks.lock_order(order), details.at or timezone.now()
    if _is_repeat(order, event, details):
        return order
    called_off = order.status in (Status.PLACED, Status.PAID) and event in (Status.CANCELLED, Status.REFUNDED)
    terms = conditions.of(order) if called_off else conditions.Conditions()
    order.status = _next_status(order, event)
    if event == Status.CANCELLED:
        order.retained = terms.fee
    if event == Status.PAID or (event == Status.DELIVERED and order.payment == Payment.ON_DELIVERY):
        order.paid_at = order.paid_at or at
    if event == Status.SHIPPED:
        order.shipped_at = order.shipped_at or at
    if event == Status.DELIVERED:
        order.delivered_at = at
    if event == Status.REFUNDED:
        order.refunded = max(order.total - order.retained, order.refunded)
    if order.quote_id and called_off:
        _restock(order)
    order.carrier = details.carrier or order.carrier
    order.tracking_number = details.tracking_number or order.tracking_number
    order.pay_by, order.updated_at = None, timezone.now()
    order.save()
    record(order, event, actor, details)
    terms.ended(actor)
    return order


@transaction.atomic
def refund(order: Order, amount: Decimal, actor: Actor) -> Order:
    """Records money given back. The order becomes refunded with the last of it."""
    order = locks.lock_order(order)
    if not 0 < amount <= order.refundable:
        raise Refused("refund_too_large", _("At most %s can be refunded.") % order.refundable, most=order.refundable)
    if amount == order.refundable:
        return move(order, Status.REFUNDED, actor, Details(detail=as_json(amount)))
    order.refunded, order.updated_at = order.refunded + amount, timezone.now()
    order.save(update_fields=["refunded", "updated_at"])
    record(order, "refund", actor, Details(detail=as_json(amount)))
    return order


def lapse_unpaid() -> int:
    """Cancels every merchant's orders whose time to pay has passed, which frees their stock."""
    with every_merchant():
        due = list(Order.objects.filter(pay_by__lte=timezone.now(), status=Status.PLACED).only("merchant"))
    lapsed = 0
    for order in due:
        with merchant_scope(order.merchant_id), transaction.atomic():
            # A payment may have arrived since the list was read.
            if locks.lock_order(order).pay_by:
                move(order, Status.CANCELLED, "system:unpaid", Details(detail="unpaid"))
                lapsed += 1
    return lapsed
