"""Orders, with their own copies of what was bought, and all that has happened to them."""

from decimal import Decimal

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders.models.quotes import Quote
from orders.models.sale import Line, Sale
from voiceshop.core.money import ZERO
from voiceshop.models import Customer, MerchantOwned
from voiceshop.models.fields import MONEY, EncryptedText


class Status(models.TextChoices):
    PLACED = "placed", _("Placed")
    PAID = "paid", _("Paid")
    SHIPPED = "shipped", _("Shipped")
    DELIVERED = "delivered", _("Delivered")
    CANCELLED = "cancelled", _("Cancelled")
    REFUNDED = "refunded", _("Refunded")


class Order(Sale):
    """Only `orders.lifecycle` changes its status. One without a quote was placed elsewhere and took no stock here."""

    number = models.CharField(_("number"), max_length=64)
    customer = models.ForeignKey(
        Customer, models.SET_NULL, null=True, blank=True, related_name="orders", verbose_name=_("customer")
    )
    quote = models.OneToOneField(Quote, models.RESTRICT, null=True, blank=True, related_name="order", editable=False)
    conversation_id = models.UUIDField(_("conversation"), null=True, blank=True, editable=False)
    status = models.CharField(_("status"), max_length=10, choices=Status, default=Status.PLACED)
    refunded = models.DecimalField(_("refunded"), **MONEY, default=ZERO)
    retained = models.DecimalField(_("cancellation fee"), **MONEY, default=ZERO, db_default=ZERO)
    carrier = models.CharField(_("carrier"), max_length=60, blank=True)
    tracking_number = models.CharField(_("tracking number"), max_length=100, blank=True)

    placed_at = models.DateTimeField(_("placed"), default=timezone.now)
    pay_by = models.DateTimeField(_("lapses if unpaid"), null=True, blank=True)
    paid_at = models.DateTimeField(_("paid"), null=True, blank=True)
    shipped_at = models.DateTimeField(_("shipped"), null=True, blank=True)
    delivered_at = models.DateTimeField(_("delivered"), null=True, blank=True)
    updated_at = models.DateTimeField(_("changed"), default=timezone.now)

    class Meta:
        verbose_name = _("order")
        verbose_name_plural = _("orders")
        constraints = [
            models.UniqueConstraint(fields=["merchant", "number"], name="one_order_per_number"),
            models.CheckConstraint(
                condition=models.Q(refunded__gte=0, refunded__lte=models.F("total")), name="refunds_within_total"
            ),
        ]
        indexes = [
            models.Index(fields=["merchant", "-placed_at"]),
            models.Index(fields=["merchant", "status"]),
            models.Index(fields=["pay_by"], condition=models.Q(pay_by__isnull=False), name="awaiting_payment"),
        ]

    def __str__(self) -> str:
        return self.number

    @property
    def refundable(self) -> Decimal:
        """What has been paid and is neither given back nor kept as a fee."""
        return max(self.total - self.refunded - self.retained, ZERO) if self.paid_at else ZERO


class OrderLine(Line):
    order = models.ForeignKey(Order, models.CASCADE, related_name="lines", verbose_name=_("order"))

    class Meta:
        verbose_name = _("order line")
        verbose_name_plural = _("order lines")
        ordering = ["pk"]


class OrderEvent(MerchantOwned):
    order = models.ForeignKey(Order, models.CASCADE, related_name="events", verbose_name=_("order"))
    type = models.CharField(_("event"), max_length=20)  # a status, or tracking, changed or refund
    at = models.DateTimeField(_("time"), default=timezone.now)
    actor = models.CharField(_("who"), max_length=200, blank=True)
    detail = EncryptedText(_("detail"), blank=True)  # a carrier's line may name the doorstep
    key = models.CharField(max_length=64, blank=True, editable=False)  # the Idempotency-Key's fingerprint
    digest = models.CharField(max_length=64, blank=True, editable=False)  # of the request that carried the key

    class Meta:
        verbose_name = _("order event")
        verbose_name_plural = _("order events")
        ordering = ["at", "pk"]
        constraints = [
            models.UniqueConstraint(fields=["merchant", "key"], condition=~models.Q(key=""), name="one_event_per_key")
        ]

    def __str__(self) -> str:
        return self.type
