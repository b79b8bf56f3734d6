"""Callers whose microphones are always open, and who each say something every ten seconds."""

import asyncio
import contextlib
import random
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from dataclasses import dataclass

import numpy as np
from websockets import ConnectionClosed

from benchmarks.latency.clips import SECOND, Clip
from benchmarks.latency.phone import Phone
from voiceshop.engines.asr import INPUT_RATE

PERIOD = 10  # seconds from one turn of a call to its next

Dial = Callable[[], AbstractAsyncContextManager[Phone]]


@dataclass(frozen=True)
class Microphone:
    """One period of audio for each request: the voice, and the room's noise throughout."""

    periods: Sequence[tuple[Clip, bytes]]
    room: bytes
    frame: int  # bytes

    @classmethod
    def of(cls, clips: Sequence[Clip], noise: float, frame_ms: int) -> "Microphone":
        room = np.random.default_rng(0).normal(0, noise, PERIOD * INPUT_RATE)

        def mixed(pcm: bytes) -> bytes:
            voice = np.frombuffer(pcm.ljust(PERIOD * SECOND, b"\0"), "<i2")
            return bytes((voice + room).clip(-32768, 32767).astype("<i2").tobytes())

        return cls([(clip, mixed(clip.pcm)) for clip in clips], mixed(b""), SECOND * frame_ms // 1000)

    async def stream(self, phone: Phone, pcm: bytes, start: float) -> None:
        for at in range(0, len(pcm), self.frame):
            frame = pcm[at : at + self.frame]
            await asyncio.sleep(start + (at + len(frame)) / SECOND - time.monotonic())
            await phone.socket.send(frame)


def _waited(phone: Phone, ended: float) -> float | None:
    """Sound counts only after the transcript, so that the rest of an earlier reply cannot pass for an answer."""
    finals = phone.finals(ended)
    heard = phone.first_audible(finals[0]["at"]) if finals and not phone.of("error") else None
    return (heard - ended) * 1000 if heard else None


async def _call(phone: Phone, microphone: Microphone, turns: int, delay: float) -> list[float | None]:
    start, waits = time.monotonic(), list[float | None]()
    with contextlib.suppress(ConnectionClosed):
        await microphone.stream(phone, microphone.room[: 2 * int(delay * INPUT_RATE)], start)
        for turn in range(turns):
            (clip, pcm), begins = random.choice(microphone.periods), start + delay + turn * PERIOD
            await phone.send("interrupt")
            phone.events.clear()
            phone.sounds.clear()
            await microphone.stream(phone, pcm, begins)
            waits.append(_waited(phone, begins + clip.ends))
    return waits + [None] * (turns - len(waits))


@contextlib.asynccontextmanager
async def connected(dial: Dial, calls: int) -> AsyncIterator[list[Phone]]:
    async with AsyncExitStack() as stack:
        yield [await stack.enter_async_context(dial()) for _ in range(calls)]


async def talk(phones: Sequence[Phone], microphone: Microphone, turns: int) -> list[float | None]:
    """Milliseconds from the end of each request to the first sound; None for a turn with an error or no answer."""
    delays = np.random.default_rng(len(phones)).uniform(0, PERIOD, len(phones))
    calls = (_call(phone, microphone, turns, delay) for phone, delay in zip(phones, delays, strict=True))
    return [wait for waits in await asyncio.gather(*calls) for wait in waits]
