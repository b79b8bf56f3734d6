"""Where this installation keeps its data."""

import hashlib
import os
import re
import sys
from pathlib import Path

from voiceshop.core.errors import Unavailable

# A socket's whole path must fit in 104 bytes, and it is written into URLs and comma-separated lists.
SOCKET_SAFE = re.compile(r"[A-Za-z0-9_./-]{1,70}")


def data_home() -> Path:
    """The folder for databases, uploads and secrets."""
    if chosen := os.environ.get("VOICESHOP_HOME"):
        return Path(chosen).expanduser().absolute()
    if os.geteuid() == 0:
        # PostgreSQL runs as an unprivileged user, who cannot enter root's home.
        return Path("/var/lib/voiceshop")
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/voiceshop"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "voiceshop"


def cache_home() -> Path:
    """The folder for models and server programs, which several installations may share."""
    if chosen := os.environ.get("VOICESHOP_CACHE"):
        return Path(chosen).expanduser().absolute()
    return data_home() / "cache"


def socket_dir() -> Path:
    """The private folder for Unix sockets; `make_private` creates it."""
    home = data_home().resolve()
    if SOCKET_SAFE.fullmatch(str(home)):
        return home / "run"
    # Not $TMPDIR: every process of the installation has to arrive at the same folder.
    return Path("/tmp") / f"voiceshop-{os.geteuid()}-{hashlib.sha256(bytes(home)).hexdigest()[:16]}"


def make_private(folder: Path) -> Path:
    """Create a folder that only this user can enter, refusing one that somebody else has put there."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if folder.lstat().st_uid != os.geteuid():
            raise Unavailable(
                "foreign_folder", f"{folder} belongs to another user. Run as that user, or set VOICESHOP_HOME."
            )
        folder.chmod(0o700)
    except OSError as error:
        raise Unavailable(
            "home_unusable", f"Cannot write to {folder}: {error.strerror}. Set VOICESHOP_HOME to a folder of yours."
        ) from error
    return folder
