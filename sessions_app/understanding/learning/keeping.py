"""Trains a model on first use and keeps its arrays in the cache, under a hash of all that it depends on."""

import hashlib
import zipfile
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import numpy as np
from filelock import FileLock

from voiceshop.core.home import cache_home

M = TypeVar("M")

KEPT = 4  # models per name: installations of different versions may share one cache


def kept(kind: type[M], name: str, inputs: object, train: Callable[[], M], folder: Path | None = None) -> M:
    """`kind` is a dataclass of arrays."""
    folder = folder or cache_home() / "understanding"
    path = folder / f"{name}-{hashlib.sha256(repr(inputs).encode()).hexdigest()[:16]}.npz"
    if found := _load(kind, path):
        return found
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / f"{name}.lock"):
        if found := _load(kind, path):
            return found
        trained = train()
        partial = folder / f"{name}.partial"
        with partial.open("wb") as file:
            np.savez(file, **vars(trained))
        partial.replace(path)
        for old in sorted(folder.glob(f"{name}-*.npz"), key=lambda each: each.stat().st_mtime)[:-KEPT]:
            old.unlink()
        return trained


def _load(kind: type[M], path: Path) -> M | None:
    try:
        with path.open("rb") as file, np.load(file) as arrays:
            return kind(**arrays)
    except (FileNotFoundError, EOFError, ValueError, zipfile.BadZipFile):
        return None
