"""Shortens a title to a name that can be said: its opening words, which hold the brand, and the noun."""

import re
import unicodedata
from functools import cache, lru_cache
from itertools import takewhile

from catalog.language import chinese, lists
from catalog.language.terms import stem
from catalog.language.things import own_part, stems
from voiceshop.core.text import HAN, fold, has_han

CHINESE_SYLLABLES = 12
ENGLISH_WORDS = 6
MAX_LENGTH = 60

_BRACKETED = re.compile(r"[(\[【〔][^()\[\]【】〔〕]*[)\]】〕]")
_LATIN_TWIN = re.compile(rf"^[A-Za-z][A-Za-z .'&-]*/(?=[{HAN}])|(?<=[{HAN}])/[A-Za-z]+")
_PIECE = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+(?:[.'&+-][^\W_{HAN}]+)*[+%]?")
_SPECIFICATION = re.compile(
    r"(?i)\d[\d.]*(?:[mkc]?[gml]|[gt]b|mah|hz|[wv])(?:\+\w+)*|20[12]\d|\w*\d{3}\w*-\w+|\w*\d{5}\w*"
)
_MEASUREMENT = re.compile(
    r"(?i)(?<!\S)#?\d[\d.,/-]*[ -]?(?:(?:cu|sq|lin)\. )?"
    r"(?:(?:in|inch|ft|gal|lbs?|oz|qt|mm|cm|ml|volt|watt|amp|btu|gpf|gpm|hp|psi|pack|piece|gauge)\b\.?|\")"
    r"(?: (?-i:[WHDL])\b)?(?: x\b)?"
)
_PAUSE = re.compile(r",\s| [-–—|:] |: |; ")


@lru_cache(maxsize=4096)
def short_name(title: str, brand: str = "", category: str = "") -> str:
    title = " ".join(unicodedata.normalize("NFKC", title).replace("丨", " | ").split())  # a stroke, typed as a bar
    name = _chinese(title, brand, fold(category)) if has_han(title) else _english(title)
    return (name or title)[:MAX_LENGTH].strip()


def _english(title: str) -> str:
    if len(title.split()) <= ENGLISH_WORDS and not _BRACKETED.search(title) and not _PAUSE.search(title):
        return title
    parts = [part for part in _PAUSE.split(_MEASUREMENT.sub(" ", _BRACKETED.sub(" ", title))) if part.strip()]
    words: list[str] = []
    for part in parts:
        words += part[: len(own_part(part.lower()))].split()
        if len(words) > 2 or any(stem(word.lower()) in stems("goods") | stems("heads") for word in words):
            break
    if len(words) > ENGLISH_WORDS:
        words = [w for w in words if w.lower() not in lists.words("puffery", "en") and not _SPECIFICATION.fullmatch(w)]
    if len(words) > ENGLISH_WORDS:
        opening, ending = words[: ENGLISH_WORDS // 2], words[-ENGLISH_WORDS // 2 :]
        words = opening[: -1 if _joins(opening[-1]) else None] + ending[_joins(ending[0]) :]
    return " ".join(words).strip(" ,-")


def _joins(word: str) -> bool:
    return word.lower() in lists.words("stop", "en") or not word[0].isalnum()


@cache
def _puffery() -> re.Pattern[str]:
    return re.compile(r"20[12]\d年?(?=\D)|" + lists.any_of(w for w in lists.words("puffery", "zh") if not w.isascii()))


def _syllables(words: list[str]) -> int:
    return sum(len(word) if has_han(word) else min(len(word), 2) for word in words)


def _noun_at(words: list[str], category: str) -> int:
    """Where the product's noun is. Titles repeat it, so a common last character counts in its favour."""
    endings = lists.words("heads", "zh") | lists.words("endings", "zh")
    lasts = [word[-1] for word in words]

    def likelihood(at: int) -> float:
        word = fold(words[at])
        listed = word in lists.words("goods", "zh") | lists.words("accessories", "zh")
        if word in lists.words("describing", "zh"):
            return 0.1 if word[-1] in endings else 0
        if not (listed or word[-1] in endings or (word[-1] == "子" and word[0] in endings)):
            return 0
        following = words[at + 1] if at + 1 < len(words) else ""
        describes = following in lists.words("heads", "zh")
        named = len(word) > 1 and word in category
        return 3 + 1.5 * listed + 2 * named + min(lasts.count(word[-1]), 3) - 2 * describes - (len(word) == 1) - at / 8

    best = max(range(len(words)), key=likelihood)
    return best if likelihood(best) > 0 else -1


def _chinese(title: str, brand: str, category: str) -> str:
    if _syllables(_PIECE.findall(title)) <= CHINESE_SYLLABLES and not _BRACKETED.search(title):
        return title
    bare = _puffery().sub(" ", _BRACKETED.sub(" ", _LATIN_TWIN.sub(" ", _BRACKETED.sub(" ", title).strip())))
    words: list[str] = []
    for piece in _PIECE.findall(bare):
        if not has_han(piece):
            words += [] if _SPECIFICATION.fullmatch(piece) else [piece]
            continue
        for at, part in enumerate(piece.split(brand, 1) if has_han(brand) else [piece]):
            words += [brand] * (at and brand not in words) + [word.text for word in chinese.split(part)]
    if not words:
        return ""
    noun = _noun_at(words, category)
    start = words.index(brand) if brand in words[: max(noun, 0)] else 0
    if noun < 0:
        return _spaced(_leading(words, CHINESE_SYLLABLES))
    model = list(takewhile(str.isascii, words[noun + 1 : noun + 3]))
    words = words[start : noun + 1]
    if _syllables(words) <= CHINESE_SYLLABLES:
        return _spaced(_leading(words + model * (not any(map(str.isdigit, model[:1]))), CHINESE_SYLLABLES))
    # A Latin model name says more than any Chinese word before the noun.
    if latin := [at for at, word in enumerate(words[:-1][:4]) if word.isascii() and at]:
        return _spaced([*_leading(words[: latin[-1] + 1], CHINESE_SYLLABLES - _syllables(words[-1:])), words[-1]])
    opening = _leading(words[:-1], 5)
    ending = _leading(words[len(opening) :][::-1], CHINESE_SYLLABLES - _syllables(opening))[::-1]
    return _spaced(opening + ending)


def _leading(words: list[str], syllables: int) -> list[str]:
    """As many of the first words as fit, and at least one."""
    count = max((n for n in range(1, min(len(words), syllables) + 1) if _syllables(words[:n]) <= syllables), default=1)
    return words[:count]


def _spaced(words: list[str]) -> str:
    return "".join(f" {w}" if at and not has_han(w + words[at - 1]) else w for at, w in enumerate(words))
