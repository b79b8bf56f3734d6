"""A shop, and the base of everything that belongs to one."""

import re
from decimal import Decimal
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeVar, cast
from uuid import uuid4
from zoneinfo import ZoneInfo, available_timezones

from babel.numbers import is_currency
from django.core.exceptions import ValidationError
from django.core.validators import MinValueValidator
from django.db import models
from django.utils.translation import gettext_lazy as _
from django_scopes import ScopedManager

from voiceshop.core.language import Language
from voiceshop.models.fields import MONEY

ORIGIN = re.compile(r"https?://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", re.IGNORECASE)


def validate_currency(code: str) -> None:
    if not is_currency(code):
        raise ValidationError(_("Use a three-letter currency code, such as CNY or USD."))


def validate_time_zone(name: str) -> None:
    if name not in available_timezones():
        raise ValidationError(_("Use a time zone name, such as Asia/Shanghai."))


def validate_origins(text: str) -> None:
    if not all(ORIGIN.fullmatch(origin) for origin in text.split()):
        raise ValidationError(_("Give one site per line, with no path: https://shop.example"))


class Merchant(models.Model):
    class Tone(models.TextChoices):
        FRIENDLY = "friendly", _("Friendly")
        PROFESSIONAL = "professional", _("Professional")
        LIVELY = "lively", _("Lively")

    slug = models.SlugField(_("short name"), unique=True)
    name = models.CharField(_("name"), max_length=100)
    language = models.CharField(_("language"), max_length=2, choices=[("zh", "中文"), ("en", "English")])
    currency = models.CharField(_("currency"), max_length=3, validators=[validate_currency])
    time_zone = models.CharField(_("time zone"), max_length=64, default="UTC", validators=[validate_time_zone])
    active = models.BooleanField(_("open"), default=True)
    is_demo = models.BooleanField(_("demo data"), default=False)

    assistant_name = models.CharField(_("assistant's name"), max_length=30, blank=True)
    tone = models.CharField(_("tone"), max_length=20, choices=Tone, default=Tone.FRIENDLY)
    voice = models.CharField(_("voice"), max_length=60, blank=True, help_text=_("Empty for the default voice."))
    review_panel = models.BooleanField(_("review panel"), default=False)
    daily_model_budget = models.DecimalField(
        _("daily spending cap for models"), **MONEY, default=Decimal(20), validators=[MinValueValidator(0)]
    )

    allowed_origins = models.TextField(
        _("sites that may embed the assistant"), blank=True, validators=[validate_origins]
    )
    retention_days = models.PositiveIntegerField(
        _("days to keep conversations and memories"), default=365, validators=[MinValueValidator(1)]
    )
    created_at = models.DateTimeField(_("created"), auto_now_add=True)
    # Every turn reads this row, so a new value tells all processes at once that what they keep for the shop is stale.
    revision = models.UUIDField(default=uuid4, editable=False)

    class Meta:
        verbose_name = _("merchant")
        verbose_name_plural = _("merchants")

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.revision = uuid4()
        super().save(*args, **kwargs)

    @property
    def speaks(self) -> Language:
        return cast(Language, self.language)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    @property
    def origins(self) -> list[str]:
        return [origin.lower().rstrip("/") for origin in self.allowed_origins.split()]


M = TypeVar("M", bound=models.Model)

if TYPE_CHECKING:
    from django.db.models import Manager as Scoped
else:
    Scoped = type(ScopedManager(merchant="merchant"))


class MerchantManager(Scoped[M]):
    """django-scopes' manager, as a named class that mypy can follow into related managers."""


class MerchantOwned(models.Model):
    """Querying `objects` outside `accounts.scope.merchant_scope` raises; inside, only that merchant's rows exist."""

    merchant = models.ForeignKey(Merchant, models.CASCADE, related_name="+", verbose_name=_("merchant"))

    objects: ClassVar[MerchantManager[Self]] = MerchantManager()

    class Meta:
        abstract = True
