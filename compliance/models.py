"""Word lists, and the record of what they caught."""

from typing import Any

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voiceshop.accounts.merchants import revise
from voiceshop.models import MerchantOwned


class Action(models.TextChoices):
    BLOCK = "block", _("Block the sentence")
    REPLACE = "replace", _("Replace the word")
    FLAG = "flag", _("Only record it")


class Word(models.Model):
    """After a bulk write, which skips `save` and `delete`, call `accounts.merchants.revise`."""

    word = models.CharField(_("word"), max_length=100)
    action = models.CharField(_("action"), max_length=10, choices=Action, default=Action.BLOCK)
    replacement = models.CharField(_("replacement"), max_length=100, blank=True)
    updated_at = models.DateTimeField(_("updated"), auto_now=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.word

    def save(self, *args: Any, **kwargs: Any) -> None:
        super().save(*args, **kwargs)
        revise(getattr(self, "merchant_id", None))

    def delete(self, *args: Any, **kwargs: Any) -> tuple[int, dict[str, int]]:
        deleted = super().delete(*args, **kwargs)
        revise(getattr(self, "merchant_id", None))
        return deleted


class PlatformWord(Word):
    class Meta:
        verbose_name = _("platform word")
        verbose_name_plural = _("platform words")
        constraints = [models.UniqueConstraint(fields=["word"], name="one_platform_word")]


class ShopWord(MerchantOwned, Word):
    class Meta:
        verbose_name = _("sensitive word")
        verbose_name_plural = _("sensitive words")
        constraints = [models.UniqueConstraint(fields=["merchant", "word"], name="one_shop_word")]


class Hit(MerchantOwned):
    at = models.DateTimeField(_("time"), default=timezone.now)
    word = models.CharField(_("word"), max_length=100)
    action = models.CharField(_("action"), max_length=10, choices=Action)
    rule = models.CharField(_("rule"), max_length=20)
    conversation_id = models.UUIDField(_("conversation"), null=True)

    class Meta:
        verbose_name = _("compliance hit")
        verbose_name_plural = _("compliance hits")

    def __str__(self) -> str:
        return self.word
