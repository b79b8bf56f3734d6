"""Deletes what has served its purpose and may hold an address: old quotes, actions and webhook deliveries."""

from datetime import timedelta

from django.utils import timezone

from orders.models import PendingAction, Quote, WebhookDelivery
from voiceshop.accounts.scope import every_merchant

KEPT = timedelta(days=7)


def sweep() -> None:
    before = timezone.now() - KEPT
    with every_merchant():
        PendingAction.objects.filter(expires_at__lt=before).delete()
        Quote.objects.filter(expires_at__lt=before, order__isnull=True).delete()
        Quote.objects.filter(expires_at__lt=before, address__isnull=False).update(address=None, note="", network="")
        WebhookDelivery.objects.filter(created_at__lt=before, due_at__isnull=True).delete()
