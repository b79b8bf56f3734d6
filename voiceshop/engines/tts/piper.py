"""Runs a Piper voice, for English."""

import json
from pathlib import Path

import numpy as np
import soxr
from piper.phoneme_ids import phonemes_to_ids

from voiceshop.engines.inference import Floats, Run, open_session
from voiceshop.engines.tts.base import OUTPUT_RATE
from voiceshop.engines.tts.phonemes import espeak


class Piper:
    def __init__(self, folder: Path, threads: int) -> None:
        self._config = json.loads((folder / "voice.json").read_text(encoding="utf-8"))
        self._session = open_session(folder / "voice.onnx", threads)

    def __call__(self, text: str, speed: float, run: Run) -> Floats:
        symbols, tuning = self._config["phoneme_id_map"], self._config["inference"]
        ids = phonemes_to_ids([s for s in espeak(text, self._config["espeak"]["voice"]) if s in symbols], symbols)
        inputs = {
            "input": np.array([ids]),
            "input_lengths": np.array([len(ids)]),
            "scales": np.array([tuning["noise_scale"], tuning["length_scale"] / speed, tuning["noise_w"]], np.float32),
        }
        if self._config["num_speakers"] > 1:
            inputs["sid"] = np.array([0])
        audio = run(self._session, inputs)[0].ravel()
        resampled: Floats = soxr.resample(audio, self._config["audio"]["sample_rate"], OUTPUT_RATE)
        return resampled
