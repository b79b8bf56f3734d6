"""Trains a language's model on first use and keeps it in the cache, under a hash of all that it depends on."""

import hashlib
import zipfile
from dataclasses import fields
from functools import cache
from pathlib import Path

import numpy as np
from filelock import FileLock

from sessions_app.understanding.learning.examples import examples
from sessions_app.understanding.learning.features import features
from sessions_app.understanding.learning.model import ALL_TOPICS, Model, train
from voiceshop.core.home import cache_home
from voiceshop.core.language import Language
from voiceshop.core.resources import read_text
from voiceshop.engines.embedding import local_embedder

KEPT = 4  # models per language: installations of different versions may share one cache


@cache
def model(language: Language) -> Model:
    return cached(language, cache_home() / "understanding")


def cached(language: Language, folder: Path) -> Model:
    path = folder / f"{language}-{_fingerprint(language)}.npz"
    if found := _load(path):
        return found
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{language}.lock"):
        if found := _load(path):
            return found
        trained = _train(language)
        partial = folder / f"{language}.partial"
        with partial.open("wb") as file:
            np.savez(file, **{field.name: getattr(trained, field.name) for field in fields(trained)})
        partial.replace(path)
        for old in sorted(folder.glob(f"{language}-*.npz"), key=lambda kept: kept.stat().st_mtime)[:-KEPT]:
            old.unlink()
        return trained


def _train(language: Language) -> Model:
    texts, topics = zip(*examples(language), strict=True)
    return train([features(text, language) for text in texts], local_embedder().queries(list(texts)), topics)


def _load(path: Path) -> Model | None:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return Model(**arrays)
    except (FileNotFoundError, EOFError, ValueError, zipfile.BadZipFile):
        return None


def _fingerprint(language: Language) -> str:
    sources = ("learning/features.py", "learning/model.py", f"rules/{language}/features.yaml")
    code = [read_text("sessions_app.understanding", name) for name in sources]
    inputs = (examples(language), ALL_TOPICS, [topic.intent for topic in ALL_TOPICS], code, local_embedder().name)
    return hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]
