"""Runs Kokoro, the Mandarin voice."""

import json
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import numpy as np

from voiceshop.engines.inference import Floats, Run, open_session
from voiceshop.engines.tts.phonemes import mandarin_phonemes

MAX_SYMBOLS = 500
AUDIBLE_ENERGY = -3.0
MARGIN_FRAMES = 10  # Of 12.5 ms.
COARSE_ROWS, FINE_ROWS = 10, 60  # Rows a frame, in the vocoder's two halves.


class Kokoro:
    """Each stage runs on one thread, and branches run side by side: much of the work is in operators that
    ONNX Runtime does not spread over threads."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._symbols = json.loads((folder / "symbols.json").read_text())
        self._stages = {path.stem: open_session(path, threads=1) for path in folder.glob("*.onnx")}

    def __call__(self, text: str, voice: str, speed: float, run: Run, threads: int) -> Floats:
        ids = [self._symbols[symbol] for symbol in mandarin_phonemes(text) if symbol in self._symbols][:MAX_SYMBOLS]
        style = np.load(self._folder / f"{voice}.npy")[len(ids)]
        inputs = {"ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.array([speed], np.float32)}
        sounds, pitch, energy = run(self._stages["prosody"], inputs)
        timbre = style[:, :128]
        first, end, shares = _audible(energy.ravel())
        coarse = {"timbre": timbre, "shares": np.repeat(shares / COARSE_ROWS, COARSE_ROWS)[None]}
        fine = {"timbre": timbre, "shares": np.pad(np.repeat(shares / FINE_ROWS, FINE_ROWS), (1, 0))[None]}

        with ThreadPoolExecutor(threads) as pool:

            def start(stage: str, **inputs: Floats) -> Future[Floats]:
                return pool.submit(lambda: run(self._stages[stage], inputs)[0])

            def blocks(slowest_first: tuple[int, ...], **inputs: Floats) -> Floats:
                a, b, c = [start(f"block.{index}", **inputs) for index in slowest_first]
                return np.divide(a.result() + b.result() + c.result(), 3, dtype=np.float32)

            decoded = start("decoder", sounds=sounds, pitch=pitch, energy=energy, timbre=timbre)
            excitation = start("excitation", pitch=pitch[..., first:end]).result()
            coarse_noise, fine_noise = start("noise.0", x=excitation, **coarse), start("noise.1", x=excitation, **fine)
            x = decoded.result()[first * COARSE_ROWS : end * COARSE_ROWS] + coarse_noise.result()
            x = start("upsample", x=blocks((2, 1, 0), x=x, **coarse)).result() + fine_noise.result()
            return start("waveform", x=blocks((5, 4, 3), x=x, **fine)).result().ravel()


def _audible(energy: Floats) -> tuple[int, int, Floats]:
    """The frames worth rendering, and the weight of each in the vocoder's statistics.

    Kokoro plans over a second of silence around a clause. Its vocoder normalises over time, so simply leaving that out
    changes the voice; a few silent frames stay, and count for all that were dropped.
    """
    audible = np.flatnonzero(energy > AUDIBLE_ENERGY)
    if not len(audible):
        return 0, len(energy), np.full(len(energy), 1 / len(energy), np.float32)
    first, end = max(0, int(audible[0]) - MARGIN_FRAMES), min(len(energy), int(audible[-1]) + MARGIN_FRAMES + 1)
    counts = np.ones(end - first, np.float32)
    counts[1:4] += first / 3
    counts[-4:-1] += (len(energy) - end) / 3
    return first, end, counts / counts.sum()
