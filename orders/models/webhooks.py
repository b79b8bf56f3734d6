"""Where a merchant's systems are told of orders, and the outbox of what they have yet to hear."""

import base64
import secrets
from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders.models.rules import web_address
from voiceshop.models import MerchantOwned
from voiceshop.models.fields import EncryptedJson, EncryptedText


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


class Webhook(MerchantOwned):
    url = EncryptedText(_("address"), max_length=500, validators=[web_address])
    secret = EncryptedText(_("signing secret"), default=new_secret, editable=False)
    active = models.BooleanField(_("active"), default=True)

    class Meta:
        verbose_name = _("webhook")
        verbose_name_plural = _("webhooks")

    def __str__(self) -> str:
        return f"#{self.pk}"


class WebhookDelivery(MerchantOwned):
    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    webhook = models.ForeignKey(Webhook, models.CASCADE, related_name="deliveries", verbose_name=_("webhook"))
    event = models.CharField(_("event"), max_length=40)
    body = EncryptedJson(editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    attempts = models.PositiveIntegerField(_("attempts"), default=0)
    due_at = models.DateTimeField(_("next attempt"), null=True, default=timezone.now)  # None: delivered or given up
    delivered_at = models.DateTimeField(_("delivered"), null=True, blank=True)
    outcome = models.CharField(_("last outcome"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("webhook delivery")
        verbose_name_plural = _("webhook deliveries")
        indexes = [models.Index(fields=["due_at"], condition=models.Q(due_at__isnull=False), name="due_deliveries")]

    def __str__(self) -> str:
        return self.event
