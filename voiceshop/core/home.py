"""Where this installation keeps its data."""

import os
import sys
from pathlib import Path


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
    """The private folder for Unix sockets."""
    return data_home() / "run"
