"""A price and a hold on stock, good until a stated time."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders.models.sale import Line, Sale
from voiceshop.models import Customer


class Quote(Sale):
    """Never changed, but for its status: any change makes a new quote."""

    class Status(models.TextChoices):
        OPEN = "open", _("Open")
        RELEASED = "released", _("Released")
        ORDERED = "ordered", _("Ordered")

    customer = models.ForeignKey(Customer, models.SET_NULL, null=True, related_name="+", verbose_name=_("customer"))
    channel = models.CharField(max_length=64)  # as on a pending action
    conversation_id = models.UUIDField(null=True, blank=True)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    units = models.PositiveIntegerField(default=0)
    guest = models.BooleanField(default=False)
    network = models.CharField(max_length=64, blank=True)  # the fingerprint of a guest's network address
    created_at = models.DateTimeField(_("created"), default=timezone.now)
    expires_at = models.DateTimeField(_("expires"))

    class Meta:
        verbose_name = _("quote")
        verbose_name_plural = _("quotes")
        constraints = [
            models.UniqueConstraint(
                fields=["channel", "merchant"], condition=models.Q(status="open"), name="one_open_quote"
            )
        ]
        indexes = [models.Index(fields=["merchant", "created_at"], condition=models.Q(guest=True), name="guest_quotes")]

    def __str__(self) -> str:
        return f"#{self.pk}"

    @property
    def expired(self) -> bool:
        return self.expires_at <= timezone.now()


class QuoteLine(Line):
    quote = models.ForeignKey(Quote, models.CASCADE, related_name="lines")

    class Meta:
        ordering = ["pk"]
        default_permissions = ()
