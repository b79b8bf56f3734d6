"""The n-grams by which two utterances are compared."""

import re
from collections.abc import Iterator, Sequence

from sessions_app.understanding.cues import cues
from voiceshop.core.language import Language
from voiceshop.core.text import HAN, fold, syllable

_TOKEN = re.compile(f"[{HAN}]|[a-z]+|[0-9]+(?:[.,][0-9]+)*|[$¥€£]")


def tokens(text: str) -> list[str]:
    """Characters and Latin words, in any language."""
    return _TOKEN.findall(fold(text).replace("'", ""))


def features(text: str, language: Language) -> set[str]:
    words = [_shape(word) for word in tokens(_plain(fold(text), language))]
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


def _plain(folded: str, language: Language) -> str:
    """Without the courtesies before a request, and with number words as 0, so that 买二送一 teaches 买三送一."""
    rules = cues(language, "features")
    if courtesy := rules["courtesy"].match(folded):
        folded = folded[courtesy.end() :]
    return rules["number"].sub(" 0 ", folded)


def _shape(word: str) -> str:
    """A number keeps only its rough length, which tells a size from an order number."""
    return ("0" if len(word) < 4 else "00") if word[0].isdigit() else word


def _grams(items: Sequence[str], size: int, glue: str = " ") -> Iterator[str]:
    return (glue.join(items[start : start + size]) for start in range(len(items) - size + 1))
