"""Tickets: what a person at the shop has to look into."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voiceshop.models import Customer, MerchantOwned
from voiceshop.models.fields import EncryptedText


class Ticket(MerchantOwned):
    class Kind(models.TextChoices):
        LOST = "lost", _("Lost parcel")
        STALLED = "stalled", _("Stalled parcel")
        DAMAGED = "damaged", _("Damaged goods")
        WRONG_DELIVERY = "wrong_delivery", _("Wrong delivery")
        REFUND = "refund", _("Refund")
        HUMAN = "human", _("Needs a person")

    class Status(models.TextChoices):
        OPEN = "open", _("Open")
        CLOSED = "closed", _("Closed")

    customer = models.ForeignKey(Customer, models.CASCADE, related_name="tickets", verbose_name=_("customer"))
    conversation_id = models.UUIDField(_("conversation"), null=True, blank=True)
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    urgent = models.BooleanField(_("high priority"), default=False)
    # What the ticket is about, such as one order's parcel. Asking again finds the open ticket by it.
    matter = models.CharField(max_length=100, editable=False)
    note = EncryptedText(_("note"), blank=True)
    created_at = models.DateTimeField(_("opened"), default=timezone.now)

    class Meta:
        verbose_name = _("ticket")
        verbose_name_plural = _("tickets")
        constraints = [
            models.UniqueConstraint(
                fields=["merchant", "matter"], condition=models.Q(status="open"), name="one_open_ticket"
            )
        ]

    def __str__(self) -> str:
        return self.number

    @property
    def number(self) -> str:
        return str(10_000 + self.pk)
