"""Tickets and refunds: what a person at the shop has to look into or approve."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders.models import Order
from voiceshop.models import Customer, MerchantOwned
from voiceshop.models.fields import MONEY, EncryptedText


class Ticket(MerchantOwned):
    FIRST_NUMBER = 10_000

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
    order = models.ForeignKey(
        Order, models.SET_NULL, null=True, blank=True, related_name="tickets", verbose_name=_("order")
    )
    conversation_id = models.UUIDField(_("conversation"), null=True, blank=True)
    kind = models.CharField(_("kind"), max_length=20, choices=Kind)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.OPEN)
    urgent = models.BooleanField(_("high priority"), default=False)
    # What the ticket is about, such as one order's parcel. Asking again finds the open ticket by it.
    matter = models.CharField(max_length=100, editable=False)
    note = EncryptedText(_("note"), blank=True)
    trace = EncryptedText(_("trace of the failure"), blank=True, editable=False)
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
        return str(self.FIRST_NUMBER + self.pk)


class Refund(MerchantOwned):
    """Only `orders.aftersales.refunds` changes it. Staff send the money back themselves, and approve to record it."""

    class Status(models.TextChoices):
        REQUESTED = "requested", _("Awaiting approval")
        APPROVED = "approved", _("Approved")
        REJECTED = "rejected", _("Rejected")

    order = models.ForeignKey(Order, models.CASCADE, related_name="refunds", verbose_name=_("order"))
    ticket = models.ForeignKey(
        Ticket, models.SET_NULL, null=True, blank=True, related_name="refunds", verbose_name=_("ticket")
    )
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.REQUESTED)
    amount = models.DecimalField(_("amount"), **MONEY)
    # [{line, sku, title, quantity, amount}]; empty when money is asked for and no goods come back.
    lines = models.JSONField(_("goods"), default=list, editable=False)
    reason = EncryptedText(_("shopper's words"), blank=True)
    answer = models.CharField(
        _("answer to the shopper"), max_length=200, blank=True, help_text=_("Said when they ask about the refund.")
    )
    created_at = models.DateTimeField(_("requested"), default=timezone.now)
    decided_at = models.DateTimeField(_("decided"), null=True, blank=True)
    decided_by = models.CharField(_("decided by"), max_length=200, blank=True)

    class Meta:
        verbose_name = _("refund")
        verbose_name_plural = _("refunds")
        constraints = [models.CheckConstraint(condition=models.Q(amount__gt=0), name="refund_is_positive")]

    def __str__(self) -> str:
        return f"{self.order} {self.amount}"
