"""What the inbox shows: the open hand-offs, and everything about one of them."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext as _

from orders.models import Order
from sessions_app.handoff.models import Handoff
from sessions_app.models import TurnRecord
from sessions_app.understanding.intents import Intent
from voiceshop.models import User

LISTED = 200
ORDERS = 10
TRANSCRIPT_TURNS = 200
IDLE = {Intent.CHITCHAT, Intent.UNCLEAR, Intent.OUT_OF_SCOPE, Intent.HUMAN}


def _row(handoff: Handoff, viewer: User) -> dict[str, Any]:
    return {
        "id": handoff.pk,
        "shop": handoff.merchant.name,
        "customer": handoff.conversation.customer_id,
        "ticket": handoff.ticket.number,
        "urgent": handoff.ticket.urgent,
        "reason": str(handoff.get_reason_display()),
        "opened_at": handoff.opened_at,
        "operator": handoff.operator.username if handoff.operator else "",
        "mine": handoff.operator_id == viewer.pk,
    }


def open_handoffs(viewer: User) -> list[dict[str, Any]]:
    rows = Handoff.objects.filter(closed_at=None).select_related("merchant", "conversation", "ticket", "operator")
    return [_row(handoff, viewer) for handoff in rows.defer("conversation__state").order_by("-opened_at")[:LISTED]]


def _summary(handoff: Handoff, turns: Sequence[TurnRecord]) -> list[str]:
    lines = [str(handoff.get_reason_display())]
    latest = {turn.intent: turn.text for turn in turns if turn.intent not in IDLE and turn.text and not turn.private}
    lines += [_("Said: %s") % text for text in list(latest.values())[-3:]]
    if shown := handoff.conversation.state.get("shown"):
        lines.append(_("Was shown: %s") % "; ".join(card["title"] for card in shown))
    if handoff.ticket.note:
        lines.append(_("Message: %s") % handoff.ticket.note)
    return lines


def _latest(turns: Sequence[TurnRecord], key: str) -> Any:
    return next((turn.result[key] for turn in reversed(turns) if key in turn.result), None)


def _order(order: Order) -> str:
    goods = "; ".join(f"{line.quantity} × {line.title}" for line in order.lines.all())
    return f"{order.number} · {order.get_status_display()} · {order.total} {order.currency}\n{goods}"


def details(handoff: Handoff, viewer: User) -> dict[str, Any]:
    latest = TurnRecord.objects.filter(conversation=handoff.conversation_id).order_by("-number")[:TRANSCRIPT_TURNS]
    turns = list(latest)[::-1]
    orders = Order.objects.filter(customer=handoff.conversation.customer_id)
    return {
        **_row(handoff, viewer),
        "summary": _summary(handoff, turns),
        "transcript": [{"text": turn.text, "reply": turn.reply, "staff": turn.channel == "staff"} for turn in turns],
        "cart": (_latest(turns, "cart") or {}).get("lines", []),
        "orders": [_order(order) for order in orders.order_by("-placed_at").prefetch_related("lines")[:ORDERS]],
    }
