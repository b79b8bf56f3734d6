"""Renders one clause with the right local voice."""

from functools import cache

import numpy as np

from voiceshop.engines import store
from voiceshop.engines.inference import Floats, Run, thread_count
from voiceshop.engines.tts import voices
from voiceshop.engines.tts.base import OUTPUT_RATE
from voiceshop.engines.tts.kokoro import Kokoro
from voiceshop.engines.tts.local import Rendition
from voiceshop.engines.tts.piper import Piper

FADE = OUTPUT_RATE // 200
TAIL = OUTPUT_RATE // 25  # Kept after the last loud sample, for a fading s or n.
LOUDNESS = 0.12  # Root mean square, so that clauses rendered apart sound alike.


class Renderer:
    """Idle work runs on one thread, and leaves the other cores to the shop."""

    def __init__(self) -> None:
        self._kokoro = Kokoro(store.ready(voices.kokoro_model()))
        self._piper = cache(lambda voice, threads: Piper(store.ready(voices.piper_model(voice)), threads))

    def warm(self) -> None:
        self.render(Rendition("zh", voices.local_voices("zh")[0], 1.0, "这句话只是用来预热模型的 OK."), Run())
        self.render(Rendition("en", voices.local_voices("en")[0], 1.0, "Hello."), Run())

    def render(self, rendition: Rendition, run: Run, *, idle: bool = False) -> bytes:
        threads = 1 if idle else thread_count()
        if rendition.language == "zh":
            audio = self._kokoro(rendition.text, rendition.voice, rendition.speed, run, threads)
        else:
            audio = self._piper(rendition.voice, threads)(rendition.text, rendition.speed, run)
        return finished(audio)


def finished(audio: Floats) -> bytes:
    """16-bit audio at an even loudness, without the silence around it."""
    peak = np.abs(audio).max(initial=0)
    if not peak > 0.005:
        return b""
    loud = np.flatnonzero(np.abs(audio) > peak * 0.02)
    audio = audio[max(0, loud[0] - 2 * FADE) : loud[-1] + TAIL]
    gain = min(LOUDNESS / np.sqrt(np.mean(audio**2)), 0.97 / peak)
    distance = np.minimum(np.arange(len(audio)), np.arange(len(audio))[::-1])
    return bytes((audio * gain * np.minimum(distance / FADE, 1) * 32767).astype("<i2"))
