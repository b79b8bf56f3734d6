"""Greedy decoding that checks a draft of the text many tokens at a time."""

from dataclasses import dataclass

import numpy as np

from voiceshop.engines.asr.bias import Bias
from voiceshop.engines.asr.whisper import Decoder, Whisper
from voiceshop.engines.inference import Floats

GUESS_AFTER_MISS = 6  # Tokens; checking this many costs little more than a step with none.


@dataclass(frozen=True)
class Decoded:
    tokens: list[int]
    confidence: float  # The geometric mean of the tokens' probabilities.
    no_speech: float  # The model's own belief that nobody spoke.
    looped: bool


def decode(model: Whisper, decoder: Decoder, prompt: list[int], draft: list[int], bias: Bias, limit: int) -> Decoded:
    """A draft changes only how many steps this takes: a token of it is kept only where it would have been chosen."""
    end = model.special("endoftext")
    written: list[int] = []
    scores: list[float] = []
    guess = draft[:limit]
    wanted = [0, *range(len(prompt) - 1, len(prompt) + len(guess))]
    opening, *rows = decoder.step(0, prompt + guess, wanted)
    no_speech = float(np.exp(_log_probability(opening, model.no_speech)))
    while True:
        for row, guessed in zip(rows, [*guess, None], strict=True):
            logits = row[: end + 1] + model.suppression
            if not written:
                logits[end] = -np.inf
            token = int(bias.apply(logits, written).argmax())
            scores.append(_log_probability(logits, token))
            if token != end:
                written.append(token)
            repeats = repeated_tail(written)
            if token == end or repeats or len(written) >= limit:
                kept = written[: len(written) - repeats]
                return Decoded(kept, float(np.exp(np.mean(scores))), no_speech, looped=token != end)
            if token != guessed:
                break
        guess = continuation(draft, written)
        rows = list(decoder.step(len(prompt) + len(written) - 1, [written[-1], *guess], list(range(len(guess) + 1))))


def continuation(draft: list[int], written: list[int]) -> list[int]:
    """What follows in the draft, from the nearest place where it has the token last written."""
    here = len(written) - 1
    places = [index for index, token in enumerate(draft) if token == written[-1] and abs(index - here) <= 4]
    # With no such place, one word was probably heard as another, and the rest still lines up.
    start = min(places, key=lambda index: abs(index - here), default=here) + 1
    return draft[start : start + GUESS_AFTER_MISS]


def repeated_tail(tokens: list[int]) -> int:
    """How many of the last tokens are a loop's copies. People repeat themselves, and digits, but not this much."""
    for period in range(1, len(tokens) // 3 + 1):
        copies = max(3, -(-18 // period))
        if tokens[-1] == tokens[-1 - period] and tokens[-period * copies :] == tokens[-period:] * copies:
            return period * (copies - 1)
    return 0


def _log_probability(logits: Floats, token: int) -> float:
    top = logits.max()
    return float(logits[token] - top - np.log(np.exp(logits - top).sum()))
