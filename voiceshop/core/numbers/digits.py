"""Phone, order and document numbers, said digit by digit or typed in groups."""

import re

from voiceshop.core.language import Language
from voiceshop.core.numbers import chinese, english
from voiceshop.core.text import fold

# 妖, 腰 and 要 are how recognisers write 幺; they count only before two more digits, and 要 only before spelt ones.
_SPELT = "[零〇一幺二三四五六七八九]"
_ZH_DIGIT = (
    f"(?:[0-9]|{_SPELT}(?![十百千万])|[妖腰](?=[0-9妖腰]|{_SPELT})|(?<={_SPELT})[妖腰]|要(?=[三五七八九]{_SPELT}{{9}}))"
)
_ZH_ITEM = f"(?:[两三四五六]个{_ZH_DIGIT}(?![0-9]*[元块])|{_ZH_DIGIT})"
_EN_DIGIT = f"(?:[0-9]|\\b(?:{'|'.join(english.DIGITS)}|oh|o)\\b)"
_EN_PAIR = f"\\b(?:(?:{'|'.join(english.TENS)})(?:[ -](?:{'|'.join(english.DIGITS)}))?|{'|'.join(english.TEENS)})\\b"
_EN_ITEM = f"(?:\\b(?:double|triple) {_EN_DIGIT}|{_EN_PAIR}|{_EN_DIGIT})"
_ITEMS = {"zh": re.compile(_ZH_ITEM), "en": re.compile(_EN_ITEM)}
_RUNS = {
    language: re.compile(f"{item.pattern}(?:[ ,、()-]{{0,2}}{item.pattern})*") for language, item in _ITEMS.items()
}


def digit_strings(text: str, language: Language, at_least: int = 3) -> list[str]:
    """Each run of digits, joined across pauses: 幺三八 零零 -> 13800, "four double oh seven" -> 4007."""
    runs = ("".join(digits for digits, _ in run) for run in digit_runs(fold(text), language))
    return [run for run in runs if len(run) >= at_least]


def digit_runs(folded: str, language: Language) -> list[list[tuple[str, tuple[int, int]]]]:
    """For each run, the digits of each of its words or figures, and where that stands."""
    read = _chinese if language == "zh" else _english
    return [
        [(read(item[0]), item.span()) for item in _ITEMS[language].finditer(folded, *run.span())]
        for run in _RUNS[language].finditer(folded)
    ]


def digit_spans(folded: str, language: Language) -> list[tuple[int, int]]:
    """Where the runs of digits lie in text that has been through `fold`."""
    return [run.span() for run in _RUNS[language].finditer(folded)]


def _chinese(item: str) -> str:
    digit = item[-1] if item[-1].isascii() else str(chinese.DIGITS.get(item[-1], 1))
    return digit * (chinese.DIGITS[item[0]] if "个" in item else 1)


def _english(item: str) -> str:
    first, _, rest = item.partition(" ")
    if first in ("double", "triple"):
        return _english(rest) * (2 if first == "double" else 3)
    return "0" if item in ("oh", "o") else str(english.find(item)[0].value)
