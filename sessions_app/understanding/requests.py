"""Splits an utterance that holds two requests, and leaves one request whole however many clauses it has."""

import re
from dataclasses import dataclass
from functools import cache

from sessions_app.understanding.classifier import MAX_TEXT, Guess, skim
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml

MAX_REQUESTS = 3
MAX_CLAUSES = 12
# The confidence that both sides need, by what parts them.
NEEDED = {"another": 0.45, "then": 0.5, "pause": 0.6}
_EDGES = " ,，。.;；、\n"

# Clauses within one family usually tell one story: 东西坏了，我要退货.
_SHOPPING = {Intent.RECOMMEND, Intent.COMPARE, Intent.PRODUCT_QUESTION, Intent.CHECKOUT}
_AFTER_SALES = {Intent.ORDER, Intent.LOGISTICS, Intent.REFUND, Intent.PAYMENT, Intent.HUMAN}
_NO_REQUEST = {Intent.CHITCHAT, Intent.OUT_OF_SCOPE, Intent.UNCLEAR}
_DETAILS = {Topic.REFINE, Topic.NO_PREFERENCE, Topic.SELECT, Topic.COMPLAINT}
_SHOP_QUESTIONS = {Topic.OFFERS, Topic.SHIPPING_POLICY, Topic.RETURN_POLICY, Topic.POLICY, Topic.PAYMENT_METHODS}
_ENQUIRIES = {Topic.PARCEL_WHERE, Topic.ORDER_STATUS, Topic.ORDER_LIST, Topic.REFUND_STATUS, Topic.PAYMENT_STATUS}


@dataclass(frozen=True, slots=True)
class _Cut:
    start: int
    end: int
    kind: str


def split(text: str, language: Language) -> list[str]:
    """The requests in the order said, in the shopper's own words. One request comes back as `[text]`."""
    cuts = _cuts(text, language) if len(text) <= MAX_TEXT else []
    if not cuts or len(cuts) > MAX_CLAUSES:
        return [text]
    parts: list[str] = []
    start = 0
    for cut, following in zip(cuts, [*cuts[1:], None], strict=True):
        left = text[start : cut.start].strip(_EDGES)
        clause = text[cut.end : following.start if following else None].strip(_EDGES)
        if len(parts) < MAX_REQUESTS - 1 and _are_two(left, clause, cut.kind, language):
            parts.append(left)
            start = cut.end
    return [*parts, text[start:].strip(_EDGES)] if parts else [text]


def _cuts(text: str, language: Language) -> list[_Cut]:
    """Where a request might end. Neighbouring marks, as in "，另外，", are one cut of the strongest kind."""
    cuts: list[_Cut] = []
    for match in _rules(language)["cut"].finditer(text):
        cut = _Cut(*match.span(), str(match.lastgroup))
        if cuts and not text[cuts[-1].end : cut.start].strip():
            last = cuts.pop()
            cut = _Cut(last.start, cut.end, min(last.kind, cut.kind, key=NEEDED.__getitem__))
        cuts.append(cut)
    return [cut for cut in cuts if cut.start and text[cut.end :].strip()]


def _are_two(left: str, right: str, kind: str, language: Language) -> bool:
    rules = _rules(language)
    if rules["leaning"].search(left) or (kind == "pause" and rules["leaning"].search(right)):
        return False
    # A long description of one product is full of clauses that look like other topics, but ask for nothing.
    unasked = kind == "pause" and not rules["asking"].search(left)
    if not rules["asking"].search(right) or (unasked and not rules["asking"].match(right)):
        return False
    first, second = skim(left, language), skim(right, language)
    if unasked and not (first.topic is Topic.FIND_PRODUCT and second.topic in _SHOP_QUESTIONS):
        return False
    if any(guess.intent in _NO_REQUEST or _certainty(guess) < NEEDED[kind] for guess in (first, second)):
        return False
    if second.topic in _DETAILS or first.topic is Topic.COMPLAINT:
        return False
    if first.topic is Topic.FIND_PRODUCT and second.intent is Intent.PRODUCT_QUESTION:
        return False
    if kind == "another":
        return True
    if kind == "then" and second.intent is Intent.CHECKOUT:
        return True
    return _are_unrelated(first.topic, second.topic)


def _certainty(guess: Guess) -> float:
    """Whether "where is my order" is about the order or its parcel makes no difference here."""
    if guess.intent in _AFTER_SALES:
        return max(guess.confidence, sum(share for topic, share in guess.ranked if topic.intent in _AFTER_SALES))
    return guess.confidence


def _are_unrelated(first: Topic, second: Topic) -> bool:
    topics, intents = {first, second}, {first.intent, second.intent}
    if len(topics) == 1:
        return False
    if topics <= _SHOP_QUESTIONS or intents == {Intent.PRODUCT_QUESTION}:
        return True
    if len(intents) == 1 or intents <= _SHOPPING or intents <= _AFTER_SALES or Intent.HUMAN in intents:
        return False
    if Topic.HAGGLE in topics or (Intent.FLIGHT in intents and not topics & _SHOP_QUESTIONS):
        return False
    if intents & _AFTER_SALES and not topics & {Topic.PAYMENT_METHODS}:
        # The story of a purchase names products, sizes and rules without asking about them.
        if topics & _ENQUIRIES:
            return bool(topics & {Topic.FIND_PRODUCT, Topic.OFFERS, Topic.POLICY, Topic.RETURN_POLICY})
        return second is Topic.FIND_PRODUCT
    return True


@cache
def _rules(language: Language) -> dict[str, re.Pattern[str]]:
    rules = read_yaml("sessions_app.understanding", f"rules/{language}/requests.yaml")
    cuts = "|".join(f"(?P<{kind}>{rules[kind]})" for kind in NEEDED)
    sources = {"cut": cuts, "leaning": rules["leaning"], "asking": rules["asking"]}
    return {name: re.compile(source, re.IGNORECASE) for name, source in sources.items()}
