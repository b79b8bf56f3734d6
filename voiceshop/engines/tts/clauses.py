"""Cuts text into the clauses that are rendered and cached one by one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from voiceshop.core.language import Language
from voiceshop.engines.speakable import speakable
from voiceshop.engines.tts.base import OUTPUT_RATE

MAX_CHARACTERS = {"zh": 30, "en": 200}  # About 7 and 13 seconds.
PAUSE_SECONDS = {",": 0.12, ".": 0.25, "?": 0.25}
_CLAUSE = re.compile(r"((?:[^,.;:!?。]|\.(?=[A-Za-z]))+)([,.;:!?。]*)")


@dataclass(frozen=True)
class Clause:
    words: str
    mark: str  # One of , . ? and it sets the intonation.

    @property
    def pause(self) -> bytes:
        return bytes(2 * int(PAUSE_SECONDS[self.mark] * OUTPUT_RATE))


def clauses(text: str, language: Language) -> list[Clause]:
    """Numbers are words by the time of cutting, so no decimal point or thousands comma is taken for a pause."""
    found = []
    for words, marks in _CLAUSE.findall(speakable(text, language)):
        *early, last = _shortened(words.strip(), MAX_CHARACTERS[language])
        mark = "?" if "?" in marks else "." if marks.strip(",;:") else ","
        found += [*(Clause(part, ",") for part in early), Clause(last, mark)]
    return [clause for clause in found if re.search(r"\w", clause.words)]


def _shortened(words: str, limit: int) -> Iterator[str]:
    while len(words) > limit:
        middle = min(len(words) // 2, limit * 2 // 3)
        cut = min(range(limit // 4, limit), key=lambda index: _awkwardness(words, index) * limit + abs(index - middle))
        yield words[:cut].strip(" 、")
        words = words[cut:].strip(" 、")
    yield words


def _awkwardness(words: str, index: int) -> int:
    pair = words[index - 1 : index + 1]
    if pair[0] in " 、":
        return 0
    if re.search("[A-Za-z]{2}|[零幺一二两三四五六七八九十百千万亿点].", pair):
        return 3
    return 1 if pair[0] in "的了和或" else 2
