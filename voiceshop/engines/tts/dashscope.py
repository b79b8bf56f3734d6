"""Streaming synthesis by DashScope: CosyVoice as a task, Qwen3-TTS as a realtime session, one for a whole reply."""

import asyncio
import base64
from collections.abc import AsyncGenerator, Iterable
from contextlib import aclosing
from typing import Any

from voiceshop.engines.duplex import Duplex, Event, is_realtime, sdk
from voiceshop.engines.failures import ProviderError
from voiceshop.engines.tts.base import OUTPUT_RATE
from voiceshop.engines.tts.remote import Style

LINGER_SECONDS = 5  # For the reply's next sentence; the service drops a task after 23.
HELD_BACK_SECONDS = 0.8


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


class TaskVoice:
    """An account may start only three tasks a second, so sentences share one."""

    def __init__(self, style: Style) -> None:
        self._style = style
        self._duplex: Duplex | None = None
        self._lingering: asyncio.TimerHandle | None = None

    async def say(self, text: str) -> AsyncGenerator[bytes, None]:
        if self._lingering:
            self._lingering.cancel()
        self._duplex = duplex = self._duplex or Duplex(self._style.endpoint, self._open)
        try:
            async with aclosing(self._audio(duplex, text)) as pieces:
                async for piece in pieces:
                    yield piece
        except BaseException:
            self._cancel(duplex)
            self._duplex = None
            duplex.close()
            raise
        self._lingering = asyncio.get_running_loop().call_later(LINGER_SECONDS, self.close)

    def close(self) -> None:
        duplex, self._duplex = self._duplex, None
        if duplex:
            self._finish(duplex)
            duplex.close()

    def _open(self, **options: Any) -> tuple[Any, Iterable[Event]]:
        session = sdk(self._style.endpoint).audio.tts.connect(
            voice=self._style.voice or "longanyang",
            format="pcm",
            sample_rate=OUTPUT_RATE,
            rate=self._style.speed,
            **options,
        )
        return session.start(), session.events()

    def _finish(self, duplex: Duplex) -> None:
        duplex.do(lambda session: session.stop())

    def _cancel(self, duplex: Duplex) -> None:
        duplex.do(lambda session: session.cancel())

    async def _audio(self, duplex: Duplex, text: str) -> AsyncGenerator[bytes, None]:
        duplex.do(lambda session: (session.send_text(text), session.flush()))
        unsaid, speaking, finishing = _letters(text), False, False
        while True:
            try:
                async with asyncio.timeout(None if speaking or finishing else HELD_BACK_SECONDS):
                    event = await duplex.next()
            except TimeoutError:
                # Flushing is undocumented. Where it does nothing, only the task's end releases the text.
                self._finish(duplex)
                finishing = True
                continue
            if event is None:
                self.close()
                return
            if isinstance(event, bytes):
                yield event
                continue
            output = event.get("payload", {}).get("output") or {}
            if output.get("type") == "sentence-begin":
                unsaid, speaking = unsaid - _letters(output.get("original_text") or ""), True
            elif output.get("type") == "sentence-end":
                speaking = False
                if unsaid <= 0 and not finishing:
                    return


class RealtimeVoice(TaskVoice):
    def _open(self, **options: Any) -> tuple[Any, Iterable[Event]]:
        session = sdk(self._style.endpoint).audio.realtime.connect(**options).connect()
        wanted = {
            "voice": self._style.voice or "Cherry",
            "mode": "commit",
            "language_type": "Chinese" if self._style.language == "zh" else "English",
            "response_format": "pcm",
            "sample_rate": OUTPUT_RATE,
        }
        session.send_event({"type": "session.update", "session": wanted})
        return session, session.events()

    def _finish(self, duplex: Duplex) -> None:
        duplex.send_event("session.finish")

    def _cancel(self, duplex: Duplex) -> None:
        """The protocol documents no way to cancel but closing the socket."""

    async def _audio(self, duplex: Duplex, text: str) -> AsyncGenerator[bytes, None]:
        duplex.send_event("input_text_buffer.append", text=text)
        duplex.send_event("input_text_buffer.commit")
        while isinstance(event := await duplex.next(), dict):
            if event["type"] == "response.audio.delta":
                yield base64.b64decode(event["delta"])
            elif event["type"] == "response.done":
                return
        raise ProviderError("ConnectionClosed")


def create(style: Style) -> TaskVoice:
    return (RealtimeVoice if is_realtime(style.endpoint) else TaskVoice)(style)
