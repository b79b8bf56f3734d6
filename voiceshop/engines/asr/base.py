"""What every recognition provider offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

INPUT_RATE = 16_000
MAX_SECONDS = 60


@dataclass(frozen=True)
class Transcript:
    text: str  # Empty when there were no words.
    confidence: float = 1.0  # From 0 to 1; 1 when the provider gives none.


class Utterance(Protocol):
    """One stretch of speech, up to `MAX_SECONDS`. Failures raise `Unavailable`; cancelling a call stops its work."""

    def feed(self, pcm: bytes) -> None:
        """Add mono 16-bit audio at `INPUT_RATE`. Never waits."""

    async def partial(self) -> Transcript:
        """The words so far, for display, worked out only with time that nothing else wants. May be empty."""

    async def final(self) -> Transcript:
        """The words of everything fed so far, at once. If the speaker goes on, feed more and ask again."""

    async def aclose(self) -> None: ...


class Recognizer(Protocol):
    def listen(self, hints: Sequence[str] = ()) -> Utterance:
        """Begin an utterance. `hints` are words that the speaker is likely to use, the likeliest first."""


async def transcribe(recognizer: Recognizer, pcm: bytes, hints: Sequence[str] = ()) -> Transcript:
    """Recognise a finished recording."""
    utterance = recognizer.listen(hints)
    try:
        utterance.feed(pcm)
        return await utterance.final()
    finally:
        await utterance.aclose()
