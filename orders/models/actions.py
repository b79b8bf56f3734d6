"""A write that has been read back to a customer and awaits their consent."""

from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders.models.quotes import Quote
from voiceshop.models import Customer, MerchantOwned
from voiceshop.models.fields import MONEY, EncryptedJson


class PendingAction(MerchantOwned):
    class Kind(models.TextChoices):
        ORDER = "order", _("Order")
        CANCEL = "cancel", _("Cancellation")
        CHANGE = "change", _("Change")
        REFUND = "refund", _("Refund")

    class Status(models.TextChoices):
        OPEN = "open", _("Awaiting consent")
        DONE = "done", _("Done")
        DECLINED = "declined", _("Declined")
        REPLACED = "replaced", _("Replaced")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    customer = models.ForeignKey(Customer, models.CASCADE, related_name="+", verbose_name=_("customer"))
    channel = models.CharField(max_length=64)  # a conversation's id, or another caller's own name
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    executor = models.CharField(max_length=40)
    payload = EncryptedJson(default=dict, editable=False)
    quote = models.ForeignKey(Quote, models.CASCADE, null=True, blank=True, related_name="+")
    total = models.DecimalField(_("total"), **MONEY)
    currency = models.CharField(_("currency"), max_length=3)
    lines = models.JSONField(default=list, editable=False)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    result = EncryptedJson(null=True, editable=False)
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    expires_at = models.DateTimeField(_("expires"))

    class Meta:
        verbose_name = _("pending action")
        verbose_name_plural = _("pending actions")
        constraints = [
            models.UniqueConstraint(
                fields=["channel", "merchant"], condition=models.Q(status="open"), name="one_current_action"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.id}"

    @property
    def expired(self) -> bool:
        return self.expires_at <= timezone.now()
