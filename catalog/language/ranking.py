"""BM25's formulas, and what each kind of term weighs."""

import math
from typing import Any

from numpy.typing import NDArray

from catalog.language.terms import Kind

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
