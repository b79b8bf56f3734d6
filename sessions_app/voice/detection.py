"""Marks each 32 ms of input as the shopper's voice or not, and finds where in it the voice ends."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache

import numpy as np

from sessions_app.voice.echo import WINDOW, EchoFilter, Samples
from voiceshop.engines import vad
from voiceshop.engines.asr import INPUT_RATE

FRAME_SECONDS = vad.FRAME_SAMPLES / INPUT_RATE
BLOCKS = 4  # per frame: the end of speech is placed to 8 ms
STARTS, GOES_ON = 0.5, 0.3  # the detector's probabilities
INAUDIBLE = 20  # RMS of 16-bit samples: -64 dBFS
FADED = 0.02  # of the voice's peak level
COOLING_FRAMES = 8  # of nothing but the room, after which the model rests
LIVE_BYTES = 2 * vad.FRAME_BYTES  # detected on the event loop, where it is done sooner than a thread would wake
QUIET_ROOM = 150  # -47 dBFS; anything louder always goes to the model


@dataclass(frozen=True)
class Frame:
    pcm: bytes
    voiced: bool = False
    quiet_tail: float = 0  # seconds of a voiced frame that come after the voice
    level: float = 0


@cache
def _thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, thread_name_prefix="detector")


def _levels(samples: Samples) -> Samples:
    blocks = samples.reshape(BLOCKS, -1)
    levels: Samples = blocks.std(axis=1)  # not RMS: cheap microphones add a constant
    return levels


def _rough_level(pcm: bytes) -> float:
    samples = np.frombuffer(pcm, "<i2")
    return (int(samples.max()) - int(samples.min())) / 4 if pcm else 0


def inaudible(pcm: bytes) -> bool:
    return _rough_level(pcm) < INAUDIBLE


class VoiceDetector:
    def __init__(self, model: Callable[[], vad.Detector] = vad.detector) -> None:
        self.echo = EchoFilter()
        self.echo_level = 0.0  # of echo that the filter missed and only its words gave away
        self.voice_level = 0.0  # of the shopper's last spoken turn
        self.playing = False
        self._load = model
        self._model: vad.Detector | None = None  # held only while there is more to hear than the room
        self._window: Samples = np.zeros(WINDOW, np.float32)
        self._position = 0
        self._floor = self._peak = 0.0
        self._speaking = False
        self._warm = 0

    def may_be_echo(self, level: float) -> bool:
        """Shoppers repeat our words too, but in their own voice, which is louder than an echo."""
        return not self.voice_level or level < self.voice_level / 2

    def rests_on(self, pcm: bytes) -> bool:
        """Takes whole frames only if they hold nothing but the room."""
        if self._warm or (level := _rough_level(pcm)) >= self._waking_level():
            return False
        self._position += len(pcm) // 2
        self._floor, self._peak = min(self._floor, level), 0
        return True

    async def detect(self, pcm: bytes) -> list[Frame]:
        """`pcm` is whole frames."""
        if self.rests_on(pcm):
            return [Frame(pcm[at : at + vad.FRAME_BYTES]) for at in range(0, len(pcm), vad.FRAME_BYTES)]
        if len(pcm) <= LIVE_BYTES:
            return self.frames(pcm)
        return await asyncio.get_running_loop().run_in_executor(_thread(), self.frames, pcm)

    def frames(self, pcm: bytes) -> list[Frame]:
        return [self._frame(pcm[at : at + vad.FRAME_BYTES]) for at in range(0, len(pcm), vad.FRAME_BYTES)]

    def _frame(self, pcm: bytes) -> Frame:
        samples = np.frombuffer(pcm, "<i2").astype(np.float32)
        self._window = np.concatenate([self._window[len(samples) :], samples])
        self._position += len(samples)
        self._peak *= 0.98
        levels = _levels(samples)
        level = float(levels.max())
        probability = self._probability(pcm, level)
        self._speaking = probability >= (GOES_ON if self._speaking else STARTS)
        if not self._speaking:
            self._floor = min(level, self._floor * 1.08 + 2)
            return Frame(pcm)

        cleaned, is_echo = self.echo.clean(self._window, self._position)
        if cleaned is not self._window:
            pcm = cleaned[-len(samples) :].clip(-32768, 32767).astype("<i2").tobytes()
        if is_echo or (self.playing and level < self.echo_level):
            return Frame(pcm)
        self._peak = max(self._peak, level)
        audible = np.flatnonzero(levels > max(INAUDIBLE, FADED * self._peak, min(2 * self._floor, self._peak / 4)))
        if not len(audible):
            return Frame(pcm)
        return Frame(pcm, True, (BLOCKS - 1 - int(audible[-1])) * FRAME_SECONDS / BLOCKS, level)

    def _waking_level(self) -> float:
        """Most of a call is the room's steady noise, and running the model on it would be most of a call's cost."""
        return max(INAUDIBLE, min(2 * self._floor, QUIET_ROOM))

    def _probability(self, pcm: bytes, level: float) -> float:
        stands_out = level >= (INAUDIBLE if self._speaking else self._waking_level())
        if stands_out:
            self._warm = COOLING_FRAMES
        if not self._warm:
            return 0
        model = self._model or self._load()
        self._warm -= not stands_out
        self._model = model if self._warm else None
        return model.probability(pcm)

    def close(self) -> None:
        """Frees the large parts at once; the rest of a call waits for the cycle collector."""
        self._model = None
        self.echo.forget()
