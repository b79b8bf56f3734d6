"""Reads a transcript for turn-taking: is it a request at all, and does it sound finished?"""

import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache

from rapidfuzz import fuzz
from rapidfuzz.distance import Indel

from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import HAN, fold, pinyin, syllable

_ANNOTATION = re.compile(r"\[[^\]]*\]|\([^)]*\)|（[^）]*）|【[^】]*】|\*[^*]*\*|[♪♫]")
_TOKEN = re.compile(rf"[{HAN}]|\d+(?:[.,]\d+)*|[^\W\d_{HAN}]+(?:'[a-z]+)?")
_STRETCHED = re.compile(r"([a-z])\1+")
_TRAILS_OFF = re.compile(r"(\.\.\.|…|[-—])\s*$")
_DIGIT = re.compile(r"[\d零〇幺一二两三四五六七八九]|\b(?:zero|oh|one|two|three|four|five|six|seven|eight|nine)\b")
MAX_REMARK_TOKENS = 16
SLURRED_LETTERS = 8
ECHO_LIKENESS = 82  # per cent


class Kind(Enum):
    NOISE = auto()
    HUM = auto()
    ACKNOWLEDGEMENT = auto()
    STOP = auto()
    WORDS = auto()


def tokens(text: str) -> list[str]:
    return _TOKEN.findall(fold(text))


def spoken_part(text: str) -> str:
    """Without the notes that recognisers add, such as [music] or (coughs)."""
    return _ANNOTATION.sub("", text).strip()


def count_digits(text: str) -> int:
    return len(_DIGIT.findall(fold(text)))


def echoes(text: str, said: str) -> bool:
    """Whether `text` sounds like a stretch of what we `said`."""
    heard, ours = pinyin(text), pinyin(said)
    return 1 < len(heard) <= len(ours) + 2 and fuzz.partial_ratio(" ".join(heard), " ".join(ours)) >= ECHO_LIKENESS


def _spelling(words: list[str]) -> tuple[str, ...]:
    return tuple(_STRETCHED.sub(r"\1", word) for word in words)


def _sound(words: list[str]) -> tuple[str, ...]:
    return _spelling([syllable(word) for word in words])


Phrases = frozenset[tuple[str, ...]]


def _made_of(words: list[str], phrases: Phrases) -> bool:
    forms, reached = (_spelling(words), _sound(words)), {0}
    for end in range(1, len(words) + 1):
        if any(form[start:end] in phrases for start in reached for form in forms):
            reached.add(end)
    return len(words) in reached


def _nearly(words: list[str], phrases: Phrases) -> bool:
    """One sound more or less, in a phrase long enough for that to be a mishearing."""
    heard = "".join(_sound(words))
    return len(heard) >= SLURRED_LETTERS and any(Indel.distance(heard, "".join(each)) <= 1 for each in phrases)


@dataclass(frozen=True)
class Wordlists:
    language: Language
    kinds: tuple[tuple[Kind, Phrases], ...]  # each holds the phrases of those before it
    fillers: Phrases  # all but the stop phrases themselves
    stops: Phrases
    unfinished: re.Pattern[str]
    finished: re.Pattern[str]
    separator: str
    short_words: int
    phone_digits: int
    shortest_wait: float  # seconds
    ending_odds: tuple[float, float]

    def kind(self, text: str) -> Kind:
        words = tokens(text)
        if len(set(words)) > MAX_REMARK_TOKENS:
            return Kind.WORDS
        found = next((kind for kind, phrases in self.kinds if _made_of(words[:60], phrases)), Kind.WORDS)
        if found is Kind.WORDS and _nearly(words, self.stops):
            return Kind.STOP
        return Kind.WORDS if found is Kind.STOP and _made_of(words[:60], self.fillers) else found

    def is_short(self, text: str) -> bool:
        return len(tokens(text)) <= self.short_words

    def sounds_unfinished(self, text: str) -> bool:
        words = self.separator.join(tokens(text)[-24:])
        if self.finished.search(words):
            return False
        return bool(self.unfinished.search(words) or _TRAILS_OFF.search(text))


@cache
def wordlists(language: Language) -> Wordlists:
    data = read_yaml(__package__, f"words/{language}.yaml")
    exact = set(data.get("by_spelling", "").split("|"))

    def phrases(*names: str) -> Phrases:
        listed = [phrase.strip() for name in names for phrase in data[name].split("|")]
        return frozenset((_spelling if phrase in exact else _sound)(tokens(phrase)) for phrase in listed)

    remarks = ("noise", "hum", "acknowledgement")
    return Wordlists(
        language=language,
        kinds=(
            (Kind.NOISE, phrases("noise")),
            (Kind.HUM, phrases("noise", "hum")),
            (Kind.ACKNOWLEDGEMENT, phrases(*remarks)),
            (Kind.STOP, phrases(*remarks, "stop", "stop_padding")),
        ),
        fillers=phrases(*remarks, "stop_padding"),
        stops=phrases("stop"),
        unfinished=re.compile("|".join(data["unfinished"])),
        finished=re.compile("|".join(data["finished"])),
        separator="" if language == "zh" else " ",
        short_words=data["short_words"],
        phone_digits=data["phone_digits"],
        shortest_wait=data["shortest_wait"],
        ending_odds=tuple(data["ending_odds"]),
    )
