"""The installation's two secrets, taken from the environment or made once in the data folder."""

import hashlib
import hmac
import os
import secrets
import tempfile
from contextlib import suppress
from functools import cache
from pathlib import Path

from voiceshop.core.home import data_home, make_private


def key_folder() -> Path:
    return data_home() / "keys"


def _stored(name: str) -> str:
    path = make_private(key_folder()) / name
    if not path.exists():
        # Linked into place whole, so that processes starting together agree on one key.
        with tempfile.NamedTemporaryFile("w", dir=path.parent) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


@cache
def secret_key() -> str:
    """Signs tokens, links and cookies. Replacing it signs everybody out and loses nothing."""
    return os.environ.get("VOICESHOP_SECRET_KEY") or _stored("secret")


@cache
def data_key() -> str:
    """Encrypts personal data, which cannot be read without it."""
    return os.environ.get("VOICESHOP_DATA_KEY") or _stored("data")


@cache
def derive(key: str, purpose: str) -> bytes:
    return hmac.digest(key.encode(), purpose.encode(), hashlib.sha256)
