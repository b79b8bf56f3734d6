"""Writes a backup: one ZIP file with the database, the keys and the uploads."""

import contextlib
import json
import os
import tempfile
import zipfile
from datetime import UTC, datetime
from pathlib import Path

from voiceshop.core import keys
from voiceshop.core.errors import Refused, Unavailable
from voiceshop.core.home import data_home
from voiceshop.runtime import database, dumps
from voiceshop.runtime.locks import hold, lock_file

FORMAT = 1
MANIFEST = "voiceshop.json"
DATABASE = "database.sql"
FOLDERS = ("keys", "uploads")  # all else in the data folder can be made again
KEPT = 7
ROTATED = "voiceshop-????????-??????.zip"


def backup_folder() -> Path:
    return Path(os.environ.get("VOICESHOP_BACKUP_DIR") or data_home() / "backups").expanduser().absolute()


def stamped(prefix: str) -> str:
    return f"{prefix}-{datetime.now(UTC):%Y%m%d-%H%M%S}"


def fingerprint(data_key: str) -> str:
    return keys.derive(data_key, "backup fingerprint").hex()


def back_up_in_rotation() -> Path:
    """Add a backup to the backup folder, and only then drop those past the newest seven."""
    target = backup_folder() / f"{stamped('voiceshop')}.zip"
    back_up(target)
    others = sorted(set(target.parent.glob(ROTATED)) - {target}, reverse=True)
    for old in others[KEPT - 1 :]:
        old.unlink(missing_ok=True)
    return target


def back_up(target: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if database.is_empty():
        raise Refused("nothing_to_back_up", "The database is empty. Check VOICESHOP_HOME and DATABASE_URL.")
    prefix = f".voiceshop-{fingerprint(str(data_home()))[:8]}-"
    try:
        with hold(lock_file("backup")):
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            for abandoned in target.parent.glob(f"{prefix}*.part"):
                abandoned.unlink()
            with tempfile.NamedTemporaryFile(dir=target.parent, prefix=prefix, suffix=".part", delete=False) as draft:
                try:
                    with zipfile.ZipFile(draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
                        _fill(archive)
                    draft.flush()
                    os.fsync(draft.fileno())
                    Path(draft.name).replace(target)
                finally:
                    Path(draft.name).unlink(missing_ok=True)
    except OSError as error:
        raise Unavailable(
            "backup_failed", f"Cannot write {target} ({error.strerror}). Free some space, or choose another folder."
        ) from error


def _fill(archive: zipfile.ZipFile) -> None:
    archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "data_key": fingerprint(keys.data_key())}))
    with archive.open(DATABASE, "w", force_zip64=True) as sql:
        dumps.dump(sql)
    # After the snapshot, so that every upload that it mentions has been written.
    for folder in FOLDERS:
        for path in sorted((data_home() / folder).rglob("*")):
            with contextlib.suppress(FileNotFoundError):
                archive.write(path, path.relative_to(data_home()))
