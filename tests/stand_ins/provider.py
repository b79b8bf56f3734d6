"""A stand-in's behaviour, the faults to inject, and what it has been sent."""

import asyncio
import time
from collections import defaultdict, deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import cache
from typing import Any

import numpy as np
from aiohttp import web

KEY = "sk-stand-in"
PER_SECOND = {"asr": 20, "tts": 3, "embedding": 30, "chat": 500}
CODES = {
    400: ("InvalidParameter", "invalid_parameter_error"),
    401: ("InvalidApiKey", "invalid_api_key"),
    429: ("Throttling.RateQuota", "limit_requests"),
    500: ("InternalError", "internal_error"),
}

Handler = Callable[["Provider", web.Request], Awaitable[web.StreamResponse]]
# Given the request and its JSON message, a model's text, or the name and arguments of a tool to call.
Script = Callable[[dict[str, Any], dict[str, Any]], str | tuple[str, dict[str, Any]]]


class Refusal(Exception):
    def __init__(self, status: int, message: str = "") -> None:
        self.status, self.message = status, message or CODES[status][0]


@dataclass
class Provider:
    url: str = ""
    first_token: float = 0  # seconds
    per_token: float = 0
    speech_delay: float = 0
    heard: dict[str, str] = field(default_factory=lambda: {"zh": "我想买一双跑鞋", "en": "I need running shoes"})
    rate_limits: bool = True
    flushes: bool = True  # whether the undocumented `flush` releases held text
    script: Script | None = None
    fault: int | str | None = None  # an HTTP status, "stall" before answering, or "drop" in mid-stream
    seen: dict[str, deque[Any]] = field(default_factory=lambda: defaultdict(lambda: deque(maxlen=500)))
    open_requests: int = 0
    _starts: dict[str, deque[float]] = field(default_factory=dict)

    def as_dashscope(self) -> dict[str, str]:
        return {"DASHSCOPE_API_KEY": KEY, "DASHSCOPE_BASE_URL": f"{self.url}/api/v1"}

    def as_compatible(self, *roles: str) -> dict[str, str]:
        values = {"URL": f"{self.url}/v1", "MODEL": "stand-in", "API_KEY": KEY}
        return {f"VOICESHOP_{role.upper()}_{name}": value for role in roles for name, value in values.items()}

    async def admit(self, kind: str, request: Any) -> None:
        self.seen[kind].append(request)
        starts = self._starts.setdefault(kind, deque(maxlen=PER_SECOND[kind]))
        if self.rate_limits and len(starts) == starts.maxlen and time.monotonic() - starts[0] < 1:
            raise Refusal(429)
        starts.append(time.monotonic())
        if isinstance(self.fault, int):
            raise Refusal(self.fault)
        if self.fault == "stall":
            await asyncio.Event().wait()

    def maybe_drop(self, request: web.Request) -> None:
        if self.fault == "drop" and request.transport:
            request.transport.close()
            raise asyncio.CancelledError

    def handling(self, handler: Handler) -> Callable[[web.Request], Awaitable[web.StreamResponse]]:
        async def handle(request: web.Request) -> web.StreamResponse:
            self.open_requests += 1
            try:
                if self.fault == 401 or request.headers.get("Authorization") != f"Bearer {KEY}":
                    self.seen["denied"].append(request.path)
                    raise Refusal(401)
                return await handler(self, request)
            except Refusal as refusal:
                native, compatible = CODES[refusal.status]
                body: dict[str, Any] = {"error": {"code": compatible, "message": refusal.message}}
                if request.path.startswith("/api"):
                    body = {"code": native, "message": refusal.message, "request_id": "1"}
                return web.json_response(body, status=refusal.status)
            except ConnectionResetError:
                raise asyncio.CancelledError from None  # the caller has hung up
            finally:
                self.open_requests -= 1

        return handle


def require(condition: object, message: str) -> None:
    if not condition:
        raise Refusal(400, message)


@cache
def _tone(rate: int) -> bytes:
    return bytes((8000 * np.cos(2 * np.pi * 400 * np.arange(rate // 20) / rate)).astype("<i2").tobytes())


def sound(text: str, rate: int = 24_000) -> list[bytes]:
    """A tone about as long as the text would take to say, in frames of 200 ms."""
    audio = _tone(rate) * sum(1 if letter.isascii() else 4 for letter in text)
    return [audio[start : start + rate * 2 // 5] for start in range(0, len(audio), rate * 2 // 5)]
