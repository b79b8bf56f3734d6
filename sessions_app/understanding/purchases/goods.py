"""Matches the goods that a shopper names to the lines of their orders, by word, kind and sound."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from catalog.language import lists, nouns
from catalog.language.phrases import key
from catalog.language.terms import stem
from catalog.language.things import accessory_words
from orders.models import OrderLine
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import blank
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.text import fold, pinyin

Cover = frozenset[tuple[str, bool]]  # the words that fit a line, and whether to the letter


@dataclass(frozen=True)
class Named:
    words: tuple[str, ...]
    things: tuple[str, ...]  # those of them that name a kind of goods
    sound: str

    @property
    def surely_goods(self) -> bool:
        """A case or a cable may be a part of anything."""
        return any(nouns.is_listed(thing) and not accessory_words(thing) for thing in self.things)


def _words(folded: str) -> list[str]:
    stop = frozenset().union(*(lists.words("stop", language) for language in LANGUAGES))
    latin = [word for word in re.findall(r"[a-z][a-z0-9]+", folded) if len(word) > 2]
    return [word for word in (*latin, *(word for _, word in nouns.chinese_words(folded))) if word not in stop]


def _sound(text: str) -> str:
    return f" {' '.join(pinyin(text))} "


def hear(folded: str, language: Language) -> Named:
    text = blank(folded, (match.span() for match in cues(language, "purchases")["nameless"].finditer(folded)))
    words = _words(text)
    things = [word for word in words if (nouns.is_listed(word) if word.isascii() else nouns.names_goods(word))]
    return Named(tuple(word for word in words if len(word) > 1 or word in things), tuple(things), _sound(text))


@lru_cache(maxsize=4096)
def _described(text: str) -> tuple[str, frozenset[str], tuple[str, ...]]:
    folded = fold(text)
    sounds = (_sound(word) for word in _words(folded) if len(word) > 1 and not word.isascii())
    return folded, frozenset(key(folded)), tuple(sounds)


def cover(named: Named, line: OrderLine) -> Cover:
    options = " ".join(map(str, line.options.values()))
    text, stems, sounds = _described(f"{line.title} | {line.category.rpartition('>')[2]} | {options} | {line.sku}")
    exact = {word for word in named.words if (stem(word) in stems if word.isascii() else word[1:] and word in text)}
    kin = {thing for thing in named.things if nouns.has_kin(thing, text)}
    alike = {sound for sound in sounds if sound in named.sound and not any(sound in _sound(word) for word in exact)}
    return frozenset({(word, False) for word in exact | kin | alike} | {(word, True) for word in exact})


def lines_named(named: Named, lines: Sequence[OrderLine]) -> list[OrderLine]:
    """Every line that the words fit, unless they fit another line in the same way and more."""
    covers = [cover(named, line) for line in lines]
    return [line for line, own in zip(lines, covers, strict=True) if own and not any(own < other for other in covers)]
