"""A call for a person."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders.aftersales.models import Ticket
from sessions_app.models import Conversation
from voiceshop.models import MerchantOwned, User


class Handoff(MerchantOwned):
    class Reason(models.TextChoices):
        REQUEST = "request", _("Asked for a person")
        ANGER = "anger", _("Upset")
        FAILURE = "failure", _("The assistant could not help")
        LIMIT = "limit", _("Above the order limit")

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="handoffs")
    ticket = models.ForeignKey(Ticket, models.CASCADE, related_name="+", verbose_name=_("ticket"))
    reason = models.CharField(_("reason"), max_length=30, choices=Reason)
    operator = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", verbose_name=_("operator"))
    opened_at = models.DateTimeField(_("opened"), default=timezone.now)
    operator_active_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(_("closed"), null=True)
    # The number of the first staff reply since the shopper last spoke; they may have left before it came.
    unseen_from = models.PositiveIntegerField(null=True)

    class Meta:
        verbose_name = _("hand-off")
        verbose_name_plural = _("inbox")
        constraints = [
            models.UniqueConstraint(
                fields=["conversation"], condition=models.Q(closed_at=None), name="one_open_handoff"
            )
        ]

    def __str__(self) -> str:
        return str(self.conversation_id)[:8]
