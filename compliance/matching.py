"""Finds words and claims in text, however they are spaced, sized or scripted."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import ahocorasick

from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold

# A phrase does not run across these; any other punctuation inside it is only decoration.
BARRIERS = frozenset(",。!?;:%")


@dataclass(frozen=True)
class Match:
    start: int  # in the original text
    end: int
    word: str
    action: str
    replacement: str
    rule: str  # platform, shop, advertising or medical


@lru_cache(maxsize=30_000)
def _plain(character: str) -> str:
    return "".join(c for c in fold(character) if c in BARRIERS or unicodedata.category(c)[0] in "LN")


def _latin(character: str) -> bool:
    return _plain(character).isascii() and _plain(character).isalnum()


class Squeezed:
    """A text without spacing or decoration, which knows where each of its characters came from."""

    def __init__(self, original: str) -> None:
        self.original = original
        parts = [_plain(character) for character in original]
        self.text = "".join(parts)
        self.places = [place for place, part in enumerate(parts) for _ in part]

    def span(self, start: int, end: int) -> tuple[int, int]:
        return self.places[start], self.places[end - 1] + 1

    def stands_alone(self, start: int, end: int) -> bool:
        """Whether the span cuts no Latin word or number in two."""
        text = self.original
        return not any(0 < at < len(text) and _latin(text[at - 1]) and _latin(text[at]) for at in (start, end))


def _same_words(found: str, listed: str) -> bool:
    """ "s p a m" is spam, but "pen is" is two innocent words."""
    pieces = fold(found).split()
    return not fold(found).isascii() or len(pieces) <= len(listed.split()) or all(len(p) == 1 for p in pieces)


class WordList:
    def __init__(self, rule: str, entries: Iterable[tuple[str, str, str]]) -> None:
        self.rule = rule
        self.automaton = ahocorasick.Automaton()
        for entry in entries:
            if key := "".join(map(_plain, entry[0])):
                self.automaton.add_word(key, (len(key), *entry))
        self.automaton.make_automaton()

    def find(self, text: Squeezed) -> Iterator[Match]:
        for last, (length, word, action, replacement) in self.automaton.iter(text.text) if self.automaton else ():
            start, end = text.span(last + 1 - length, last + 1)
            if text.stands_alone(start, end) and _same_words(text.original[start:end], word):
                yield Match(start, end, word, action, replacement, self.rule)


@dataclass(frozen=True)
class Claims:
    allowed: re.Pattern[str]
    any: re.Pattern[str]
    rules: tuple[tuple[str, re.Pattern[str], str], ...]


@cache
def _claims(language: str) -> Claims:
    data = read_yaml("compliance", f"claims/{language}.yaml")

    def pattern(source: str) -> re.Pattern[str]:
        source = re.sub(r"<(\w+)>", lambda name: f"(?:{data['terms'][name[1]]})", source)
        return re.compile(source if language == "zh" else rf"(?<![a-z0-9])(?:{source})(?![a-z0-9])", re.IGNORECASE)

    rules = tuple((kind, pattern(p), said) for kind in ("medical", "advertising") for p, said in data[kind])
    return Claims(pattern("|".join(data["allowed"])), re.compile("|".join(r[1].pattern for r in rules), re.I), rules)


def _claims_in(text: str, language: str) -> Iterator[tuple[int, int, str, str]]:
    claims = _claims(language)
    if not claims.any.search(text):
        return
    innocent = {place for found in claims.allowed.finditer(text) for place in range(*found.span())}
    candidates = [(found, kind, said) for kind, pattern, said in claims.rules for found in pattern.finditer(text)]
    done = 0
    for found, kind, said in sorted(candidates, key=lambda candidate: (candidate[0].start(), -candidate[0].end())):
        if found.start() >= done and found.start() not in innocent:
            done = found.end()
            yield found.start(), found.end(), kind, found.expand(said)


def find_claims(text: Squeezed) -> Iterator[Match]:
    """Absolute and medical claims, each with the words to say in its place."""
    if not text.text.isascii():
        for first, last, kind, said in _claims_in(text.text, "zh"):
            start, end = text.span(first, last)
            yield Match(start, end, text.text[first:last], "replace", said, kind)
    narrow = "".join(_plain(c) if "Ａ" <= c <= "ｚ" and c.isalpha() else c for c in text.original)
    for start, end, kind, said in _claims_in(narrow, "en"):
        cased = said[:1].upper() + said[1:] if text.original[start].isupper() else said
        yield Match(start, end, narrow[start:end].lower(), "replace", cased, kind)
