"""Splits Chinese into words, with their parts of speech.

The dictionary is jieba's. Held in arrays it takes 8 MB in each web process, where jieba's own tables take over 100.
"""

import math
from array import array
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from catalog.language import lists

LONGEST = 5  # characters
CORPUS = 60_000_000  # words that the dictionary's counts were taken from
LISTED_COUNT = 3000  # makes a listed word win over its parts, and lose to common words that overlap it


@dataclass(frozen=True)
class Word:
    text: str
    tag: str  # the first letter of jieba's tag, with N for a proper name and x for a character that it lacks


@dataclass(frozen=True)
class _Dictionary:
    hashes: NDArray[np.int64]
    counts: NDArray[np.int32]
    tags: NDArray[np.uint8]


@cache
def _dictionary() -> _Dictionary:
    package = find_spec("jieba")
    assert package and package.origin
    hashes, counts, tags = array("q"), array("i"), bytearray()
    goods = lists.words("goods", "zh") | lists.words("accessories", "zh")
    listed = dict.fromkeys(lists.words("describing", "zh") | lists.words("puffery", "zh"), "b")
    listed |= dict.fromkeys(lists.words("stop", "zh"), "u") | dict.fromkeys(goods, "n")
    known: dict[str, int] = {}
    with Path(package.origin).with_name("dict.txt").open(encoding="utf-8") as lines:
        for word, count, tag in map(str.split, lines):
            if word in listed:
                known[word] = int(count)
            elif len(word) <= LONGEST:
                hashes.append(hash(word))
                counts.append(int(count))
                tags.append(ord("N" if tag[:2] in ("nr", "ns", "nt") else tag[0]))
    for word, tag in listed.items():
        hashes.append(hash(word))
        counts.append(max(known.get(word, 0), LISTED_COUNT))
        tags.append(ord(tag))
    order = np.argsort(hashes)
    return _Dictionary(np.array(hashes)[order], np.array(counts)[order], np.frombuffer(tags, np.uint8)[order])


@lru_cache(maxsize=4096)
def split(run: str) -> tuple[Word, ...]:
    """The likeliest words of a folded run of characters."""
    dictionary, size = _dictionary(), len(run)
    spans = [(a, b) for a in reversed(range(size)) for b in range(a + 1, min(a + LONGEST, size) + 1)]
    hashes = np.array([hash(run[a:b]) for a, b in spans], np.int64)
    rows = np.searchsorted(dictionary.hashes, hashes) % len(dictionary.hashes)
    counts = np.where(dictionary.hashes[rows] == hashes, dictionary.counts[rows], 0).tolist()
    best: dict[int, tuple[float, int, str]] = {size: (0.0, size, "")}
    for (start, end), count, tag in zip(spans, counts, dictionary.tags[rows].tolist(), strict=True):
        if count or end == start + 1:
            score = math.log((count or 1) / CORPUS) + best[end][0]
            if start not in best or score > best[start][0]:
                best[start] = score, end, chr(tag) if count else "x"
    found, start = [], 0
    while start < size:
        _, end, kind = best[start]
        found.append(Word(run[start:end], kind))
        start = end
    return tuple(found)
