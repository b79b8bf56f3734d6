"""Runs Kokoro, the Mandarin voice."""

import json
from pathlib import Path

import numpy as np

from voiceshop.engines.inference import Floats, Run, open_session
from voiceshop.engines.tts.phonemes import mandarin_phonemes


class Kokoro:
    def __init__(self, folder: Path, threads: int) -> None:
        self._folder = folder
        self._symbols = json.loads((folder / "symbols.json").read_text())
        self._session = open_session(folder / "model.onnx", threads)

    def __call__(self, text: str, voice: str, speed: float, run: Run) -> Floats:
        ids = [self._symbols[symbol] for symbol in mandarin_phonemes(text) if symbol in self._symbols][:500]
        style = np.load(self._folder / f"{voice}.npy")[len(ids)]
        inputs = {"input_ids": np.array([[0, *ids, 0]]), "style": style, "speed": np.array([speed], np.float32)}
        return run(self._session, inputs)[0].ravel()
