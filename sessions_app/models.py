"""Conversations, their turns, and what shoppers asked for in vain."""

from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from voiceshop.models import Customer, MerchantOwned
from voiceshop.models.fields import EncryptedJson, EncryptedText


class Conversation(MerchantOwned):
    class Mode(models.TextChoices):
        ASSISTANT = "assistant", _("Assistant")
        WAITING = "waiting", _("Waiting for a person")
        STAFF = "staff", _("With a person")

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    customer = models.ForeignKey(Customer, models.CASCADE, related_name="conversations", verbose_name=_("customer"))
    started_at = models.DateTimeField(_("started"), default=timezone.now)
    active_at = models.DateTimeField(_("last turn"), default=timezone.now)
    ended_at = models.DateTimeField(_("ended"), null=True, blank=True)  # a later turn opens it again
    mode = models.CharField(_("answered by"), max_length=10, choices=Mode, default=Mode.ASSISTANT)
    converted = models.BooleanField(_("led to an order"), default=False)
    turn_count = models.PositiveIntegerField(_("turns"), default=0)
    state = EncryptedJson(default=dict, editable=False)
    # Raised by every change that makes a decision taken before it stale.
    version = models.PositiveIntegerField(default=0, editable=False)

    class Meta:
        verbose_name = _("conversation")
        verbose_name_plural = _("conversations")
        indexes = [models.Index(fields=["merchant", "-started_at"])]

    def __str__(self) -> str:
        return str(self.id)[:8]


class TurnRecord(MerchantOwned):
    """What the shopper said and what was answered."""

    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="turns", db_index=False)
    number = models.PositiveIntegerField(_("turn"))
    at = models.DateTimeField(_("time"), default=timezone.now)
    channel = models.CharField(_("channel"), max_length=10)  # voice, text, button, staff or import
    text = EncryptedText(_("shopper"), blank=True)
    reply = EncryptedText(_("reply"), blank=True)
    reply_heard = EncryptedText(_("heard before an interruption"), null=True, blank=True)  # None: all of it
    private = models.BooleanField(default=False)  # holds an address or document: not for prompts or memory
    intent = models.CharField(_("intent"), max_length=20, blank=True)
    topic = models.CharField(_("topic"), max_length=30, blank=True)
    confidence = models.FloatField(_("confidence"), null=True, blank=True)
    result = EncryptedJson(default=dict, editable=False)
    timings = models.JSONField(_("milliseconds per stage"), default=dict)
    latency_ms = models.FloatField(_("latency in ms"), default=0)
    usage = models.JSONField(_("model use"), default=dict)
    cost = models.DecimalField(_("model cost"), max_digits=12, decimal_places=6, default=0)

    class Meta:
        verbose_name = _("turn")
        verbose_name_plural = _("turns")
        constraints = [models.UniqueConstraint(fields=["conversation", "number"], name="one_turn_per_number")]
        indexes = [models.Index(fields=["merchant", "at"])]

    def __str__(self) -> str:
        return f"{self.number}"


class Gap(MerchantOwned):
    """A product that the shop does not sell, or a question that it could not answer."""

    class Kind(models.TextChoices):
        PRODUCT = "product", _("Not sold")
        QUESTION = "question", _("No answer")

    turn = models.ForeignKey(TurnRecord, models.CASCADE, related_name="+")
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    text = models.CharField(_("asked for"), max_length=200)
    at = models.DateTimeField(_("time"), default=timezone.now)

    class Meta:
        verbose_name = _("unmet request")
        verbose_name_plural = _("unmet requests")
        indexes = [models.Index(fields=["merchant", "kind", "at"])]

    def __str__(self) -> str:
        return self.text
