"""Drives one of the DashScope SDK's blocking WebSocket sessions from async code, on threads of its own."""

import asyncio
import logging
import os
import queue
import threading
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from typing import Any

import dashscope
import websocket

from voiceshop.engines.failures import ProviderError
from voiceshop.engines.providers import Endpoint

CONNECT_SECONDS = 3
READ_SECONDS = 70  # Past the service's own idle limits. Callers set the deadlines that matter.
PARTING_SECONDS = 0.5

Event = dict[str, Any] | bytes


@cache
def sdk(endpoint: Endpoint) -> Any:
    os.environ.setdefault("DASHSCOPE_DISABLE_SDK_HEADERS", "1")
    # It logs each socket that we cut as an error. Real failures are logged by the breaker.
    logging.getLogger("dashscope").setLevel(logging.CRITICAL)
    url = f"{endpoint.url}/api/v1"
    return dashscope.Client(api_key=endpoint.key, base_url=url, timeout=READ_SECONDS, max_retries=0)


def is_realtime(endpoint: Endpoint) -> bool:
    """Qwen3's speech models speak the realtime protocol; the others, the task protocol."""
    return endpoint.model.startswith(("qwen3-", "qwen3."))


class Duplex:
    """`begin(**options)` opens a session, and gives it with its events. No method blocks."""

    def __init__(self, endpoint: Endpoint, begin: Callable[..., tuple[Any, Iterable[Event]]]) -> None:
        path = "realtime" if is_realtime(endpoint) else "inference"
        # Always given: without it the realtime client goes to the vendor's host, whatever else is set.
        self._url = f"ws{endpoint.url.removeprefix('http')}/api-ws/v1/{path}"
        self._model, self._begin = endpoint.model, begin
        self._loop = asyncio.get_running_loop()
        self._events: asyncio.Queue[Event | Exception | None] = asyncio.Queue()
        self._steps: queue.SimpleQueue[Callable[[Any], object] | None] = queue.SimpleQueue()
        self._socket: Any = None
        self._closed = False
        threading.Thread(target=self._write, name="dashscope-write", daemon=True).start()

    def do(self, step: Callable[[Any], object]) -> None:
        """Has `step(session)` run once the session has started, after the earlier steps."""
        self._steps.put(step)

    def send_event(self, kind: str, **fields: Any) -> None:
        self.do(lambda session: session.send_event({"type": kind, **fields}))

    async def next(self) -> Event | None:
        """None at the session's end."""
        event = await self._events.get()
        if isinstance(event, Exception):
            raise event
        if isinstance(event, dict) and str(event.get("type")).endswith(("error", ".failed")):
            raise ProviderError(str(event.get("error", {}).get("code")))
        return event

    def close(self) -> None:
        """Steps that are waiting get a moment to go out; then the socket is cut, which frees both threads."""
        self._steps.put(None)
        self._loop.call_later(PARTING_SECONDS, self._cut)

    def _cut(self) -> None:
        self._closed = True
        if self._socket:
            with suppress(OSError, AttributeError):
                self._socket.abort()

    def _connect(self, url: str, headers: dict[str, str]) -> Any:
        # Checking UTF-8 in pure Python would cost 4 ms for each frame of base64 audio.
        self._socket = websocket.create_connection(url, CONNECT_SECONDS, header=headers, skip_utf8_validation=True)
        if self._closed:
            self._cut()
        return self._socket

    def _write(self) -> None:
        try:
            session, events = self._begin(model=self._model, ws_url=self._url, connector=self._connect)
            reader = threading.Thread(target=self._read, args=[events], name="dashscope-read", daemon=True)
            reader.start()
            try:
                while step := self._steps.get():
                    step(session)
            finally:
                reader.join(PARTING_SECONDS)  # For the task's end, or the server's reason for a failed send.
        except Exception as error:
            self._post(error)
        finally:
            self._cut()
            if self._socket:
                self._socket.shutdown()

    def _read(self, events: Iterable[Event]) -> None:
        try:
            for event in events:
                self._post(event)
            self._post(None)
        except Exception as error:
            self._post(error)

    def _post(self, event: Event | Exception | None) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._events.put_nowait, event)
