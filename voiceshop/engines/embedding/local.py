"""Embeds text in this process with a BERT-like model."""

import json
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from pathlib import Path

import numpy as np

from voiceshop.engines import providers, store
from voiceshop.engines.inference import Floats, Table, open_session, thread_count

DEFAULT_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
MAX_CHARACTERS = 2000  # More than any model's tokens cover; it bounds the tokenizer's work.
CACHED_QUERIES = 1024


def model(source: str) -> store.Model:
    patterns = ("*config*.json", "1_Pooling/config.json", "model.safetensors", "tokenizer.json", "*.bpe.model")
    return store.Model("embedding-1", source, patterns, _convert)


def _convert(source: Path, target: Path) -> None:
    from voiceshop.engines.convert import bert

    bert.convert(source, target)


def _prompted(prompt: str, texts: Sequence[str]) -> list[str]:
    return [prompt + text[:MAX_CHARACTERS] for text in texts]


class LocalEmbedder:
    """Each text is encoded alone, so a vector never depends on its batch."""

    def __init__(self, source: str) -> None:
        self.name = source
        self._folder = store.ready(model(source))
        self._settings = json.loads((self._folder / "settings.json").read_text())
        self.dimensions: int = self._settings["dimensions"]
        self._loading = threading.Lock()
        self._encoder: Callable[[str], Floats] | None = None
        self._query = lru_cache(CACHED_QUERIES)(self._encode)

    def queries(self, texts: Sequence[str]) -> Floats:
        return self._rows(map(self._query, _prompted(self._settings["prompts"].get("query", ""), texts)))

    def documents(self, texts: Sequence[str]) -> Floats:
        prompts = self._settings["prompts"]
        prompt = prompts.get("document") or prompts.get("passage", "")
        with ThreadPoolExecutor(thread_count()) as pool:
            return self._rows(pool.map(self._encode, _prompted(prompt, texts)))

    def _rows(self, vectors: Iterable[Floats]) -> Floats:
        return np.array(list(vectors), np.float32).reshape(-1, self.dimensions)

    def _encode(self, text: str) -> Floats:
        with self._loading:
            self._encoder = self._encoder or self._load()
        return self._encoder(text.encode(errors="ignore").decode())

    def _load(self) -> Callable[[str], Floats]:
        tokenize, table = _tokenizer(self._folder), Table(self._folder)
        session = open_session(self._folder / "encoder.onnx", threads=1)

        def encode(text: str) -> Floats:
            *ids, closing = tokenize(text)
            tokens = table[[*ids[: self._settings["max_tokens"] - 1], closing]]
            states = session.run(None, {"tokens": tokens[None]})[0][0]
            vector = states[0] if self._settings["first_token_only"] else states.mean(axis=0)
            unit: Floats = vector / np.linalg.norm(vector)
            return unit

        return encode


def _tokenizer(folder: Path) -> Callable[[str], list[int]]:
    if (folder / "tokenizer.json").exists():
        from tokenizers import Tokenizer

        tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json")).compile()
        return lambda text: list(tokenizer.encode(text, padding=None, truncation=None).ids)

    from sentencepiece import SentencePieceProcessor

    pieces = SentencePieceProcessor(model_file=str(folder / "sentencepiece.bpe.model"))
    # XLM-RoBERTa's ids: 0 opens, 2 closes, 3 is unknown, and the pieces follow shifted by one.
    return lambda text: [0, *(piece + 1 if piece else 3 for piece in pieces.encode(text)), 2]


@cache
def load(source: str) -> LocalEmbedder:
    return LocalEmbedder(source)


def create() -> LocalEmbedder:
    return load(providers.local_model("embedding", DEFAULT_MODEL))
