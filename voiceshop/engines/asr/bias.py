"""Leans decoding toward a shop's own words, at no cost in decoder time."""

from collections.abc import Iterable

from voiceshop.engines.inference import Floats

# In logits. Enough to settle a homophone, too little to put in a word that was not said.
OPENING_BONUS = 1.5
GOING_ON_BONUS = 3.0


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
