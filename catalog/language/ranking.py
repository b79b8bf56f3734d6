"""BM25's formulas, BM25 over a few texts in memory, and the fusion of rankings."""

import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from catalog.language.terms import Kind, kind_of, terms
from voiceshop.core.text import fold

K1, B = 0.6, 0.4  # low, because a word that a title repeats is rarely more true of the product
KIND_WEIGHTS = {
    Kind.CHARACTER: 0.7,
    Kind.PAIR: 0.8,
    Kind.SOUND: 0.2,
    Kind.WORD: 1.0,
    Kind.WORD_PAIR: 0.3,
    Kind.TRIGRAM: 0.25,
}


def idf(matching: int, documents: int) -> float:
    return math.log(1 + (max(documents - matching, 0) + 0.5) / (matching + 0.5))


def saturation(frequency: NDArray[Any], relative_length: NDArray[Any]) -> NDArray[Any]:
    """1 for one occurrence in a text of average length."""
    saturated: NDArray[Any] = frequency * (K1 + 1) / (frequency + K1 * (1 - B + B * relative_length))
    return saturated


def weighted_terms(text: str) -> dict[int, float]:
    return {term: KIND_WEIGHTS[kind_of(term)] for term in terms(fold(text))}


class TextIndex:
    """BM25 over up to some thousands of texts."""

    def __init__(self, texts: Iterable[str]) -> None:
        counts = [Counter(terms(fold(text))) for text in texts]
        self.size = len(counts)
        lengths = np.array([count.total() for count in counts], np.float32)
        found = np.array([term for count in counts for term in count], np.int64)
        order = np.argsort(found, kind="stable")
        frequencies = np.array([n for count in counts for n in count.values()], np.float32)[order]
        self._terms = found[order]
        self._texts = np.repeat(np.arange(self.size), np.array([len(count) for count in counts], int))[order]
        self._impacts = saturation(frequencies, lengths[self._texts] * self.size / max(lengths.sum(), 1))

    def match(self, query: Mapping[int, float]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """For each text its score, and the share of the query's weight that it holds."""
        scores, held, total = np.zeros(self.size), np.zeros(self.size), 0.0
        wanted = np.array(list(query), np.int64)
        starts, ends = (np.searchsorted(self._terms, wanted, side).tolist() for side in ("left", "right"))
        for weight, start, end in zip(query.values(), starts, ends, strict=True):
            worth = weight * idf(max(end - start, 1), self.size)
            total += worth
            if end > start:
                scores[self._texts[start:end]] += worth * self._impacts[start:end]
                held[self._texts[start:end]] += worth
        return scores, held / (total or 1)

    def scores(self, query: str) -> NDArray[np.float64]:
        return self.match(weighted_terms(query))[0]


def fuse(*rankings: tuple[float, Sequence[float] | NDArray[Any]]) -> NDArray[np.float64]:
    """The weighted sum of z-scores, for (weight, scores) over the same items. A NaN counts as average."""
    total = np.zeros(len(rankings[0][1]))
    for weight, given in rankings:
        scores = np.asarray(given, np.float64)
        known = scores[~np.isnan(scores)]
        if known.size and known.std() > 1e-9:
            total += weight * np.nan_to_num((scores - known.mean()) / known.std())
    return total
