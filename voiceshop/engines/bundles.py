"""Carries ready models to a machine that cannot reach the hub, in one uncompressed zip file."""

import re
import shutil
import zipfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from voiceshop.core.errors import Invalid
from voiceshop.engines import store
from voiceshop.engines.prepare import needed_models, prepare_models

MARK = b"voiceshop-models-1"
_MEMBER = re.compile(r"\w[\w.-]*(?:/\w[\w.-]*){2,}")  # models/NAME/FILE; no part can lead upwards


def make(file: Path) -> list[str]:
    """Holds the models that this machine's configuration needs, and gives their names."""
    prepare_models()
    home, folders = store.models_home(), sorted({model.folder for model in needed_models()})
    draft = file.with_name(f"{file.name}.draft")
    try:
        with zipfile.ZipFile(draft, "w", strict_timestamps=False) as bundle:
            bundle.comment = MARK
            for path in (path for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()):
                bundle.write(path, f"models/{path.relative_to(home).as_posix()}")
        draft.replace(file)
    except OSError as error:
        raise Invalid("unwritable", f"Cannot write {file}: {error.strerror}.") from error
    finally:
        draft.unlink(missing_ok=True)
    return [folder.name for folder in folders]


def install(file: Path) -> list[str]:
    """Each model appears whole or not at all; those already here are kept."""
    try:
        with zipfile.ZipFile(file) as bundle:
            models = defaultdict(list)
            for member in bundle.infolist():
                plain = member.compress_type == zipfile.ZIP_STORED and _MEMBER.fullmatch(member.filename)
                if bundle.comment != MARK or not plain:
                    raise zipfile.BadZipFile
                models[member.filename.split("/")[1]].append(member)
            if not models:
                raise zipfile.BadZipFile
            for name, members in models.items():
                store.publish(store.models_home() / name, partial(_unpack, bundle, members))
    except (zipfile.BadZipFile, EOFError) as error:
        message = f"{file} is damaged, or was not made by `voiceshop model_bundle make`. Copy it again."
        raise Invalid("bad_bundle", message) from error
    except OSError as error:
        raise Invalid("unreadable", f"Cannot read {file}: {error.strerror}.") from error
    return list(models)


def _unpack(bundle: zipfile.ZipFile, members: list[zipfile.ZipInfo], folder: Path) -> None:
    for member in members:
        path = folder / member.filename.split("/", 2)[2]
        path.parent.mkdir(parents=True, exist_ok=True)
        with bundle.open(member) as source, path.open("wb") as target:
            shutil.copyfileobj(source, target, 1 << 20)
