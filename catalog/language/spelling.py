"""Corrects English typos towards the words that a catalog uses."""

from collections.abc import Mapping
from functools import cache, cached_property

import numpy as np
from numpy.typing import NDArray
from rapidfuzz import process
from rapidfuzz.distance import OSA
from spellchecker import SpellChecker

from catalog.language.terms import stem

SHORTEST = 4
TWO_SLIPS_FROM = 7  # letters


@cache
def _english() -> NDArray[np.int64]:
    return np.sort(np.array([hash(word) for word in SpellChecker("en")], np.int64))


def is_english(word: str) -> bool:
    """Someone who asks a shop without boots for boots does not mean books."""
    known = _english()
    return bool(known[np.searchsorted(known, hash(word)) % len(known)] == hash(word))


class Speller:
    def __init__(self, counts: Mapping[str, int]) -> None:
        self._counts = counts

    @cached_property
    def _stems(self) -> frozenset[str]:
        return frozenset(map(stem, self._counts))

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        grouped: dict[str, list[str]] = {}
        for word in self._counts:
            grouped.setdefault(word[0], []).append(word)
        return grouped

    def knows(self, word: str) -> bool:
        return word in self._counts or stem(word) in self._stems

    def correct(self, word: str) -> list[str]:
        """The word itself, the nearest known word, or the two known words that it runs together."""
        if len(word) < SHORTEST or not (word.isascii() and word.isalpha()) or self.knows(word):
            return [word]
        slips = 2 if len(word) >= TWO_SLIPS_FROM else 1
        near = process.extract(
            word, self._by_initial.get(word[0], ()), scorer=OSA.distance, score_cutoff=slips, limit=20
        )
        best = min(near, key=lambda found: (found[1], -self._counts[found[0]]), default=None)
        if best and best[1] == 1:
            return [best[0]]
        halves = [[word[:at], word[at:]] for at in range(3, len(word) - 2)]
        split = max(halves, key=self._rarer, default=None)
        if split and self._rarer(split):
            return split
        return [best[0] if best else word]

    def _rarer(self, words: list[str]) -> int:
        return min(self._counts.get(word, 0) for word in words)
