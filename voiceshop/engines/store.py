"""Fetches models by hub name or from a folder, and keeps them ready to load."""

import hashlib
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from voiceshop.core.errors import Unavailable
from voiceshop.core.home import cache_home

HUB_NAME = re.compile(r"[A-Za-z0-9][\w.-]*/[\w.-]+", re.ASCII)
SAFE_WEIGHTS, OLD_WEIGHTS = "model.safetensors", "pytorch_model.bin"
REMEDY = "Set HF_ENDPOINT to a mirror, or install a bundle with `voiceshop model_bundle install FILE`."


@dataclass(frozen=True)
class Model:
    """A published model, and how to turn it into the files that an engine loads."""

    kind: str  # Ends in a version, raised whenever `build` changes what it writes.
    source: str  # A hub name or a folder.
    patterns: tuple[str, ...]
    build: Callable[[Path, Path], None]  # (published files, empty folder to fill)
    part: str = ""  # Names the model within a source that holds many.

    @property
    def local(self) -> Path | None:
        folder = Path(self.source).expanduser()
        return folder.resolve() if folder.is_dir() else None

    @property
    def folder(self) -> Path:
        name = self.part or self.source
        if local := self.local:
            files = sorted(file for pattern in (*self.patterns, OLD_WEIGHTS) for file in local.glob(pattern))
            stamp = repr([(str(file), file.stat().st_size, file.stat().st_mtime_ns) for file in files])
            name = f"{local.name}-{hashlib.sha256(stamp.encode()).hexdigest()[:10]}"
        return models_home() / re.sub(r"[^\w.-]+", "--", f"{self.kind}/{name}")


def models_home() -> Path:
    return cache_home() / "models"


def ready(model: Model) -> Path:
    """The model's folder, made first if need be. A folder that exists is complete, and costs no network call."""
    if model.folder.is_dir():
        return model.folder
    downloads = models_home() / ".downloads" / model.folder.name

    def fill(target: Path) -> None:
        published = model.local or _download(model, downloads)
        try:
            model.build(published, target)
        except (FileNotFoundError, KeyError, ValueError) as error:
            raise Unavailable(
                "model_unsupported",
                f"{model.source} cannot be used as a {model.kind.split('-')[0]} model ({_line(error)}). "
                "docs/engines.md lists the kinds of model that work.",
            ) from error
        shutil.rmtree(downloads, ignore_errors=True)

    return publish(model.folder, fill)


def publish(folder: Path, fill: Callable[[Path], None]) -> Path:
    """Make `folder` appear whole or not at all, once, however many processes ask for it."""
    draft = folder.with_name(f".{folder.name}.draft")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(folder.with_name(f".{folder.name}.lock")):
            if not folder.is_dir():
                shutil.rmtree(draft, ignore_errors=True)
                draft.mkdir()
                try:
                    fill(draft)
                    draft.rename(folder)
                finally:
                    shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        raise Unavailable(
            "cache_unusable",
            f"Cannot write models to {folder.parent}: {error.strerror}. Free some space, or set VOICESHOP_CACHE.",
        ) from error
    return folder


def _download(model: Model, folder: Path) -> Path:
    """Files stay in `folder` after a failure, so that the next try goes on from there."""
    from huggingface_hub import snapshot_download
    from huggingface_hub.errors import RepositoryNotFoundError

    unknown = Unavailable(
        "model_unknown", f"{model.source} is neither a folder nor a public model on the hub. Check the name."
    )
    if not HUB_NAME.fullmatch(model.source):
        raise unknown
    try:
        snapshot_download(model.source, allow_patterns=list(model.patterns), local_dir=folder)
        if SAFE_WEIGHTS in model.patterns and not any(folder.glob("*.safetensors")):
            snapshot_download(model.source, allow_patterns=[OLD_WEIGHTS], local_dir=folder)
    except RepositoryNotFoundError as error:
        raise unknown from error
    except Exception as error:  # The hub client lets the errors of several transports through.
        raise Unavailable("download_failed", f"Cannot download {model.source}: {_line(error)}. {REMEDY}") from error
    return folder


def _line(error: BaseException) -> str:
    while error.__cause__:
        error = error.__cause__
    if isinstance(error, FileNotFoundError) and error.filename:
        return f"it has no {Path(error.filename).name}"
    if isinstance(error, KeyError):
        return f"it has no {error}"
    return (str(error).strip() or type(error).__name__).splitlines()[0][:160].rstrip(".")
