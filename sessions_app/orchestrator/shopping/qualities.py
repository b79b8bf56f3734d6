"""Holds found products against the words that described the thing: 滚筒, "cordless", "for winter"."""

from collections.abc import Sequence
from functools import cache, lru_cache

from catalog.language.phrases import key
from catalog.language.synonyms import Thesaurus
from catalog.models import Curation
from catalog.search import Hit
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.understanding import facts
from sessions_app.understanding.spotting import spot
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold, has_han

READ = 600  # characters of a description
PURPOSE_BONUS = 0.3  # for a product whose copy has every term of what it is wanted for


@lru_cache(maxsize=4096)
def _searchable(text: str) -> str:
    folded = fold(text)
    return folded if has_han(folded) else f" {' '.join(key(folded))} "


def _name(hit: Hit) -> str:
    product = hit.product
    return _searchable(f"{product.brand} ; {product.title} ; {product.category}")


def _copy(hit: Hit) -> str:
    values = [*hit.product.attributes.values(), *(v for values in hit.listing.options.values() for v in values)]
    return _searchable(" ; ".join([*map(str, values), hit.product.description[:READ]]))


def _has(text: str, word: str) -> bool:
    return word in text if has_han(word) or has_han(text) else _searchable(word) in text


@cache
def _opposites(language: Language) -> list[tuple[list[str], list[str]]]:
    rows = read_yaml("sessions_app.understanding", f"rules/{language}/facts.yaml")["opposites"]
    pairs = [(first.split(), second.split()) for first, second in rows]
    return pairs + [(second, first) for first, second in pairs]


def _consistent(need: Need, hits: Sequence[Hit], language: Language) -> Sequence[Hit]:
    """A summer quilt is no answer to a request for a winter one."""
    said = _searchable(need.text)
    for wanted, opposite in _opposites(language):
        if any(_has(said, word) for word in wanted) and not any(_has(said, word) for word in opposite):
            against = [hit for hit in hits if any(_has(_name(hit), word) for word in opposite)]
            against = [hit for hit in against if not any(_has(_name(hit), word) for word in wanted)]
            hits = [hit for hit in hits if not any(hit is other for other in against)] or hits
    return hits


def _with(word: str, hits: Sequence[Hit], thesaurus: Thesaurus) -> tuple[list[Hit], bool]:
    """The products that have the word, and whether any has it in its name."""
    forms = [word, *thesaurus.other_words_for(word)]
    named = [any(_has(_name(hit), form) for form in forms) for hit in hits]
    if not any(named) and has_han(word):
        named = [spot(word, _name(hit)) is not None for hit in hits]
    having = [h for h, yes in zip(hits, named, strict=True) if yes or any(_has(_copy(h), form) for form in forms)]
    return having, any(named)


def sifted(need: Need, hits: Sequence[Hit], language: Language, thesaurus: Thesaurus) -> list[Hit]:
    """A word that products are named by excludes the others. Words found only in their copy move them up."""
    if need.detailed:
        return list(hits)
    hits = _consistent(need, hits, language)
    bonus = dict.fromkeys((hit.product.pk for hit in hits), 0.0)
    for word in reversed(need.qualities):
        having, named = _with(word, hits, thesaurus)
        hits = having if named else hits
        for hit in having:
            bonus[hit.product.pk] += PURPOSE_BONUS
    if wanted := wanted_terms(need, language):
        for hit in hits:
            copy = " ".join([*map(str, hit.product.attributes.values()), *facts.praise(hit.product, language)])
            bonus[hit.product.pk] += PURPOSE_BONUS * facts.shared(wanted, copy) / len(wanted)
    if not any(bonus.values()):
        return list(hits)
    return sorted(hits, key=lambda hit: (hit.product.curation != Curation.PIN, -hit.score - bonus[hit.product.pk]))


def wanted_terms(need: Need, language: Language) -> set[str]:
    return _terms(" , ".join(need.words), language) - facts.terms(need.label)


_terms = lru_cache(maxsize=256)(facts.topic_terms)


def unmet(need: Need, hits: Sequence[Hit], thesaurus: Thesaurus) -> list[str]:
    """The latest describing words, if no product found has any of them."""
    words = [] if need.detailed else need.latest
    if any(_with(word, hits, thesaurus)[0] for word in words):
        return []
    # Where the spelling was corrected, the search has matched a word that was not said.
    corrected = any(word not in need.text for hit in hits for word in hit.matched)
    return [] if corrected else words
