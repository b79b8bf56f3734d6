"""The one client: a real-time microphone and a player on a WebSocket, for either system."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Any

import numpy as np
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

from voiceshop.engines.asr import INPUT_RATE
from voiceshop.engines.tts import OUTPUT_RATE

FRAME_SECONDS = 0.02
FRAME_BYTES = int(2 * INPUT_RATE * FRAME_SECONDS)
AUDIBLE = 330  # 1% of full scale

Event = dict[str, Any]


@dataclass(frozen=True)
class Sound:
    """One binary frame, and when a player with no buffer would begin it."""

    plays_at: float
    samples: np.ndarray[Any, np.dtype[np.int16]]
    subtitle: int  # how many subtitles came before it

    @property
    def ends_at(self) -> float:
        return self.plays_at + len(self.samples) / OUTPUT_RATE

    def audible(self) -> np.ndarray[Any, np.dtype[np.float64]]:
        return self.plays_at + np.flatnonzero(np.abs(self.samples.astype(np.int32)) > AUDIBLE) / OUTPUT_RATE


class Phone:
    """Times are `time.monotonic()`. Each event gets its arrival as `at`."""

    def __init__(self, socket: ClientConnection) -> None:
        self.socket = socket
        self.events: list[Event] = []
        self.sounds: list[Sound] = []
        self.hurry = False  # report audio as played on arrival: the server then sends it as soon as it is rendered
        self._free_at = self._received = 0.0
        self._arrival = asyncio.Event()

    async def receive(self) -> None:
        async for message in self.socket:
            now = time.monotonic()
            if isinstance(message, str):
                self.events.append(json.loads(message) | {"at": now})
                if self.events[-1]["type"] in {"interrupted", "done"}:
                    self._free_at = self._received = 0
            else:
                subtitles = self.of("subtitle")
                sound = Sound(max(now, self._free_at), np.frombuffer(message, "<i2"), len(subtitles))
                self.sounds.append(sound)
                self._free_at = sound.ends_at
                self._received += len(sound.samples) / OUTPUT_RATE
                if self.hurry:
                    await self.send("played", turn=subtitles[-1]["turn"], ms=self._received * 1000)
            self._arrival.set()

    def of(self, kind: str, after: float = 0) -> list[Event]:
        return [event for event in self.events if event["type"] == kind and event["at"] >= after]

    def finals(self, after: float = 0) -> list[Event]:
        return [event for event in self.of("transcript", after) if event["final"]]

    def first_audible(self, after: float = 0) -> float | None:
        times = (sound.audible() for sound in self.sounds if sound.plays_at >= after)
        return next((float(audible[0]) for audible in times if len(audible)), None)

    async def send(self, kind: str, **fields: object) -> None:
        await self.socket.send(json.dumps({"type": kind, **fields}))

    async def until(self, condition: Callable[[], object], seconds: float = 60) -> None:
        async with asyncio.timeout(seconds):
            while not condition():
                self._arrival.clear()
                await self._arrival.wait()

    async def say(self, pcm: bytes, until: Callable[[float], object], patience: float = 10) -> float:
        """Streams `pcm` and then silence, until `until(start)` holds or patience ends. Returns the start.

        Like a microphone, it sends a frame when the frame's last sample is due.
        """
        start, offset = time.monotonic(), 0
        while not (offset >= len(pcm) and until(start)) and offset < len(pcm) + patience * 2 * INPUT_RATE:
            frame = pcm[offset : offset + FRAME_BYTES].ljust(FRAME_BYTES, b"\0")
            offset += FRAME_BYTES
            await asyncio.sleep(start + offset / 2 / INPUT_RATE - time.monotonic())
            await self.socket.send(frame)
        return start


@asynccontextmanager
async def dial(url: str, protocols: Sequence[str] = ()) -> AsyncIterator[Phone]:
    offered = [Subprotocol(protocol) for protocol in protocols] or None
    async with connect(url, subprotocols=offered, proxy=None, compression=None, ping_interval=None) as socket:
        phone = Phone(socket)
        receiving = asyncio.create_task(phone.receive())
        try:
            await phone.until(lambda: phone.of("ready"), 180)
            yield phone
        finally:
            receiving.cancel()
            await asyncio.gather(receiving, return_exceptions=True)
