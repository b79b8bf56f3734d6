"""Turns folded text into terms: characters, pairs of characters and of sounds, stems, word pairs and letter trigrams.

A term is an integer with its kind in the top byte. Changing how terms are made calls for `reindex`.
"""

import re
import threading
from collections.abc import Sequence
from enum import IntEnum
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import pairwise

import Stemmer

from catalog.language import lists
from voiceshop.core.text import HAN, syllable

# Kana and Hangul are matched as Chinese is, by characters and pairs.
_UNSPACED = f"{HAN}\u3040-\u30ff\uac00-\ud7af"
_TOKEN = re.compile(rf"[{_UNSPACED}]+|\d+(?:[./]\d+)?|[^\W\d_{_UNSPACED}]+(?:'[a-z]+)?")
_IS_UNSPACED = re.compile(f"[{_UNSPACED}]").match
_STEMMER, _STEMMING = Stemmer.Stemmer("english", 0), threading.Lock()
KIND_SHIFT = 56


class Kind(IntEnum):
    CHARACTER = 1
    PAIR = 2
    SOUND = 3
    WORD = 4
    WORD_PAIR = 5
    TRIGRAM = 6
    MARK = 7  # says something about a document, and is never scored


_CHARACTER, _PAIR = Kind.CHARACTER << KIND_SHIFT, Kind.PAIR << KIND_SHIFT


def digest(text: str) -> int:
    """A stable 56-bit hash."""
    return int.from_bytes(blake2b(text.encode(errors="replace"), digest_size=7).digest())


@lru_cache(maxsize=100_000)
def term(kind: Kind, text: str) -> int:
    return kind << KIND_SHIFT | digest(text)


def kind_of(number: int) -> Kind:
    return Kind(number >> KIND_SHIFT)


def unspaced(token: str) -> bool:
    return _IS_UNSPACED(token) is not None


@cache
def _units() -> dict[str, str]:
    return {said: group[0] for group in lists.groups("units") for said in group}


def tokens(folded: str) -> list[str]:
    """Runs of characters, words and numbers, with the unit after a number in its usual form."""
    found: list[str] = _TOKEN.findall(folded)
    units = _units()
    for at, token in enumerate(found):
        if token in units and at and found[at - 1][0].isdigit():
            found[at] = units[token]
    return found


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    singular = next((pair[0] for pair in lists.groups("plurals") if pair[1] == word), word)
    with _STEMMING:
        return str(_STEMMER.stemWord(singular))


def characters(run: str) -> list[int]:
    return [_CHARACTER | code for code in map(ord, run)]


def pairs(run: str) -> list[int]:
    return [_PAIR | first << 16 | second for first, second in pairwise(map(ord, run))]


@cache
def _sound(reading: str) -> int:
    return digest(syllable(reading)) >> 28


def sounds(run: Sequence[str]) -> list[int]:
    """For characters, or for syllables typed as pinyin."""
    kind = Kind.SOUND << KIND_SHIFT
    return [kind | first << 28 | second for first, second in pairwise(map(_sound, run))]


@lru_cache(maxsize=50_000)
def word_terms(word: str) -> tuple[int, ...]:
    """The stem, and then the trigrams."""
    padded = f" {word[:30]} "
    return term(Kind.WORD, stem(word)), *(term(Kind.TRIGRAM, padded[at : at + 3]) for at in range(len(padded) - 2))


def word_pair(first: str, second: str) -> int:
    return Kind.WORD_PAIR << KIND_SHIFT | (word_terms(first)[0] * 1_000_003 ^ word_terms(second)[0]) % (1 << KIND_SHIFT)


def terms(folded: str, *, loose: bool = True) -> list[int]:
    """Every term, repeats included. `loose` adds those that forgive a slip: single characters, sounds, trigrams."""
    found: list[int] = []
    previous = ""
    for token in tokens(folded):
        if _IS_UNSPACED(token):
            found += pairs(token)
            if loose:
                found += characters(token) + sounds(token)
            if previous and loose:
                found.append(word_pair(previous, token[0]))  # 42码, t恤
            previous = ""
        else:
            found += word_terms(token) if loose else word_terms(token)[:1]
            if previous and loose:
                found.append(word_pair(previous, token))
            previous = token
    return found
