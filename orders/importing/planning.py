"""Works out the rows that a draft makes, or what it changes in an order that is already stored."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from catalog.models import Item
from orders.importing.drafts import LineDraft, OrderDraft
from orders.models import Order, Status
from voiceshop.core.errors import Refused
from voiceshop.core.money import as_json

Values = dict[str, Any]

# An older file must not take an order back.
_PROGRESS = [Status.PLACED, Status.PAID, Status.SHIPPED, Status.DELIVERED, Status.CANCELLED, Status.REFUNDED]
_PAID = {Status.PAID, Status.SHIPPED, Status.DELIVERED, Status.REFUNDED}


def line_values(line: LineDraft, items: Mapping[str, Item]) -> Values:
    values = {name: getattr(line, name) for name in ("sku", "quantity", "price", "discount", "tax")}
    if (item := items.get(line.sku)) is None:
        return {**values, "title": line.title or line.sku}
    category = item.product.category if item.product else ""
    described = {"name": item.spoken_name[:200], "category": category, "options": item.options}
    return {**values, **described, "item_id": item.pk, "title": line.title or item.title}


def amounts(draft: OrderDraft) -> Values:
    parts = {"discount": -draft.discount, "shipping": draft.shipping, "tax": draft.tax}
    return {
        **{name: getattr(draft, name) for name in ("currency", "subtotal", "discount", "shipping", "tax", "total")},
        "adjustments": [{"kind": kind, "name": "", "amount": as_json(part)} for kind, part in parts.items() if part],
    }


def _said(draft: OrderDraft) -> Values:
    names = ("placed_at", "paid_at", "shipped_at", "delivered_at", "carrier", "tracking_number", "address", "note")
    return {name: value for name in names if (value := getattr(draft, name))}


def new_order(draft: OrderDraft, now: datetime) -> Values:
    """Times of shipping and delivery that the source does not give stay unknown."""
    placed_at = draft.placed_at or now
    return {
        "number": draft.number,
        "status": draft.status,
        "placed_at": placed_at,
        "paid_at": placed_at if draft.status in _PAID and not draft.unpaid else None,
        "refunded": draft.total if draft.status == Status.REFUNDED else draft.refunded,
        **amounts(draft),
        **_said(draft),
    }


def same_goods(order: Order, draft: OrderDraft) -> bool:
    stored = sorted((line.sku, line.quantity, line.price) for line in order.lines.all())
    return order.total == draft.total and stored == sorted((ln.sku, ln.quantity, ln.price) for ln in draft.lines)


def changes(order: Order, draft: OrderDraft, customer_id: int | None, now: datetime) -> Values:
    """Goods and amounts aside."""
    if order.quote_id:
        raise Refused("own_order", _("Order %s was placed in this shop. Import its tracking instead.") % order.number)
    if order.customer_id and customer_id and order.customer_id != customer_id:
        raise Refused("other_customer", _("Order %s is already here, and is another customer's.") % order.number)
    if _PROGRESS.index(Status(draft.status)) < _PROGRESS.index(Status(order.status)):
        return {name: value for name, value in _said(draft).items() if not getattr(order, name)}
    wanted: Values = {"status": draft.status, "customer_id": order.customer_id or customer_id}
    if draft.status in _PAID and not draft.unpaid:
        wanted["paid_at"] = order.paid_at or now
    if draft.status != order.status and draft.status in (Status.SHIPPED, Status.DELIVERED):
        wanted[f"{draft.status}_at"] = now
    given_back = order.total if draft.status == Status.REFUNDED else min(draft.refunded, order.total)
    wanted |= {"refunded": max(order.refunded, given_back), **_said(draft)}
    return {name: value for name, value in wanted.items() if value != getattr(order, name)}
