"""Holds found products against the words that described the thing: 滚筒, "cordless", "for winter"."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from catalog.language import chinese
from catalog.language.phrases import key
from catalog.language.synonyms import Thesaurus
from catalog.models import Curation
from catalog.search import Hit
from catalog.search.fit import leaves_thing_open, serves_purpose
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.understanding import facts
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import spot
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold, has_han

FEW = 2  # more describing words than this in one breath are weighed together, and none excludes
NEARLY_BEST = 0.1  # of a cosine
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
    attributes, options = hit.product.attributes, hit.listing.options
    values = [*attributes, *attributes.values(), *(value for values in options.values() for value in values)]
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


def _for_purpose(hits: Sequence[Hit], wanted: set[str], least: float) -> list[Hit]:
    """With no thing named, one word in common proves little, so meaning leads and only the best few stay."""

    def aptness(hit: Hit) -> float:
        told = facts.shared(wanted, f"{hit.product.title} {facts.description(hit.product)}") / max(len(wanted), 2)
        return (least if hit.similarity is None else hit.similarity) + PURPOSE_BONUS * told

    apt = {hit.product.pk: aptness(hit) for hit in hits}
    floor = max(least, max(apt.values(), default=0) - NEARLY_BEST)
    kept = [hit for hit in hits if apt[hit.product.pk] >= floor]
    return sorted(kept, key=lambda hit: (hit.product.curation != Curation.PIN, -apt[hit.product.pk]))


def sifted(need: Need, hits: Sequence[Hit], language: Language, thesaurus: Thesaurus) -> list[Hit]:
    """A word that products are named by excludes the others. Words found only in their copy move them up."""
    if need.detailed:
        return list(hits)
    hits = _consistent(need, hits, language)
    purpose = set() if need.label or need.brands else wanted_terms(need, language)
    if (need.text.isascii() and len(purpose) > 1) or (purpose and leaves_thing_open(need.text)):
        return _for_purpose(hits, purpose, serves_purpose(need.text))
    # Headphones come before the earbuds that are filed under them.
    called = need.thing if need.thing.isascii() else ""
    bonus = {h.product.pk: PURPOSE_BONUS * bool(called and _has(_searchable(h.product.title), called)) for h in hits}
    for word in reversed(need.qualities):
        having, named = _with(word, hits, thesaurus)
        # There are too many ways to say "for winter" for its absence to mean anything.
        sided = any(_has(_searchable(word), side) for sides, _ in _opposites(language) for side in sides)
        named = named or bool(having and cues(language, "needs")["firm"].fullmatch(word))
        hits = having if named and len(word) > 1 and not sided and len(need.latest) <= FEW else hits
        for hit in having:
            bonus[hit.product.pk] += PURPOSE_BONUS * (1 + 2 * named) / max(1, len(need.latest))
    if wanted := wanted_terms(need, language):
        for hit in hits:
            copy = " ".join([*map(str, hit.product.attributes.values()), *facts.praise(hit.product, language)])
            bonus[hit.product.pk] += PURPOSE_BONUS * facts.shared(wanted, copy) / len(wanted)
    hits = sorted(hits, key=lambda hit: (hit.product.curation != Curation.PIN, -hit.score - bonus[hit.product.pk]))
    return _by_measure(need.words[-1], hits, language) if need.words else hits


def _by_measure(said: str, hits: list[Hit], language: Language) -> list[Hit]:
    """For 轻一点的 or "a longer battery life", by the figures of those products that give one."""
    for aspect in facts.aspects(said, language) if cues(language, "needs")["comparative"].search(said) else ():
        sign = 1 if aspect.less.search(said) else -1 if aspect.more.search(said) else 0
        figures = {}
        for hit in hits if sign else ():
            values = (v for name, v in facts.specifications(hit.product, language).items() if aspect.named.search(name))
            if measure := facts.magnitude(next(values, ""), language):
                figures[hit.product.pk] = sign * measure[0]
        if len(figures) > 1:
            return sorted(hits, key=lambda hit: figures.get(hit.product.pk, math.inf))
    return hits


def wanted_terms(need: Need, language: Language) -> set[str]:
    return _terms(" , ".join(need.words), language) - facts.terms(need.label)


_terms = lru_cache(maxsize=256)(facts.topic_terms)


def named_by(hit: Hit, words: Sequence[str]) -> bool:
    return all(_has(_name(hit), word) for word in words)


def missing(need: Need, hits: Sequence[Hit], thesaurus: Thesaurus) -> list[str]:
    """The describing words that no product found has: the latest, or earlier ones that a new condition has cost."""
    said = need.latest or (need.qualities if len(need.qualities) <= FEW else [])
    return [] if need.detailed else [word for word in said if not _with(word, hits, thesaurus)[0]]


def _is_loose(word: str, hits: Sequence[Hit], language: Language) -> bool:
    """A manner of speaking, such as "sturdy" or 炒菜, which a fitting product need not repeat."""
    rules = cues(language, "needs")
    if rules["opinion"].fullmatch(word) or (rules["not_noun"].fullmatch(word) and not rules["firm"].fullmatch(word)):
        return True
    if word.isascii():
        # Where the spelling was corrected, the search has matched a word that was not said.
        return any(OSA.distance(word, other) < 3 for hit in hits for other in hit.matched if len(other) > 3)
    tags = {part.tag for part in chinese.split(word)}
    return len(word) < 2 or not ("N" in tags or (tags & set("nxjb") and word[0] not in _name(hits[0])))


def worth_admitting(words: Sequence[str], hits: Sequence[Hit], language: Language) -> list[str]:
    """The name of a measure, as in "more storage", orders the products and is no word that they lack."""
    measures = {word for word in words if facts.is_measure(word, language)}
    firm = cues(language, "needs")["firm"].fullmatch
    return [word for word in words if (firm(word) or word not in measures) and not _is_loose(word, hits, language)]
