"""Prepares Kokoro."""

import json
import shutil
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from voiceshop.engines.convert.graph import read_json
from voiceshop.engines.convert.kokoro_voices import read_voices


def convert(source: Path, target: Path, voices: Sequence[str]) -> None:
    for name, data in read_voices(source, voices).items():
        np.save(target / f"{name}.npy", np.frombuffer(data, "<f4").reshape(-1, 1, 256))
    (target / "symbols.json").write_text(json.dumps(read_json(source / "tokenizer.json")["model"]["vocab"]))
    shutil.copy(source / "onnx/model.onnx", target)
