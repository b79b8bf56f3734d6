"""Finds the quantities, claims and words of folded text."""

import re
from dataclasses import dataclass
from decimal import Decimal
from functools import cache
from typing import Any

from catalog.language import chinese, nouns
from catalog.language.chinese import Word
from catalog.language.terms import stem
from voiceshop.core import numbers
from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import HAN

_RUN = re.compile(f"[{HAN}]+|[a-z]+")
_UNIT = re.compile(f"[ -]?([a-z]+|%|个?[{HAN}])")
_CLAUSE = re.compile(r"[^,.;:!?。]+")
FUNCTION_TAGS = "upcrdyefmq"
NAMING_TAGS = "nNxj"


@dataclass(frozen=True)
class Quantity:
    value: Decimal
    upto: Decimal | None
    unit: str  # a currency's code in capitals, or the word after the number

    @property
    def is_money(self) -> bool:
        return self.unit.isupper()


def _rules(language: Language) -> Any:
    return read_yaml(__package__, f"{language}.yaml")


@cache
def _pattern(language: Language, *path: str) -> re.Pattern[str]:
    source = _rules(language)
    for step in path:
        source = source[step]
    return re.compile(rf"(?<![a-z])(?:{source})(?![a-z])" if language == "en" else source)


@cache
def _free(language: Language) -> frozenset[str]:
    return frozenset(stem(word) if word.isascii() else word for word in _rules(language)["free"].split())


def _currency(before: str, after: str, language: Language) -> str:
    for code, (sign, word) in _rules(language)["currencies"].items():
        if re.search(rf"(?:{sign}) ?$", before) or re.match(rf" ?(?:{word})", after):
            return str(code)
    return ""


def quantities(text: str, language: Language) -> list[Quantity]:
    """Each once, in order. "One" in words is mostly no count, and is left out unless it measures something."""
    text, found = _pattern(language, "idioms").sub(" ", text), []
    for number in numbers.find(text, language):
        before, after = text[: number.start][-6:], text[number.end :][:24]
        word = _UNIT.match(after)
        unit = word[1] if word else ""
        unit = _currency(before, after, language) or (stem(unit) if unit.isascii() else unit)
        measures = unit.isupper() or _pattern(language, "measures").match(after.lstrip(" -"))
        if not measures and unit in _free(language):
            unit = ""
        if measures or number.value != 1 or text[number.start].isdigit():
            found.append(Quantity(number.value, number.upto, unit))
    return list(dict.fromkeys(found))


def denials(text: str, language: Language) -> int:
    return len(_pattern(language, "denial").findall(_pattern(language, "idioms").sub(" ", text)))


def claims(text: str, language: Language) -> set[tuple[str, bool]]:
    """Each kind of claim made, and whether its clause denies it."""
    return {
        (kind, bool(denials(clause, language)))
        for clause in _CLAUSE.findall(_pattern(language, "idioms").sub(" ", text))
        for kind in _rules(language)["claims"]
        if _pattern(language, "claims", kind).search(clause)
    }


def properties(text: str, language: Language) -> set[str]:
    """Checkable properties, such as a material, but for those that the text denies."""
    clauses = [clause for clause in _CLAUSE.findall(text) if not denials(clause, language)]
    return {re.sub("[ -]", "", word) for c in clauses for word in _pattern(language, "properties").findall(c)}


def _words(text: str) -> list[Word]:
    runs = _RUN.findall(text)
    return [word for run in runs for word in ((Word(run, "latin"),) if run.isascii() else chinese.split(run))]


def new_words(text: str, known: str, language: Language) -> list[Word]:
    """The words of `text` that say something, and that `known` lacks."""
    stems = {stem(run) for run in _RUN.findall(known) if run.isascii()}

    def is_new(word: Word) -> bool:
        if word.tag == "latin":
            return len(word.text) > 1 and stem(word.text) not in stems and stem(word.text) not in _free(language)
        return word.tag not in FUNCTION_TAGS and word.text not in known and word.text not in _free(language)

    return list(dict.fromkeys(filter(is_new, _words(_pattern(language, "idioms").sub(" ", text)))))


def may_name_something(word: Word, written: str) -> bool:
    if word.tag != "latin":
        return word.tag in NAMING_TAGS
    spellings = re.findall(rf"(?<![A-Za-z]){word.text}(?![A-Za-z])", written, re.IGNORECASE)
    return (
        (not written.isascii() and bool(re.search(f"[{HAN}]", written)))
        or nouns.is_listed(word.text)
        or not all(spelling.islower() for spelling in spellings)
    )
