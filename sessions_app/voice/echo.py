"""Finds our own voice in the microphone, by matching its waveform with what was just sent."""

import numpy as np
import soxr
from numpy.typing import NDArray

from voiceshop.engines.asr import INPUT_RATE
from voiceshop.engines.tts import OUTPUT_RATE

Samples = NDArray[np.float32]

SEARCHED = 1 << 15  # samples: 2 s, which covers the audio sent ahead and the way back
KEPT_BYTES = SEARCHED * OUTPUT_RATE // INPUT_RATE * 2
WINDOW = 1024
ECHO_SHARE = 0.6  # of a window's energy
TRACE_SHARE = 0.15  # enough to subtract, once the delay is known


def _whiten(samples: Samples) -> Samples:
    """Two voices at one pitch look alike in their low harmonics; their detail does not."""
    return np.diff(samples, prepend=samples[:1])


class EchoFilter:
    """`sent` is called on the event loop and `clean` also on a thread, so they share one immutable value."""

    def __init__(self) -> None:
        self._sent = (b"", 0)  # the latest output, and the count of all its bytes
        self._prepared = -1
        self._reference: Samples = np.zeros(0, np.float32)
        self._offset: int | None = None  # a sample's place in the output, less its place in the input

    def sent(self, pcm: bytes) -> None:
        self._sent = ((self._sent[0] + pcm)[-KEPT_BYTES:], self._sent[1] + len(pcm))

    def forget(self) -> None:
        self._sent = (b"", self._sent[1])

    def clean(self, window: Samples, position: int) -> tuple[Samples, bool]:
        """The window less any echo, and whether echo was most of it. `position` counts input samples."""
        pcm, count = self._sent
        if not pcm:
            return window, False
        if count != self._prepared:
            self._prepared = count
            output = soxr.resample(np.frombuffer(pcm, "<i2").astype(np.float32), OUTPUT_RATE, INPUT_RATE, "LQ")
            # Silence on both sides lets a window match the very start or end.
            self._reference = np.pad(output, WINDOW)[-SEARCHED:]
        first = count // 2 * INPUT_RATE // OUTPUT_RATE + WINDOW - len(self._reference)
        shares = self._shares(_whiten(window))
        best = int(shares.argmax())
        offset = first + best - position
        known = self._offset is not None and abs(offset - self._offset) <= 2
        if shares[best] < (TRACE_SHARE if known else ECHO_SHARE):
            return window, False
        self._offset = offset
        ours = self._reference[best : best + WINDOW]
        return window - ours * (window @ ours / (ours @ ours + 1)), bool(shares[best] >= ECHO_SHARE)

    def _shares(self, window: Samples) -> Samples:
        """For each place in the output, the share of the window's energy that it explains."""
        reference = _whiten(self._reference)
        spectrum = np.fft.rfft(reference, SEARCHED) * np.fft.rfft(window, SEARCHED).conj()
        products = np.fft.irfft(spectrum)[: len(reference) - WINDOW + 1]
        running = np.concatenate([[0], np.cumsum(np.square(reference, dtype=np.float64))])
        energies = running[WINDOW:] - running[:-WINDOW] + 100 * WINDOW
        shares: Samples = products**2 / (energies * (window @ window + 1))
        return shares
