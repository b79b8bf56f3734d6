"""Plays one reply: renders its sentences ahead, sends them at the pace of speech, and knows what was heard."""

import asyncio
import logging
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, field

from sessions_app import events
from sessions_app.voice.concurrency import Signal, now
from sessions_app.voice.heard import heard_part
from sessions_app.voice.line import Line
from voiceshop.core import metrics
from voiceshop.core.errors import Unavailable
from voiceshop.engines.tts import OUTPUT_RATE, Synthesizer

log = logging.getLogger(__name__)

BYTES_PER_SECOND = 2 * OUTPUT_RATE
CHUNK_BYTES = BYTES_PER_SECOND // 5
LEAD = 0.3  # seconds of unplayed audio below which the next chunk goes out; sent bytes cannot be recalled
RENDER_AHEAD_BYTES = 20 * BYTES_PER_SECOND
SYNTHESIS_SECONDS = 12  # for each piece of audio
STALL_SECONDS = 120  # a player that reports no progress for this long has gone


@dataclass
class Sentence:
    text: str
    audio: bytearray = field(default_factory=bytearray)  # not yet sent
    length: float = 0  # seconds rendered so far
    rendered: bool = False
    start: float | None = None  # seconds into the reply, once its subtitle is out


class Playback:
    def __init__(self, turn: int, line: Line) -> None:
        self.turn = turn
        self.paused = False
        self.first_audio_at: float | None = None
        self._line = line
        self._sentences: list[Sentence] = []
        self._synthesizer: Synthesizer | None = None
        self._rendered = self._stopped = self._finished = False
        self._sent = self._played = 0.0
        self._played_at = now()
        self._changed = Signal()

    @property
    def position(self) -> float:
        """Seconds played: the client's last report, and real time since then."""
        running = 0 if self.paused or self._stopped else now() - self._played_at
        return min(self._played + running, self._sent)

    @property
    def remaining(self) -> float | None:
        """Seconds left to play, once all of it is rendered."""
        return sum(sentence.length for sentence in self._sentences) - self.position if self._rendered else None

    def _mark(self, position: float) -> None:
        self._played, self._played_at = position, now()
        self._changed.notify()

    def report(self, seconds: float) -> None:
        self._mark(min(seconds, self._sent))

    def hold(self, paused: bool) -> None:
        self._mark(self.position)
        self.paused = paused

    def stop(self) -> None:
        self._mark(self.position)
        self._stopped = True

    def mute(self) -> None:
        """The rest of the reply goes out as subtitles."""
        self._synthesizer = None
        for sentence in self._sentences:
            sentence.length -= len(sentence.audio) / BYTES_PER_SECOND
            sentence.audio.clear()
        self._changed.notify()

    def heard(self) -> list[str] | None:
        """The sentences heard, the last maybe in part; None for all of them. With no audio, a subtitle counts."""
        position, parts = self.position, []
        if self._finished and position >= self._sent - LEAD:
            return None
        for sentence in self._sentences:
            if sentence.start is None or position < sentence.start:
                break
            played, length = position - sentence.start, sentence.length if sentence.rendered else None
            whole = length is not None and played >= length - 0.001
            parts.append(sentence.text if whole else heard_part(sentence.text, played, length))
        return parts

    def lately(self, seconds: float) -> str:
        """The sentences that were sounding during the last so many seconds."""
        position = self.position
        started = [(s.text, s.start + s.length) for s in self._sentences if s.start is not None and s.start <= position]
        return " ".join(text for text, end in started if end >= position - seconds)

    async def play(self, texts: AsyncGenerator[str, None], synthesizer: Synthesizer | None, private: bool) -> None:
        """Returns when the client should have played the last sample."""
        self._synthesizer = synthesizer
        rendering = asyncio.create_task(self._render(texts, private))
        try:
            index = 0
            while index < len(self._sentences) or not self._rendered:
                if index < len(self._sentences):
                    await self._send(self._sentences[index])
                    index += 1
                else:
                    await self._changed.wait()
            await self._until_ahead(0)
            self._finished = True
            await rendering
        finally:
            rendering.cancel()
            await asyncio.gather(rendering, return_exceptions=True)
            for sentence in self._sentences:
                sentence.audio.clear()

    async def _until_ahead(self, seconds: float) -> None:
        async with asyncio.timeout(STALL_SECONDS):
            while (early := self._sent - self.position - seconds) > 0.001 or self.paused or self._stopped:
                await self._changed.wait(None if self.paused or self._stopped else early)

    async def _send(self, sentence: Sentence) -> None:
        await self._until_ahead(LEAD)
        sentence.start = self._sent
        self._line.send(events.subtitle(self.turn, sentence.text))
        while sentence.audio or not sentence.rendered:
            if not sentence.audio:
                await self._changed.wait()
                continue
            await self._until_ahead(LEAD)
            if chunk := bytes(sentence.audio[:CHUNK_BYTES]):
                del sentence.audio[:CHUNK_BYTES]
                self._mark(self.position)  # a player that ran dry starts again from here
                self._sent += len(chunk) / BYTES_PER_SECOND
                self.first_audio_at = self.first_audio_at or now()
                self._line.send_audio(chunk)

    async def _render(self, texts: AsyncGenerator[str, None], private: bool) -> None:
        try:
            async with aclosing(texts):
                async for text in texts:
                    sentence = Sentence(text)
                    self._sentences.append(sentence)
                    self._changed.notify()
                    await self._synthesize(sentence, private)
                    sentence.rendered = True
                    self._changed.notify()
        finally:
            self._rendered = True
            self._changed.notify()

    async def _synthesize(self, sentence: Sentence, private: bool) -> None:
        if not self._synthesizer:
            return
        try:
            async with aclosing(self._synthesizer.stream(sentence.text, private=private)) as stream:
                odd = b""  # a network stream may break in the middle of a sample
                while True:
                    async with asyncio.timeout(SYNTHESIS_SECONDS):
                        piece = await anext(stream, None)
                    if piece is None or not self._synthesizer:
                        return
                    piece = odd + piece
                    whole = len(piece) & ~1
                    odd = piece[whole:]
                    sentence.audio += piece[:whole]
                    sentence.length += whole / BYTES_PER_SECOND
                    self._changed.notify()
                    while sum(len(each.audio) for each in self._sentences) > RENDER_AHEAD_BYTES:
                        await self._changed.wait()
        except Exception as error:
            log.warning("Synthesis failed: %r", error, exc_info=not isinstance(error, Unavailable | TimeoutError))
            metrics.FALLBACKS.labels("synthesis").inc()
            self._synthesizer = None
            self._line.complain(
                Unavailable("speech_failed", "This reply cannot be spoken; its text follows."), self.turn
            )
