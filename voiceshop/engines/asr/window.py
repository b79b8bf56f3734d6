"""Turns audio into the encoder's input, without paying for Whisper's 30 seconds of padding."""

from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from voiceshop.engines.asr.base import INPUT_RATE
from voiceshop.engines.inference import Floats

FFT, HOP = 400, 160
ROW_SAMPLES = 2 * HOP  # One encoder row is 20 ms.
FULL_ROWS = 1500
MIN_ROWS = 128  # With fewer, one-word answers come out doubled or cut short.


@dataclass(frozen=True)
class Window:
    """Whisper loops when its padding is cut off. So the padding stays, thinned out: after `margin` rows, each of
    `samples` rows stands in for a stretch of it, and counts in attention as much as the whole stretch would."""

    margin: int = 36
    samples: int = 64

    def inputs(self, audio: Floats, bands: int) -> dict[str, NDArray[np.generic]]:
        dense = min(max(-(-len(audio) // ROW_SAMPLES) + self.margin, MIN_ROWS), FULL_ROWS)
        edges = np.unique(np.linspace(dense, FULL_ROWS, self.samples + 1).round().astype(np.int64))
        places = np.concatenate([np.arange(dense), (edges[:-1] + edges[1:]) // 2])
        bias = np.log(np.concatenate([np.ones(dense), np.diff(edges)]), dtype=np.float32)
        # The very last row has the convolution's edge in it; the one before is plain padding.
        length = min(dense + 2, FULL_ROWS)
        return {
            "mel": log_mel(np.pad(audio, (0, length * ROW_SAMPLES - len(audio))), bands)[None],
            "frames": np.minimum(places, dense),
            "places": places,
            "bias": np.tile(bias, (1, 1, len(bias), 1)),
        }


def log_mel(audio: Floats, bands: int) -> Floats:
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(audio, FFT // 2, mode="reflect"), FFT)[:-1:HOP]
    spectrum = np.fft.rfft(frames * np.hanning(FFT + 1)[:-1].astype(np.float32))
    level = np.log10(np.maximum(_filters(bands) @ (spectrum.real**2 + spectrum.imag**2).T, 1e-10))
    scaled: Floats = (np.maximum(level, level.max() - 8) + 4) / 4
    return scaled


@cache
def _filters(bands: int) -> Floats:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (mel 15)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(INPUT_RATE / 2000) / step, bands + 2)
    hertz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, centre, high = hertz[:-2], hertz[1:-1], hertz[2:]
    bins = np.fft.rfftfreq(FFT, 1 / INPUT_RATE)
    triangles = np.maximum(0, np.minimum((bins - low) / (centre - low), (high - bins) / (high - centre)))
    filters: Floats = (triangles * 2 / (high - low)).astype(np.float32)
    return filters
