"""Finds known phrases in a text, in any word form, and Chinese ones also by their sound."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Generic, TypeVar

from catalog.language.terms import stem
from voiceshop.core.text import HAN, syllable

T = TypeVar("T")
Key = tuple[str, ...]

_UNIT = re.compile(rf"[{HAN}]|\d+(?:\.\d+)?|[^\W\d_{HAN}]+(?:'[a-z]+)?")


@lru_cache(maxsize=4096)
def key(folded: str) -> Key:
    """Characters, numbers and stems: what two spellings of one phrase share."""
    return tuple(stem(unit) if unit.isascii() else unit for unit in _UNIT.findall(folded))


@dataclass(frozen=True)
class Found(Generic[T]):
    start: int
    end: int
    values: tuple[T, ...]
    exact: bool


class PhraseFinder(Generic[T]):
    def __init__(self, phrases: Iterable[tuple[str, T]], *, by_sound: bool = True) -> None:
        self._exact: dict[Key, dict[T, None]] = {}
        self._sounds: dict[Key, dict[T, None]] = {}
        for phrase, value in phrases:
            if units := key(phrase):
                self._exact.setdefault(units, {})[value] = None
                if by_sound and len(units) > 1 and not phrase.isascii():
                    self._sounds.setdefault(tuple(map(syllable, units)), {})[value] = None
        self._longest = min(max(map(len, self._exact), default=0), 12)

    def find(self, folded: str) -> list[Found[T]]:
        """From left to right, the longest phrase at each place; none overlap."""
        spans, units = [unit.span() for unit in _UNIT.finditer(folded)], key(folded)
        sounds = tuple(map(syllable, units)) if self._sounds else units
        found, at = [], 0
        while at < len(units):
            for end in range(min(at + self._longest, len(units)), at, -1):
                exact = self._exact.get(units[at:end])
                if values := exact or (None if folded[spans[at][0]].isascii() else self._sounds.get(sounds[at:end])):
                    found.append(Found(spans[at][0], spans[end - 1][1], tuple(values), bool(exact)))
                    at = end
                    break
            else:
                at += 1
        return found
