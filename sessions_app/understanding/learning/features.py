"""The n-grams by which two utterances are compared."""

import re
from collections.abc import Iterator, Sequence

from voiceshop.core.language import Language
from voiceshop.core.text import HAN, fold, syllable

_TOKEN = re.compile(f"[{HAN}]|[a-z]+|[0-9]+(?:[.,][0-9]+)*|[$¥€£]")


def tokens(text: str) -> list[str]:
    """Characters and Latin words. A number keeps only its rough length, which tells a size from an order number."""
    found = _TOKEN.findall(fold(text).replace("'", ""))
    return [("0" if len(token) < 5 else "00") if token[0].isdigit() else token for token in found]


def features(words: Sequence[str], language: Language) -> set[str]:
    if not words:
        return set()
    edged = ["^", *words, "$"]
    found = {*words, *_grams(edged, 2)}
    if language == "zh":
        sounds = [syllable(word) for word in edged]
        found.update("~" + gram for size in (2, 3) for gram in _grams(sounds, size))
        found.update("~" + sound for sound in sounds[1:-1])
    else:
        found.update("~" + gram for word in words for size in (3, 4) for gram in _grams(f"<{word}>", size, ""))
    return found


def _grams(items: Sequence[str], size: int, glue: str = " ") -> Iterator[str]:
    return (glue.join(items[start : start + size]) for start in range(len(items) - size + 1))
