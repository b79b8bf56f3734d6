"""Puts a backup's database, keys and uploads in place."""

import json
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

import redis

from voiceshop.core.errors import Invalid, Refused, Unavailable
from voiceshop.core.home import data_home, make_private
from voiceshop.runtime import backups, database, dumps, stores
from voiceshop.runtime.launching import alone
from voiceshop.runtime.servers import VALKEY


def restore(source: Path, *, replace: bool) -> list[str]:
    """Everything is checked before anything changes. Returns what the operator should know."""
    with _opened(source) as archive, alone(), stores.running():
        _check_key(archive)
        notes = []
        if occupied := not database.is_empty():
            if not replace:
                raise Refused(
                    "not_empty", "The database is not empty. Add --replace, or set VOICESHOP_HOME to a new folder."
                )
            earlier = backups.backup_folder() / f"{backups.stamped('before-restore')}.zip"
            backups.back_up(earlier)
            notes.append(f"What was here before is in {earlier}.")
        with tempfile.TemporaryDirectory(dir=data_home(), prefix="restoring-") as staging:
            _unpack(archive, Path(staging))
            with database.schema_lock(), archive.open(backups.DATABASE) as sql:
                dumps.load(sql, wipe=occupied)
            notes += _swap_folders(Path(staging), saved=occupied)
        return notes + _forget_conversations()


def _opened(source: Path) -> zipfile.ZipFile:
    try:
        archive = zipfile.ZipFile(source)
        archive.getinfo(backups.DATABASE)
        whole = archive.testzip() is None and json.loads(archive.read(backups.MANIFEST))["format"] == backups.FORMAT
    except OSError as error:
        raise Invalid("bad_backup", f"Cannot read {source} ({error.strerror}).") from error
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, TypeError, ValueError, RuntimeError):
        whole = False
    if not whole:
        raise Invalid("bad_backup", f"{source} is damaged, or is not a backup that this version of Voiceshop can read.")
    return archive


def _check_key(archive: zipfile.ZipFile) -> None:
    packed = archive.read("keys/data").decode().strip() if "keys/data" in archive.namelist() else ""
    key = os.environ.get("VOICESHOP_DATA_KEY") or packed
    if backups.fingerprint(key) != json.loads(archive.read(backups.MANIFEST)).get("data_key"):
        raise Refused(
            "wrong_key",
            "This backup's personal data was encrypted with another key. "
            "Give VOICESHOP_DATA_KEY the value that it had then, or unset it if it had none.",
        )


def _unpack(archive: zipfile.ZipFile, staging: Path) -> None:
    try:
        archive.extractall(staging, [name for name in archive.namelist() if name.split("/")[0] in backups.FOLDERS])
    except OSError as error:
        raise Unavailable("restore_failed", f"Cannot unpack into {data_home()} ({error.strerror}).") from error
    for path in staging.rglob("*"):
        path.chmod(0o700 if path.is_dir() else 0o600)


def _swap_folders(staging: Path, *, saved: bool) -> list[str]:
    """Files that no backup holds are set aside: they may be the only keys to some other database."""
    aside = data_home() / backups.stamped("before-restore")
    for name in backups.FOLDERS:
        current = data_home() / name
        if current.exists():
            # The contents move, not the folder, which may be a mount point.
            for entry in list(current.iterdir()):
                shutil.move(entry, make_private(aside / name))
        for entry in list((staging / name).glob("*")):
            shutil.move(entry, current if current.exists() else make_private(current))
    if saved:
        shutil.rmtree(aside, ignore_errors=True)
    return [f"The keys and uploads that were here are in {aside}."] if aside.exists() else []


def _forget_conversations() -> list[str]:
    """Redis describes rows that are gone, and whose ids will be given out again."""
    if VALKEY not in stores.embedded():
        return ["Empty Voiceshop's Redis database (FLUSHDB) before you start the shop."]
    with redis.Redis.from_url(stores.redis_url()) as client:
        client.flushdb()
    return []
