"""Tells a merchant's systems of order events, at least once, signed as the Standard Webhooks specification says."""

import base64
import hashlib
import hmac
import json
from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from orders import showing
from orders.models import Order, Webhook, WebhookDelivery
from voiceshop.accounts.scope import every_merchant, merchant_scope
from voiceshop.core import jobs, outbound
from voiceshop.core.errors import ShopError

RETRY_MINUTES = (1, 5, 30, 120, 300, 600, 1440)
LEASE = timedelta(minutes=2)
BATCH = 200


def announce(order: Order, event: str) -> None:
    """Call it in the transaction that made the change, so that both are kept or neither."""
    hooks = list(Webhook.objects.filter(merchant=order.merchant_id, active=True).values_list("pk", flat=True))
    if not hooks:
        return
    name = f"order.{event}"
    body = {"type": name, "timestamp": timezone.now().isoformat(), "data": showing.for_merchant(order)}
    for hook in hooks:
        delivery = WebhookDelivery.objects.create(merchant_id=order.merchant_id, webhook_id=hook, event=name, body=body)
        jobs.enqueue("orders.tasks.deliver_webhook", str(delivery.pk))


def signature(secret: str, message_id: str, timestamp: str, body: bytes) -> str:
    key = base64.b64decode(secret.removeprefix("whsec_"))
    digest = hmac.digest(key, f"{message_id}.{timestamp}.".encode() + body, hashlib.sha256)
    return "v1," + base64.b64encode(digest).decode()


def _send(delivery: WebhookDelivery) -> tuple[bool, str]:
    body = json.dumps(delivery.body, ensure_ascii=False).encode()
    message_id, timestamp = str(delivery.pk), str(int(timezone.now().timestamp()))
    headers = {
        "Content-Type": "application/json",
        "Webhook-Id": message_id,
        "Webhook-Timestamp": timestamp,
        "Webhook-Signature": signature(delivery.webhook.secret, message_id, timestamp, body),
    }
    try:
        status = outbound.post(delivery.webhook.url, body, headers)
    except ShopError as error:
        return False, error.message
    return 200 <= status < 300, f"HTTP {status}"


def deliver(delivery_id: str) -> None:
    """Tries once, if it is due. The lease keeps other workers off, and runs out if this one dies."""
    now = timezone.now()
    with every_merchant():
        row = WebhookDelivery.objects.filter(pk=delivery_id)
        if not row.filter(due_at__lte=now).update(due_at=now + LEASE):
            return
        delivery = row.select_related("webhook").get()
        sent, outcome = _send(delivery) if delivery.webhook.active else (False, "The webhook is switched off.")
        again = not sent and delivery.webhook.active and delivery.attempts < len(RETRY_MINUTES)
        row.update(
            attempts=delivery.attempts + 1,
            outcome=outcome[:200],
            delivered_at=timezone.now() if sent else None,
            due_at=now + timedelta(minutes=RETRY_MINUTES[delivery.attempts]) if again else None,
        )


def due() -> list[str]:
    with every_merchant():
        rows = WebhookDelivery.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
        return [str(pk) for pk in rows.values_list("pk", flat=True)[:BATCH]]


@transaction.atomic
def send_again(delivery: WebhookDelivery) -> None:
    with merchant_scope(delivery.merchant_id):
        WebhookDelivery.objects.filter(pk=delivery.pk).update(due_at=timezone.now(), attempts=0)
    jobs.enqueue("orders.tasks.deliver_webhook", str(delivery.pk))
