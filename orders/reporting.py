"""Takes what a merchant's systems report about an order, once for each idempotency key."""

import json
from collections.abc import Mapping
from typing import Any

from django.db import transaction

from orders import lifecycle, locks
from orders.models import Order, OrderEvent
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import NotFound, Refused
from voiceshop.models.fields import fingerprint


def by_number(number: str) -> Order:
    order = Order.objects.filter(number=number).first() if number.isprintable() else None
    if order is None:
        raise NotFound("no_order", "There is no such order.")
    return order


@transaction.atomic
def report(number: str, event: Mapping[str, Any], actor: Actor, idempotency_key: str = "") -> Order:
    order, key, digest = by_number(number), "", ""
    if idempotency_key:
        key, digest = (
            fingerprint(idempotency_key),
            fingerprint(json.dumps([number, event], sort_keys=True, default=str)),
        )
        locks.lock_name(order.merchant_id, key)
        if earlier := OrderEvent.objects.filter(key=key).select_related("order").first():
            if earlier.digest != digest:
                raise Refused("idempotency_key_reused", "This Idempotency-Key was used for another request.")
            return earlier.order
    if event.get("amount") not in (None, order.total):
        raise Refused("wrong_amount", f"The order's total is {order.total}, not {event['amount']}.")
    fields = {name: event[name] for name in ("at", "carrier", "tracking_number", "detail") if name in event}
    return lifecycle.move(order, event["type"], actor, lifecycle.Details(**fields, key=key, digest=digest))
