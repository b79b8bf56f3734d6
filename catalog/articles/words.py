"""Scores how much of a question's wording each sentence holds, by subject, stem and sound."""

import math
import re
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from catalog.language import lists
from catalog.language.nouns import chinese_words
from catalog.language.phrases import PhraseFinder
from catalog.language.terms import characters, sounds, stem
from voiceshop.core.language import LANGUAGES
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import HAN, fold

Scores = NDArray[np.float64]
Clue = tuple[Hashable, float]  # a term, and the share of its word that it stands for

ASPECT_WEIGHT = 0.4
CHARACTER_WEIGHT = 0.35  # of a word of one character
SUBJECT_SHARE = 0.75  # the rest of a listed phrase is matched to the letter
SETTINGS = {
    "shipping": ("returns", "exchange", "refund", "damage", "loss"),
    "payment": ("returns", "refund"),
}
_LATIN = re.compile("[a-z]+(?:'[a-z]+)?")
_HAN_RUN = re.compile(f"[{HAN}]+")


@dataclass(frozen=True)
class Word:
    weight: float
    clues: list[Clue]
    is_aspect: bool = False


@dataclass(frozen=True)
class _Lexicon:
    finder: PhraseFinder[str]
    aspects: frozenset[str]
    stop: frozenset[str]


@cache
def _lexicon() -> _Lexicon:
    files = [read_yaml("catalog.articles", f"{language}.yaml") for language in LANGUAGES]
    groups = [group for file in files for table in ("subjects", "aspects") for group in file[table].items()]
    stop = {word for file in files for word in file["stop"].split()}
    return _Lexicon(
        PhraseFinder((phrase, name) for name, phrases in groups for phrase in phrases.split()),
        frozenset(name for file in files for name in file["aspects"]),
        frozenset(stop.union(*(lists.words("stop", language) for language in LANGUAGES))),
    )


def _letters(folded: str) -> list[Hashable]:
    return [*map(stem, _LATIN.findall(folded)), *(term for run in _HAN_RUN.findall(folded) for term in sounds(run))]


def _shared(terms: Iterable[Hashable], share: float) -> list[Clue]:
    listed = list(terms)
    return [(term, share / len(listed)) for term in listed]


def _terms(text: str) -> set[Hashable]:
    folded = fold(text)
    named = {(name,) for found in _lexicon().finder.find(folded) if found.exact for name in found.values}
    return {*named, *_letters(folded), *characters("".join(_HAN_RUN.findall(folded)))}


def words_of(question: str) -> Iterator[Word]:
    lexicon, rest = _lexicon(), fold(question)
    for found in lexicon.finder.find(rest):
        names, phrase = [(name,) for name in found.values], rest[found.start : found.end]
        if lexicon.aspects.issuperset(found.values):
            yield Word(ASPECT_WEIGHT, _shared(names, 1), is_aspect=True)
        else:
            yield Word(1, _shared(names, SUBJECT_SHARE) + _shared(_letters(phrase), 1 - SUBJECT_SHARE))
        rest = rest[: found.start] + " " * len(phrase) + rest[found.end :]
    for word in (*_LATIN.findall(rest), *(word for _, word in chinese_words(rest))):
        if word in lexicon.stop:
            continue
        if word.isascii():
            yield Word(1, [(stem(word), 1)])
        elif len(word) == 1:
            yield Word(CHARACTER_WEIGHT, _shared(characters(word), 1))
        else:
            yield Word(1, _shared(sounds(word), 0.6) + _shared(characters(word), 0.4))


class Wording:
    def __init__(self, texts: Iterable[str]) -> None:
        places: dict[Hashable, list[int]] = {}
        self.size = 0
        for text in texts:
            for term in _terms(text):
                places.setdefault(term, []).append(self.size)
            self.size += 1
        self._places = {term: np.array(found, np.int32) for term, found in places.items()}

    def beside_the_point(self, question: Sequence[Word]) -> Scores:
        """1 for each text that puts the question's subject in another setting, as return postage does postage."""
        asked, found = {term for word in question for term, _ in word.clues}, np.zeros(self.size)
        for subject, settings in SETTINGS.items():
            if (subject,) in asked and asked.isdisjoint((name,) for name in settings):
                for name in settings:
                    found[self._places.get((name,), [])] = 1
        return found

    def coverage(self, question: Sequence[Word]) -> Scores:
        """From 0 to 1 for each text. Rare words count for more, and most of all those that no text has."""
        held, total = np.zeros(self.size), 0.0
        for word in question:
            has = np.zeros(self.size)
            for term, share in word.clues:
                if term in self._places:
                    has[self._places[term]] += share
            weight = word.weight * (2 - math.log1p(has.sum()) / math.log1p(self.size + 1))
            held, total = held + weight * has, total + weight
        return held / max(total, 1)
