"""Where a merchant's staff want to be told things, and what is waiting to be sent there."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voiceshop.models.fields import EncryptedText
from voiceshop.models.merchant import MerchantOwned


class StaffChannel(MerchantOwned):
    """Check an address with `accounts.notice_targets.check_address` before saving it."""

    name = models.CharField(_("name"), max_length=100)
    address = EncryptedText(
        _("address"),
        max_length=1000,
        help_text=_("An email address, or the webhook address of a WeCom, DingTalk, Feishu or Slack bot."),
    )
    on_order = models.BooleanField(_("new orders"), default=True)
    on_refund = models.BooleanField(_("refunds and tickets"), default=True)
    on_handoff = models.BooleanField(_("shoppers who ask for a person"), default=True)
    on_feed = models.BooleanField(_("failed product feeds"), default=True)
    active = models.BooleanField(_("active"), default=True)
    error = models.TextField(_("last error"), blank=True, editable=False)

    class Meta:
        verbose_name = _("staff notification")
        verbose_name_plural = _("staff notifications")

    def __str__(self) -> str:
        return self.name


class StaffNotice(MerchantOwned):
    """It is deleted once it has been sent, or given up on."""

    channel = models.ForeignKey(StaffChannel, models.CASCADE, related_name="notices")
    text = EncryptedText()
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
