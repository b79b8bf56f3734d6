"""What every synthesis provider offers."""

from collections.abc import AsyncGenerator, Sequence
from typing import Protocol

OUTPUT_RATE = 24_000


class Synthesizer(Protocol):
    """One voice at one speed. Text is given as it is written: prices, sizes and dates are spelled out inside."""

    def stream(self, text: str, *, private: bool = False) -> AsyncGenerator[bytes, None]:
        """Mono 16-bit audio at `OUTPUT_RATE`, with no leading silence.

        `private` text is never cached. Failures raise `Unavailable`; closing the generator stops the work.
        """

    async def prerender(self, texts: Sequence[str]) -> None:
        """Have `texts` cached when there is nothing else to do, the first first. Returns without waiting for that."""
