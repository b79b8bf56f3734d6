"""Recognition by a remote provider, with the local engine taking over the same audio when it fails."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Protocol

from voiceshop.core import metrics
from voiceshop.core.errors import Invalid, Unavailable
from voiceshop.core.language import Language
from voiceshop.engines.asr.base import INPUT_RATE, MAX_SECONDS, Transcript, Utterance
from voiceshop.engines.asr.local import LocalUtterance
from voiceshop.engines.breaker import breaker
from voiceshop.engines.providers import Endpoint
from voiceshop.engines.usage import Usage

FINAL_SECONDS = 3.0
BYTES_PER_MS = INPUT_RATE * 2 // 1000


class Attempt(Protocol):
    """One request to a provider. It takes audio until `finish`."""

    text: str  # So far.
    sent: int  # Bytes of audio.

    def feed(self, pcm: bytes) -> None: ...

    async def finish(self) -> str: ...

    def close(self) -> None: ...


Begin = Callable[[Endpoint, Language, Sequence[str]], Attempt]


class RemoteRecognizer:
    def __init__(self, endpoint: Endpoint, begin: Begin, language: Language, usage: Usage, *, alone: bool) -> None:
        """`alone` reports a failure instead of falling back."""
        self.endpoint, self.begin, self.language, self.usage, self.alone = endpoint, begin, language, usage, alone

    def listen(self, hints: Sequence[str] = ()) -> Utterance:
        if not self.alone and (self.usage.capped or breaker(self.endpoint).resting):
            return LocalUtterance(self.language, hints)
        return RemoteUtterance(self, hints)


class RemoteUtterance:
    """Only ending a request brings its last words at once. If the speaker goes on, a new one hears it all again."""

    def __init__(self, recognizer: RemoteRecognizer, hints: Sequence[str]) -> None:
        self._by, self._hints = recognizer, hints
        self._audio = bytearray()
        self._attempt: Attempt | None = None
        self._local: LocalUtterance | None = None
        self._latest, self._covered = Transcript(""), 0

    def feed(self, pcm: bytes) -> None:
        if self._local:
            self._local.feed(pcm)
        elif pcm:
            self._audio += pcm
            if self._attempt:
                self._attempt.feed(pcm)
            else:
                self._attempt = self._begin()

    def _begin(self) -> Attempt:
        attempt = self._by.begin(self._by.endpoint, self._by.language, self._hints)
        attempt.feed(bytes(self._audio))
        return attempt

    def _end(self, attempt: Attempt) -> None:
        attempt.close()
        self._by.usage.add(asr_calls=bool(attempt.sent), asr_ms=attempt.sent // BYTES_PER_MS)

    async def partial(self) -> Transcript:
        if self._local:
            return await self._local.partial()
        return Transcript(self._attempt.text) if self._attempt and self._attempt.text else self._latest

    async def final(self) -> Transcript:
        if not self._local:
            try:
                return await self._finish()
            except Unavailable:
                if self._by.alone:
                    raise
                metrics.FALLBACKS.labels("remote_recognition").inc()
                self._by.usage.add(fallbacks=1)
                await self.aclose()
                self._local = LocalUtterance(self._by.language, self._hints)
                self._local.feed(bytes(self._audio))
        return await self._local.final()

    async def _finish(self) -> Transcript:
        size = len(self._audio)
        if size > MAX_SECONDS * INPUT_RATE * 2:
            raise Invalid("speech_too_long", f"One utterance may last {MAX_SECONDS} seconds at most.")
        if size > self._covered:
            attempt, self._attempt = self._attempt or self._begin(), None
            try:
                with breaker(self._by.endpoint).guard():
                    async with asyncio.timeout(FINAL_SECONDS):
                        self._latest, self._covered = Transcript((await attempt.finish()).strip()), size
            finally:
                self._end(attempt)
        return self._latest

    async def aclose(self) -> None:
        attempt, self._attempt = self._attempt, None
        if attempt:
            self._end(attempt)
        if self._local:
            await self._local.aclose()
