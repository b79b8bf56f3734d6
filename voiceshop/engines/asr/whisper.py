"""Runs Whisper's two networks."""

import json
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer

from voiceshop.engines.asr.window import Window
from voiceshop.engines.inference import Floats, Run, Table, open_session, thread_count


class Whisper:
    def __init__(self, folder: Path) -> None:
        self.settings = json.loads((folder / "settings.json").read_text())
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        self.encoder = open_session(folder / "encoder.onnx", thread_count())
        self.decoder = open_session(folder / "decoder.onnx", thread_count())
        self.table = Table(folder)
        self.positions: Floats = np.load(folder / "positions.npy")
        self.slots = [f"{part}.{index}" for index in range(self.settings["layers"]) for part in "kv"]
        # Older tokenizers call this token "nocaptions"; it always stands just before "notimestamps".
        self.no_speech = self.special("notimestamps") - 1
        self.suppression = np.zeros(self.special("endoftext") + 1, np.float32)
        self.suppression[[token for token in self.settings["suppressed"] if token < len(self.suppression)]] = -np.inf

    def special(self, name: str) -> int:
        token = self.tokenizer.token_to_id(f"<|{name}|>")
        assert token is not None, name
        return int(token)

    def tokens(self, text: str) -> list[int]:
        """Text that looks like a control token stays text."""
        return list(self.tokenizer.encode(text, add_special_tokens=False, encode_special_tokens=True).ids)

    def text(self, tokens: list[int]) -> str:
        return str(self.tokenizer.decode(tokens)).replace("\ufffd", "")


class Decoder:
    """The decoder at work on one piece of audio."""

    def __init__(self, model: Whisper, audio: Floats, window: Window, run: Run) -> None:
        self._model, self._run = model, run
        inputs = window.inputs(audio, model.settings["mel_bands"])
        encoded = zip(model.slots, run(model.encoder, inputs), strict=True)
        self._audio = {"bias": inputs["bias"][0, 0, 0], **{f"audio.{slot}": rows for slot, rows in encoded}}
        heads = model.settings["heads"]
        self._past = [np.zeros((heads, 0, model.settings["width"] // heads), np.float32)] * len(model.slots)

    def step(self, kept: int, tokens: list[int], wanted: list[int]) -> Floats:
        """Forget all but the first `kept` tokens, add `tokens`, and give the logits after those at `wanted`."""
        end = kept + len(tokens)
        inputs = {
            "tokens": (self._model.table[tokens] + self._model.positions[kept:end])[None],
            "mask": np.triu(np.full((len(tokens), end), -1e9, np.float32), kept + 1),
            "wanted": np.array(wanted, np.int64),
            **{f"past.{slot}": rows[:, :kept] for slot, rows in zip(self._model.slots, self._past, strict=True)},
        }
        *self._past, logits = self._run(self._model.decoder, inputs | self._audio)
        rows: Floats = logits[0]
        return rows
