"""Synthesis by a remote provider, behind the clause cache, with the local engine taking over when it fails."""

import asyncio
import logging
import threading
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass
from functools import cache
from typing import Protocol

import numpy as np

from voiceshop.core import metrics
from voiceshop.core.errors import Invalid, Unavailable
from voiceshop.core.language import Language
from voiceshop.core.text import has_han
from voiceshop.engines.breaker import breaker
from voiceshop.engines.failures import ProviderError
from voiceshop.engines.providers import Endpoint
from voiceshop.engines.tts.base import OUTPUT_RATE, Synthesizer
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.tts.clauses import Clause, clauses
from voiceshop.engines.tts.local import MAX_TEXT
from voiceshop.engines.usage import Usage

log = logging.getLogger(__name__)

PIECE_SECONDS = 2.5
MAX_PRERENDER = 300  # Clauses; each is paid for.
PRERENDER_GAP = 0.5  # Seconds. Live replies need most of the provider's rate.
SILENCE = 100  # Of 32,767.
MARGIN = OUTPUT_RATE // 100  # Samples kept before the first sound.
_prerendering = threading.Lock()


@dataclass(frozen=True)
class Style:
    endpoint: Endpoint
    language: Language
    voice: str  # Empty for the provider's default.
    speed: float

    def key(self, text: str) -> str:
        return repr((self.endpoint.url, self.endpoint.model, self.language, self.voice, self.speed, text))

    def written(self, parts: Sequence[Clause]) -> str:
        if self.language == "zh":
            return "".join(part.words + {",": "，", ".": "。", "?": "？"}[part.mark] for part in parts)
        return " ".join(part.words + part.mark for part in parts)


class Voice(Protocol):
    """A provider's connection, for the sentences of one reply."""

    def say(self, text: str) -> AsyncGenerator[bytes, None]: ...

    def close(self) -> None: ...


@cache
def _cache() -> ClauseCache:
    return ClauseCache()


def _from_first_sound(pcm: bytes) -> bytes:
    loud = np.flatnonzero(np.abs(np.frombuffer(pcm, "<i2", len(pcm) // 2).astype(np.int32)) > SILENCE)
    return pcm[2 * max(0, int(loud[0]) - MARGIN) :] if len(loud) else b""


class RemoteSynthesizer:
    def __init__(self, style: Style, connect: Callable[[Style], Voice], usage: Usage, spare: Synthesizer | None):
        self._style, self._connect, self._usage, self._spare = style, connect, usage, spare
        self._voice = connect(style)
        self._breaker = breaker(style.endpoint, style.voice)
        self._failed = usage.capped or self._breaker.resting  # Once set, the rest of the reply keeps one voice.

    async def stream(self, text: str, *, private: bool = False) -> AsyncGenerator[bytes, None]:
        if len(text) > MAX_TEXT:
            raise Invalid("text_too_long", f"At most {MAX_TEXT} characters can be spoken at a time.")
        parts = clauses(text, self._style.language)
        if not (self._failed and self._spare):
            try:
                while parts and self._spare and (stored := await asyncio.to_thread(self._stored, parts)):
                    self._usage.add(audio_cache_hits=1)
                    yield stored[1]
                    del parts[: stored[0]]
                if parts:
                    async with aclosing(self._render(self._style.written(parts), keep=not private)) as pieces:
                        async for piece in pieces:
                            yield piece
                return
            except Unavailable:
                if not self._spare:
                    raise
                metrics.FALLBACKS.labels("remote_synthesis").inc()
                self._usage.add(fallbacks=1)
                self._failed, text = True, self._style.written(parts)
        # A sentence that broke off is said again from its start: half a price would mislead.
        async with aclosing(self._spare.stream(text, private=private)) as pieces:
            async for piece in pieces:
                yield piece

    def _stored(self, parts: Sequence[Clause]) -> tuple[int, bytes] | None:
        """How many of the clauses the cache can say, all or the first, and their audio."""
        for count in dict.fromkeys((len(parts), 1)):
            if audio := _cache().get(self._style.key(self._style.written(parts[:count]))):
                return count, audio
        return None

    async def _render(self, text: str, *, keep: bool) -> AsyncGenerator[bytes, None]:
        audio, given, odd = bytearray(), 0, b""
        with self._breaker.guard():
            self._usage.add(tts_calls=1, tts_characters=len(text) + sum(map(has_han, text)))
            async with aclosing(self._voice.say(text)) as pieces:
                while True:
                    async with asyncio.timeout(PIECE_SECONDS):
                        piece = await anext(pieces, None)
                    if piece is None:
                        break
                    piece, given = odd + piece, given + len(piece)
                    if given > (10 + len(text)) * OUTPUT_RATE * 2:
                        raise ProviderError("EndlessAudio")
                    whole = len(piece) & ~1
                    piece, odd = piece[:whole] if audio else _from_first_sound(piece[:whole]), piece[whole:]
                    if piece:
                        audio += piece
                        yield piece
            if not audio:
                raise ProviderError("NoAudio")
        if keep:
            await asyncio.to_thread(_cache().put, self._style.key(text), bytes(audio))

    async def prerender(self, texts: Sequence[str]) -> None:
        def work() -> None:
            with _prerendering:
                asyncio.run(RemoteSynthesizer(self._style, self._connect, Usage(), None).fill(texts))

        # On a thread, since the caller's loop may end long before this does.
        if _cache().enabled and not self._failed:
            threading.Thread(target=work, name="prerender", daemon=True).start()

    async def fill(self, texts: Sequence[str]) -> None:
        parts = (part for text in texts[:MAX_PRERENDER] for part in clauses(text[:MAX_TEXT], self._style.language))
        try:
            for text in [*dict.fromkeys(self._style.written([part]) for part in parts)][:MAX_PRERENDER]:
                if not _cache().has(self._style.key(text)):
                    async for _ in self._render(text, keep=True):
                        pass
                    await asyncio.sleep(PRERENDER_GAP)
        except Unavailable as error:
            log.warning("Clauses were not rendered ahead: %s", error.message)
        finally:
            self._voice.close()
