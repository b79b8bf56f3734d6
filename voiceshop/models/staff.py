"""The people and programs that act for a merchant."""

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _

from voiceshop.models.merchant import Merchant, MerchantOwned


class Role(models.TextChoices):
    OWNER = "owner", _("Owner")
    OPERATOR = "operator", _("Operator")
    SUPPORT = "support", _("Support")
    VIEWER = "viewer", _("View only")


class User(AbstractUser):
    """Staff of one merchant, or a superuser, who runs the platform and sees every merchant."""

    merchant = models.ForeignKey(
        Merchant, models.CASCADE, null=True, blank=True, related_name="staff", verbose_name=_("merchant")
    )
    role = models.CharField(_("role"), max_length=10, choices=Role, default=Role.VIEWER)


class ApiToken(MerchantOwned):
    """Only a hash is kept: the token itself is shown once."""

    name = models.CharField(_("name"), max_length=100, blank=True)
    digest = models.CharField(max_length=64, unique=True, editable=False)
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    expires_at = models.DateTimeField(_("expires"))
    revoked = models.BooleanField(_("revoked"), default=False)

    class Meta:
        verbose_name = _("API token")
        verbose_name_plural = _("API tokens")

    def __str__(self) -> str:
        return self.name or f"#{self.pk}"
