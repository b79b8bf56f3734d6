"""Puts an order, its goods and its progress into spoken words."""

import re
from collections.abc import Sequence
from datetime import datetime
from typing import Any

from babel.dates import format_skeleton
from django.utils import timezone

from orders.models import Order, OrderLine, Payment, Status
from sessions_app.orchestrator.turn import Turn

SPOKEN_GOODS = 2
LONGEST_NAME = 40
LONGEST_NUMBER = 8  # a longer one is said by its last four characters


def day(turn: Turn, moment: datetime) -> str:
    local = moment.astimezone(turn.merchant.zone)
    back = (timezone.localdate(timezone=turn.merchant.zone) - local.date()).days
    if back in (0, 1):
        return turn.say("order.yesterday" if back else "order.today")
    return turn.say("order.on_day", day=format_skeleton("MMMMd", local.date(), locale=turn.language))


def name(line: OrderLine) -> str:
    return line.name or line.title[:LONGEST_NAME] or line.sku


def listed(turn: Turn, names: Sequence[str]) -> str:
    if len(names) <= SPOKEN_GOODS + 1:
        return turn.listed(list(names))
    first = turn.say("common.comma").join(names[:SPOKEN_GOODS])
    return turn.say("order.and_more", goods=first, count=len(names), more=len(names) - SPOKEN_GOODS)


def goods(turn: Turn, order: Order) -> str:
    return listed(turn, list(dict.fromkeys(map(name, order.lines.all())))) or turn.say("order.no_goods")


def options(turn: Turn, order: Order) -> list[str]:
    chosen = [line for line in order.lines.all() if line.options][:SPOKEN_GOODS]
    return [
        turn.say("order.options", name=name(line), options=" ".join(map(str, line.options.values()))) for line in chosen
    ]


def label(turn: Turn, order: Order) -> str:
    if len(order.number) > LONGEST_NUMBER:
        return turn.say("order.by_tail", tail=re.sub(r"\W", "", order.number)[-4:])
    return turn.say("order.by_number", number=order.number.removeprefix("#"))


def values(turn: Turn, order: Order) -> dict[str, str]:
    """What a template may say of an order."""
    return {
        "order": label(turn, order),
        "goods": goods(turn, order),
        "day": day(turn, order.placed_at),
        "state": turn.say(f"order.state.{state(order)}"),
        "total": turn.money(order.total, order.currency),
    }


def state(order: Order) -> str:
    unpaid = order.status == Status.PLACED and order.payment in (Payment.LINK, Payment.CODE)
    return "unpaid" if unpaid else order.status


def which(turn: Turn, order: Order) -> str:
    return turn.say("order.which_it_is", **values(turn, order))


def carriage(turn: Turn, order: Order) -> str:
    key = "_".join(part for part in ("carrier", "tracking_number") if getattr(order, part))
    return turn.say(f"logistics.{key}", carrier=order.carrier, number=order.tracking_number) if key else ""


def facts(order: Order) -> dict[str, Any]:
    """For an agent: nothing personal."""
    names = ("number", "status", "currency", "total", "refunded", "carrier", "tracking_number")
    return {**{key: str(getattr(order, key)) for key in names}, "goods": [name(line) for line in order.lines.all()]}
