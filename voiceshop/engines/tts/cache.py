"""Rendered clauses on disk, shared by every process and bounded by dropping the least recently used."""

import hashlib
import logging
import os
import uuid
from contextlib import suppress
from pathlib import Path

from voiceshop.core.errors import Unavailable
from voiceshop.core.home import cache_home, make_private

log = logging.getLogger(__name__)


class ClauseCache:
    """A key must hold all that decides the sound: provider, model, voice, speed and words. Calls touch the disk."""

    def __init__(self) -> None:
        self._folder = cache_home() / "clauses"
        self._limit = int(float(os.environ.get("VOICESHOP_TTS_CACHE_MB") or 512) * 2**20)
        self._unchecked = self._limit  # Bytes written since the folder was last measured.

    @property
    def enabled(self) -> bool:
        return self._limit > 0

    def has(self, key: str) -> bool:
        return self.enabled and self._path(key).exists()

    def get(self, key: str) -> bytes | None:
        if self.enabled:
            with suppress(OSError):
                path = self._path(key)
                os.utime(path)
                # A file can be left empty by a power cut.
                return path.read_bytes() or None
        return None

    def put(self, key: str, audio: bytes) -> None:
        if not self.enabled:
            return
        try:
            draft = make_private(self._folder) / f"{uuid.uuid4().hex}.draft"
            self._unchecked += len(audio)
            if self._unchecked > self._limit // 10:
                self._prune(self._limit * 9 // 10 - len(audio))
            draft.write_bytes(audio)
            draft.replace(self._path(key))
        except (OSError, Unavailable) as error:
            log.warning("A clause was not cached: %s", error)

    def _prune(self, room: int) -> None:
        self._unchecked = 0
        files = []
        for path in self._folder.iterdir():
            with suppress(FileNotFoundError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        for _, size, path in sorted(files, reverse=True):
            room -= size
            if room < 0:
                path.unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(key.encode(errors='ignore')).hexdigest()[:40]}.pcm"
