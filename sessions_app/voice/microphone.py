"""Takes the client's binary frames, of any length and at its declared rate, and keeps them within limits."""

import numpy as np
import soxr

from sessions_app.voice.concurrency import Allowance, now
from voiceshop.core.errors import Invalid, TooMany
from voiceshop.engines.asr import INPUT_RATE

MIN_RATE, MAX_RATE = 8_000, 96_000
MAX_FRAME_BYTES = 1 << 20
BURST_SECONDS, MAX_SPEED = 120, 4  # a recording may come at once; a stream at most this much faster than it plays
USUAL_RATES = (44_100, 48_000)
RATE_CHECK_SECONDS = 4


def declared_rate(text: str) -> int:
    if not (text.isascii() and text.isdigit() and len(text) < 7 and MIN_RATE <= int(text) <= MAX_RATE):
        raise Invalid("bad_rate", f"rate is the microphone's samples per second, from {MIN_RATE} to {MAX_RATE}.")
    return int(text)


class Microphone:
    def __init__(self, rate: int = INPUT_RATE) -> None:
        self.rate = rate
        self._odd = b""
        self._allowance = Allowance(BURST_SECONDS, MAX_SPEED)
        self._resampler = None if rate == INPUT_RATE else soxr.ResampleStream(rate, INPUT_RATE, 1, "int16", "LQ")
        self._since, self._samples, self._frames = now(), 0, 0

    def take(self, data: bytes) -> bytes:
        """Whole samples at 16 kHz. A frame may end in the middle of a sample."""
        if len(data) > MAX_FRAME_BYTES:
            raise Invalid("too_large", f"A frame may have at most {MAX_FRAME_BYTES} bytes.")
        # Tiny frames are charged as 4 ms, since each costs the same to handle.
        if not self._allowance.spend(max(len(data) / 2 / self.rate, 0.004)):
            raise TooMany("too_fast", "Audio is arriving much faster than it plays; some of it was dropped.")
        data = self._odd + data
        whole = len(data) & ~1
        data, self._odd = data[:whole], data[whole:]
        self._check_rate(whole // 2)
        if self._resampler is None:
            return data
        return bytes(self._resampler.resample_chunk(np.frombuffer(data, "<i2")).tobytes())

    def _check_rate(self, samples: int) -> None:
        self._samples, self._frames = self._samples + samples, self._frames + 1
        if (elapsed := now() - self._since) < RATE_CHECK_SECONDS:
            return
        measured, steady = self._samples / elapsed, self._frames > 4 * elapsed and elapsed < RATE_CHECK_SECONDS + 0.3
        self._since, self._samples, self._frames = now(), 0, 0
        actual = min(USUAL_RATES, key=lambda rate: abs(rate - measured))
        if steady and abs(measured / actual - 1) < 0.04 and actual > 1.4 * self.rate:
            raise Invalid(
                "wrong_rate",
                f"Audio arrives at about {actual} Hz, not {self.rate} Hz. Resample it, or connect with rate={actual}.",
            )
