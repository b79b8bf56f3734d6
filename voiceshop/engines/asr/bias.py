"""Leans recognition toward a shop's own words, at no cost in decoder time."""

from collections.abc import Iterable

from pypinyin import lazy_pinyin

from voiceshop.core.text import has_han, syllable
from voiceshop.engines.inference import Floats

# In logits. Enough to settle a homophone, too little to put in a word that was not said.
OPENING_BONUS = 1.5
GOING_ON_BONUS = 3.0
MIN_SYLLABLES = 3  # Shorter words share their sound with too many others: 杯子, 被子.


class Bias:
    def __init__(self, words: Iterable[list[int]]) -> None:
        following: dict[tuple[int, ...], set[int]] = {(): set()}
        for tokens in words:
            for index, token in enumerate(tokens):
                following.setdefault(tuple(tokens[:index]), set()).add(token)
        self._following = {start: sorted(tokens) for start, tokens in following.items()}
        self._longest = max(map(len, following))

    def apply(self, logits: Floats, written: list[int]) -> Floats:
        leaned = logits.copy()
        for length in range(min(self._longest, len(written)) + 1):
            if tokens := self._following.get(tuple(written[len(written) - length :])):
                leaned[tokens] = logits[tokens] + (GOING_ON_BONUS if length else OPENING_BONUS)
        return leaned


class Homophones:
    """Writes a shop's word where the text has other characters with the very same sound: 余家电 becomes 瑜伽垫."""

    def __init__(self, words: Iterable[str]) -> None:
        self._words = [word for word in words if len(word) >= MIN_SYLLABLES and has_han(word)]
        self._by_sound = {
            tuple(sounds): word
            for word in reversed(self._words)
            for sounds in (map(syllable, word), lazy_pinyin(word, errors=list))  # type: ignore[arg-type]
        }
        self._lengths = sorted({len(word) for word in self._words}, reverse=True)

    def restore(self, text: str) -> str:
        sounds = tuple(map(syllable, text)) if self._words else ()
        for length in self._lengths:
            for start in range(len(text) - length + 1):
                word = self._by_sound.get(sounds[start : start + length])
                if word and text[start : start + length] not in self._words:
                    text = text[:start] + word + text[start + length :]
        return text
