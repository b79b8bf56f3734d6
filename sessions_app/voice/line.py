"""Everything that a call sends, in one order."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder

from sessions_app import events
from sessions_app.voice.concurrency import now
from sessions_app.voice.echo import EchoFilter
from voiceshop.core.errors import Unauthenticated

MAX_WAITING = 2000
REPEAT_SECONDS = 5  # between equal errors about a stream of audio
BAD_REQUEST, BAD_TOKEN, IDLE, FLOOD, BROKEN = 4400, 4401, 4408, 4429, 4500  # close codes

Message = dict[str, Any]  # of ASGI


class Line:
    """Sending never waits, so that nothing can come between a decision and the event that tells of it."""

    def __init__(self, echo: EchoFilter) -> None:
        self._echo = echo
        self._waiting: asyncio.Queue[Message] = asyncio.Queue()
        self._closed = False
        self._warned: dict[str, float] = {}

    def _put(self, message: Message) -> None:
        if self._waiting.qsize() >= MAX_WAITING:
            self.close(FLOOD)
        if not self._closed:
            self._waiting.put_nowait(message)

    def send(self, event: events.Event) -> None:
        self._put({"type": "websocket.send", "text": json.dumps(event, cls=DjangoJSONEncoder, ensure_ascii=False)})

    def send_audio(self, pcm: bytes) -> None:
        self._echo.sent(pcm)
        self._put({"type": "websocket.send", "bytes": pcm})

    def complain(self, error: Exception, turn: int | None = None) -> None:
        self.send(events.error(error) | ({"turn": turn} if turn else {}))
        if isinstance(error, Unauthenticated):
            self.close(BAD_TOKEN)

    def warn(self, error: Exception) -> None:
        """Complains of something that may happen many times a second."""
        event = events.error(error)
        if now() >= self._warned.get(event["code"], 0):
            self._warned[event["code"]] = now() + REPEAT_SECONDS
            self.send(event)

    def close(self, code: int) -> None:
        if not self._closed:
            self._closed = True
            self._waiting.put_nowait({"type": "websocket.close", "code": code})

    async def run(self, send: Callable[[Message], Awaitable[None]]) -> None:
        """Returns once the line has been closed from our side."""
        while True:
            message = await self._waiting.get()
            await send(message)
            if message["type"] == "websocket.close":
                return
