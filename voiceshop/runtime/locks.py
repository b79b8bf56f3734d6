"""File locks between an installation's processes, which the kernel frees however a holder ends."""

import fcntl
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voiceshop.core.home import data_home, make_private


def lock_file(name: str) -> Path:
    return make_private(data_home() / "locks") / name


@contextmanager
def hold(path: Path, *, shared: bool = False, wait: bool = True) -> Iterator[bool]:
    """Lock `path` for the block, and tell whether that worked (it always does with `wait`)."""
    with path.open("a") as file:
        try:
            fcntl.flock(file, (fcntl.LOCK_SH if shared else fcntl.LOCK_EX) | (0 if wait else fcntl.LOCK_NB))
            taken = True
        except BlockingIOError:
            taken = False
        yield taken


def is_held(path: Path) -> bool:
    with hold(path, wait=False) as taken:
        return not taken
