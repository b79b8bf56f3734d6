"""One search: recall by words and by meaning, judge, rank, and read the winners."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from catalog.index import postings as stored
from catalog.index.documents import code_term
from catalog.index.postings import Postings
from catalog.language import terms, things
from catalog.language.phrases import key
from catalog.language.ranking import idf
from catalog.language.requests import thing_named
from catalog.language.spelling import is_english
from catalog.listings import Listing, listings
from catalog.meaning import meaning_of
from catalog.models import Curation
from catalog.search.filters import Conditions, Filters
from catalog.search.fit import Judge
from catalog.search.hits import Candidate, Fit, Hit, Preference
from catalog.search.query import Query, parse
from catalog.search.recall import Recall
from catalog.vocabulary import vocabulary
from voiceshop.core.text import fold, pinyin
from voiceshop.models import Merchant

MAX_LIMIT = 100
POOL = 40  # candidates that are ranked, at least
ENOUGH_FITTING = 3  # with fewer than this, products near in meaning are recalled too
MEANING_WEIGHT = 0.5
FIT_SCORES = {Fit.NAMED: 0.1, Fit.DESCRIBED: 0.05, Fit.SIMILAR: 0.03, Fit.ACCESSORY: 0.0, Fit.UNRELATED: 0.0}
CURATION_SCORES: dict[str, float] = {Curation.PIN: 2.0, Curation.BOOST: 0.2}
ACCESSORY_FACTOR = 0.85
NOISE_SHARE, NOISE_SIMILARITY = 0.15, 0.45
NO_FILTERS = Filters()


@dataclass(frozen=True)
class _Judged:
    candidate: Candidate
    fit: Fit
    matched: tuple[str, ...]

    @property
    def is_noise(self) -> bool:
        """It shares only stray characters or letters with the request, and is far from it in meaning."""
        misspelt = self.candidate.title.isascii() and self.candidate.share >= NOISE_SHARE
        stray = all(len(word) == 1 for word in self.matched) and not misspelt
        return self.fit == Fit.UNRELATED and stray and (self.candidate.similarity or 0) < NOISE_SIMILARITY


def search(
    merchant: Merchant,
    text: str,
    filters: Filters = NO_FILTERS,
    *,
    limit: int = 20,
    wanted: str | None = None,
    only_fitting: bool = False,
    prefer: Preference | None = None,
    said: str = "",
) -> list[Hit]:
    """The best products for a request, which may be a whole sentence or empty.

    `wanted` names the thing that hits are judged against, in place of the noun found in `text`; empty means none.
    `said` is embedded in place of `text`: the shopper's exact words have usually been embedded already.
    """
    limit = min(limit, MAX_LIMIT)
    query = parse(text, vocabulary(merchant), wanted)
    demoting = {things.ACCESSORY, things.modifier_mark(query.thing)} if query.thing else set()
    postings = stored.read(merchant.pk, {*query.weights, *demoting})
    if not postings.documents or limit < 1:
        return []
    judge = Judge(query, misheard=any(not postings.count(pair) for pair in terms.pairs(query.thing[-2:])))
    scores, perfect = _scores(query, postings, set() if judge.accessories else demoting)
    meaning = meaning_of(said or text) if query.weights else None
    recall = Recall(Conditions(merchant.pk, filters), postings, scores, perfect, meaning)
    pool: dict[int, _Judged] = {}

    def consider(candidates: Iterable[Candidate]) -> None:
        for c in candidates:
            if c.product_id not in pool:
                matched = judge.matched("\n".join([c.title, c.brand, c.category, c.attributes]))
                pool[c.product_id] = _Judged(c, judge(c, matched), matched)

    consider(recall.by_words(max(POOL, 2 * limit), enough=limit))
    if postings.count(code_term(query.folded)) and pool:
        coded = max(pool.values(), key=lambda judged: judged.candidate.lexical)
        pool[coded.candidate.product_id] = replace(coded, fit=Fit.NAMED)
    elif judge.by_purpose or sum(judged.fit.offerable for judged in pool.values()) < min(limit, ENOUGH_FITTING):
        consider(recall.by_meaning(limit))
    if not query.weights or (len(pool) < limit and (filters.categories or filters.brands)):
        consider(recall.browsing(max(POOL, limit)))
    kept = [judged for judged in pool.values() if judged.fit.offerable or not (only_fitting or judged.is_noise)]
    ranked = _ranked(kept, prefer)[:limit]
    found = {each.product.pk: each for each in listings(merchant, (j.candidate.product_id for j, _ in ranked))}
    return [
        Hit(_showing(found[pk], judged.candidate, query), judged.fit, why, judged.matched, judged.candidate.similarity)
        for judged, why in ranked
        if (pk := judged.candidate.product_id) in found
    ]


def _scores(query: Query, postings: Postings, demoting: set[int]) -> tuple[NDArray[np.float64], float]:
    """Each document's score, and that of one which had every term."""
    weights = dict(query.weights)
    for pair, sound in query.stand_ins.items():
        if not postings.count(pair):
            weights[sound] = max(weights[sound], weights[pair] * 0.5)
    scores = postings.scores({t: w * idf(postings.count(t), postings.documents) for t, w in weights.items()})
    for mark in demoting:
        scores[postings.numbers(mark)] *= ACCESSORY_FACTOR
    return scores, sum(w * idf(max(postings.count(t), 1), postings.documents) for t, w in query.asked.items())


def _ranked(pool: list[_Judged], prefer: Preference | None) -> list[tuple[_Judged, dict[str, float]]]:
    best = max((judged.candidate.lexical for judged in pool), default=0) or 1
    known = [judged.candidate.similarity for judged in pool if judged.candidate.similarity is not None]
    usual = sum(known) / len(known) if known else 0.0  # a product that awaits its vector neither gains nor loses

    def parts(judged: _Judged) -> dict[str, float]:
        candidate = judged.candidate
        return {
            "words": candidate.lexical / best,
            "meaning": MEANING_WEIGHT * (usual if candidate.similarity is None else candidate.similarity),
            "fit": FIT_SCORES[judged.fit],
            "curation": CURATION_SCORES.get(candidate.curation, 0.0) if judged.fit.offerable else 0.0,
            "preference": prefer(candidate) if prefer else 0.0,
        }

    explained = [(judged, parts(judged)) for judged in pool]
    return sorted(explained, key=lambda each: (-sum(each[1].values()), each[0].candidate.product_id))


def _showing(listing: Listing, candidate: Candidate, query: Query) -> Listing:
    """Of the variants that passed, the one whose SKU or options were asked for, or else the cheapest."""
    passed = [offer for offer in listing.offers if offer.item_id in candidate.variant_ids] or [listing.shown]
    if len(passed) == 1:
        return replace(listing, shown=passed[0])
    said, code = f" {' '.join(key(query.folded))} ", query.folded.strip()
    values = {value for offer in passed for value in offer.options.values()}
    asked = {value for value in values if f" {' '.join(key(fold(str(value))))} " in said}
    shown = min(
        passed,
        key=lambda offer: (
            code not in (offer.sku.lower(), offer.barcode or None),
            not offer.in_stock,
            -len(asked.intersection(offer.options.values())),
            offer.price,
        ),
    )
    return replace(listing, shown=shown)


def warm() -> None:
    """Loads the dictionaries and the model that a first search would wait for."""
    pinyin(thing_named("跑鞋"))
    things.patterns()
    is_english("warm")
    meaning_of("warm")
