"""Finds our own voice in the microphone, by matching its waveform with what was just sent."""

from dataclasses import dataclass

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from voiceshop.engines.asr import INPUT_RATE
from voiceshop.engines.tts import OUTPUT_RATE

Samples = NDArray[np.float32]

SEARCHED = 1 << 15  # samples: 2 s, which covers the audio sent ahead and the way back
KEPT_BYTES = SEARCHED * OUTPUT_RATE // INPUT_RATE * 2
WINDOW = 1024
BLOCK = 4 * WINDOW  # many short transforms are quicker than a long one
HOP = BLOCK - WINDOW
ECHO_SHARE = 0.6  # of a window's energy
TRACE_SHARE = 0.15  # enough to subtract, once the delay is known


def _whiten(samples: Samples) -> Samples:
    """Two voices at one pitch look alike in their low harmonics; their detail does not."""
    whitened = np.zeros_like(samples)
    np.subtract(samples[1:], samples[:-1], out=whitened[1:])
    return whitened


@dataclass(frozen=True)
class Reference:
    """Our latest output at the microphone's rate, with all of the search that does not depend on the window."""

    count: int  # of all bytes sent
    samples: Samples
    spectra: NDArray[np.complexfloating]  # by block
    energies: Samples  # by place

    @classmethod
    def of(cls, pcm: bytes, count: int) -> "Reference":
        output = soxr.resample(np.frombuffer(pcm, "<i2").astype(np.float32), OUTPUT_RATE, INPUT_RATE, "LQ")
        # Silence on both sides lets a window match the very start or end.
        samples = np.pad(output, WINDOW)[-SEARCHED:]
        whitened = _whiten(samples)
        blocks = sliding_window_view(np.pad(whitened, (0, HOP)), BLOCK)[::HOP]
        running = np.concatenate([[0], np.cumsum(np.square(whitened, dtype=np.float64))])
        energies = running[WINDOW:] - running[:-WINDOW] + 100 * WINDOW
        return cls(count, samples, np.fft.rfft(blocks), energies.astype(np.float32))

    def shares(self, window: Samples) -> Samples:
        """For each place in the output, the share of the window's energy that it explains."""
        products = np.fft.irfft(self.spectra * np.fft.rfft(window, BLOCK).conj())[:, :HOP].ravel()
        shares = np.square(products[: len(self.energies)]) / (self.energies * (window @ window + 1))
        return np.asarray(shares, np.float32)


class EchoFilter:
    """`sent` is called on the event loop and `clean` also on a thread, so they share one immutable value."""

    def __init__(self) -> None:
        self._sent = (b"", 0)  # the latest output, and the count of all its bytes
        self._reference: Reference | None = None
        self._offset: int | None = None  # a sample's place in the output, less its place in the input
        self._seen = (0, 0)  # a count of bytes sent, and the input's position when it was first seen

    def sent(self, pcm: bytes) -> None:
        self._sent = ((self._sent[0] + pcm)[-KEPT_BYTES:], self._sent[1] + len(pcm))

    def forget(self) -> None:
        self._sent, self._reference = (b"", self._sent[1]), None

    def clean(self, window: Samples, position: int) -> tuple[Samples, bool]:
        """The window less any echo, and whether echo was most of it. `position` counts input samples."""
        (pcm, count), reference = self._sent, self._reference
        if count != self._seen[0]:
            self._seen = count, position
        if not pcm or position - self._seen[1] > SEARCHED:  # a paused reply has long died away
            return window, False
        if not reference or reference.count != count:
            reference = self._reference = Reference.of(pcm, count)
        first = count // 2 * INPUT_RATE // OUTPUT_RATE + WINDOW - len(reference.samples)
        shares = reference.shares(_whiten(window))
        best = int(shares.argmax())
        offset = first + best - position
        known = self._offset is not None and abs(offset - self._offset) <= 2
        if shares[best] < (TRACE_SHARE if known else ECHO_SHARE):
            return window, False
        self._offset = offset
        ours = reference.samples[best : best + WINDOW]
        return window - ours * (window @ ours / (ours @ ours + 1)), bool(shares[best] >= ECHO_SHARE)
