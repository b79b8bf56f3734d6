"""What a merchant teaches the assistant about the way their shoppers talk."""

import re
from typing import Any
from uuid import uuid4

from django.db import models
from django.utils.translation import gettext_lazy as _

from voiceshop.accounts.merchants import revise
from voiceshop.models import Merchant, MerchantOwned


def listed(text: str) -> list[str]:
    return [part.strip() for part in re.split(r"[,，、;；\n]", text) if part.strip()]


def revise_shop(merchant: Merchant) -> None:
    """Drops what every process keeps for the shop, also for callers that go on using this instance."""
    revise(merchant.pk)
    merchant.revision = uuid4()


class Cached(MerchantOwned):
    """A row that processes keep in memory. After a bulk update or delete, call `revise_shop`."""

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        revise_shop(self.merchant)

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        deleted = super().delete(*args, **kwargs)
        revise_shop(self.merchant)
        return deleted


class Synonym(Cached):
    said = models.CharField(_("shoppers say"), max_length=200, help_text=_("One or more words, separated by commas."))
    means = models.CharField(_("the catalog says"), max_length=100)

    class Meta:
        verbose_name = _("synonym")
        verbose_name_plural = _("synonyms")

    def __str__(self) -> str:
        return f"{self.said} → {self.means}"


class ClarifyingRule(Cached):
    about = models.CharField(
        _("when shoppers ask for"), max_length=200, help_text=_("Categories or words, separated by commas.")
    )
    question = models.CharField(_("question"), max_length=200)
    attribute = models.CharField(
        _("option or attribute"), max_length=100, blank=True, help_text=_("Not asked when this is already known.")
    )
    choices = models.CharField(_("answers to offer"), max_length=300, blank=True, help_text=_("Separated by commas."))
    position = models.PositiveIntegerField(_("position"), default=0)

    class Meta:
        verbose_name = _("clarifying rule")
        verbose_name_plural = _("clarifying rules")
        ordering = ["position", "pk"]

    def __str__(self) -> str:
        return self.question

    @property
    def triggers(self) -> list[str]:
        return listed(self.about)

    @property
    def answers(self) -> list[str]:
        return listed(self.choices)
