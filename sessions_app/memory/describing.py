"""Puts a fact into the shop's words."""

from decimal import Decimal

from sessions_app import wording
from sessions_app.memory.facts import OPINIONS, Fact
from sessions_app.memory.models import Kind, Source
from voiceshop.core.money import in_words
from voiceshop.models import Merchant


def describe(fact: Fact, merchant: Merchant, source: Source = Source.SAID) -> str:
    language, name, subject, value = merchant.speaks, str(fact.kind), fact.subject, fact.said
    if fact.kind in OPINIONS and not (fact.kind == Kind.AIRLINE and fact.liked):
        name = "like" if fact.liked else "dislike"
    elif fact.kind == Kind.SIZE:
        subject = wording.say(language, f"memory.family.{subject}")
    elif fact.kind == Kind.BUDGET:
        name, value = "budget_for" if subject else name, in_words(Decimal(value), merchant.currency, language)
    elif fact.kind == Kind.OWNED and source == Source.ORDER:
        name = "bought"
    return wording.say(language, f"memory.fact.{name}", subject=subject, value=value)


def joined(texts: list[str], merchant: Merchant) -> str:
    return wording.say(merchant.speaks, "memory.separator").join(texts)
