"""Facts and episodes, the passages by which they are recalled, and the marks that keep them from being learnt twice."""

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from pgvector.django import HalfVectorField

from sessions_app.models import Conversation
from voiceshop.models import Customer, MerchantOwned
from voiceshop.models.fields import EncryptedJson, EncryptedText


class Kind(models.TextChoices):
    SIZE = "size", _("Size")
    BRAND = "brand", _("Brand")
    COLOUR = "colour", _("Colour")
    TASTE = "taste", _("Taste")
    BUDGET = "budget", _("Budget")
    USE = "use", _("Use")
    ALLERGY = "allergy", _("Allergy")
    OWNED = "owned", _("Owns")
    PROBLEM = "problem", _("Open problem")
    AIRLINE = "airline", _("Airline")
    CABIN = "cabin", _("Cabin")
    TRAIT = "trait", _("Trait")
    NAME = "name", _("Name")
    NOTE = "note", _("Note")
    EPISODE = "episode", _("Conversation")
    DIGEST = "digest", _("Older conversations")


STORIES = (Kind.EPISODE, Kind.DIGEST)  # every other kind is a fact


class Source(models.TextChoices):
    SAID = "said", _("The shopper's words")
    AGENT = "agent", _("The shopper's words, read by an agent")
    SEARCH = "search", _("A request")
    ORDER = "order", _("An order or ticket")


class Memory(MerchantOwned):
    customer = models.ForeignKey(Customer, models.CASCADE, related_name="memories", verbose_name=_("customer"))
    kind = models.CharField(_("kind"), max_length=10, choices=Kind)
    # A fingerprint of what it is about. It is not unique, since a guest's rows may join an account's; the newest holds.
    key = models.CharField(max_length=64, editable=False)
    text = EncryptedText(_("memory"))
    data = EncryptedJson(default=dict, editable=False)
    source = models.CharField(_("source"), max_length=10, choices=Source, default=Source.SAID)
    conversation = models.ForeignKey(Conversation, models.SET_NULL, null=True, related_name="+", editable=False)
    turn = models.PositiveIntegerField(_("turn"), null=True, editable=False)
    at = models.DateTimeField(_("date"), default=timezone.now)

    class Meta:
        verbose_name = _("memory")
        verbose_name_plural = _("memories")
        indexes = [
            models.Index(fields=["customer", "-at"], condition=~models.Q(kind__in=STORIES), name="facts_of_customer"),
            models.Index(fields=["merchant", "at"]),
        ]

    def __str__(self) -> str:
        return str(self.text)


class Passage(MerchantOwned):
    """A fact's text, or one thing said in an episode, as recall reads it. It holds no words, only keyed hashes."""

    customer = models.ForeignKey(Customer, models.CASCADE, related_name="+")
    memory = models.ForeignKey(Memory, models.CASCADE, related_name="passages")
    position = models.PositiveIntegerField(default=0)  # in `memory.data["said"]`
    day = models.IntegerField()  # an ordinal date, in the merchant's time zone
    terms = models.BinaryField()
    vector = HalfVectorField(null=True)
    embedded_by = models.CharField(max_length=200, blank=True)

    class Meta:
        indexes = [models.Index(fields=["embedded_by"])]

    def __str__(self) -> str:
        return f"{self.memory_id}/{self.position}"


class Forgotten(MerchantOwned):
    """Nothing said or bought before `at` may teach this again."""

    customer = models.ForeignKey(Customer, models.CASCADE, related_name="+")
    key = models.CharField(max_length=64)  # a memory's key, a kind, or "*" for everything
    at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.key


class Distilled(MerchantOwned):
    """How far a conversation has been read."""

    conversation = models.OneToOneField(Conversation, models.CASCADE, primary_key=True, related_name="distilled")
    turns = models.PositiveIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.turns)
