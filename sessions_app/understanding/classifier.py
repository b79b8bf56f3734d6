"""Guesses what a shopper wants from the words of one turn, and says how far the guess can be trusted."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.learning import store
from sessions_app.understanding.learning.features import features, tokens
from sessions_app.understanding.learning.model import ALL_INTENTS, ALL_TOPICS, MEMBERSHIP, Floats
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.text import has_han, simplified
from voiceshop.engines.embedding import local_embedder

MAX_TEXT = 500  # characters read
SURE_FROM = 0.3
# These act at once, with no consent step to catch a misunderstanding, so they need better odds.
SURE_TO_ACT_FROM = 0.5
ACTING = frozenset(
    {
        Topic.CART_EMPTY,
        Topic.FORGET,
        Topic.HUMAN,
        Topic.COMPLAINT,
        Topic.PARCEL_LOST,
        Topic.PARCEL_DAMAGED,
        Topic.PARCEL_MISDELIVERED,
    }
)
RANKED = 8


@dataclass(frozen=True, slots=True)
class Guess:
    intent: Intent
    topic: Topic  # the likeliest topic of that intent
    confidence: float  # the probability that the intent is right
    sure: bool
    ranked: tuple[tuple[Topic, float], ...]  # the likeliest topics of any intent, with their probabilities


def classify(text: str, language: Language) -> Guess:
    """Blocks for one embedding, which a search for the same text then finds in the embedder's cache."""
    return _classify(text[:MAX_TEXT], language, by_meaning=True)


def skim(text: str, language: Language) -> Guess:
    """A rougher guess from n-grams alone, cheap enough to make for every clause."""
    return _classify(text[:MAX_TEXT], language, by_meaning=False)


def warm(*languages: Language) -> None:
    """Loads the models, training any that the cache lacks. All languages unless some are named."""
    for language in languages or LANGUAGES:
        store.model(language)
        classify("你好" if language == "zh" else "hello", language)


@lru_cache(1024)  # short answers recur
def _classify(text: str, language: Language, *, by_meaning: bool) -> Guess:
    words = tokens(text)
    if not words:
        return Guess(Intent.UNCLEAR, Topic.UNCLEAR, 1.0, True, ((Topic.UNCLEAR, 1.0),))
    language = _written_in(words, language)
    vector = local_embedder().queries([simplified(text)])[0] if by_meaning else None
    return _guess(store.model(language).probabilities(features(text, language), vector))


def _written_in(words: list[str], shop_language: Language) -> Language:
    """Shoppers do not always use the shop's language. A word or two in Latin letters is usually a product's name."""
    if any(map(has_han, words)):
        return "zh"
    return "en" if sum(word.isalpha() for word in words) > 2 else shop_language


def _guess(by_topic: Floats) -> Guess:
    by_intent = by_topic @ MEMBERSHIP
    best = int(by_intent.argmax())
    topic = ALL_TOPICS[int((by_topic * MEMBERSHIP[:, best]).argmax())]
    ranked = tuple((ALL_TOPICS[place], float(by_topic[place])) for place in np.argsort(-by_topic)[:RANKED])
    confidence = min(1.0, float(by_intent[best]))
    sure = confidence >= (SURE_TO_ACT_FROM if topic in ACTING else SURE_FROM)
    return Guess(ALL_INTENTS[best], topic, confidence, sure, ranked)
