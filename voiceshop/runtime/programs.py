"""Installs the PostgreSQL and Valkey programs from conda-forge."""

import asyncio
import os
import shutil
import stat
import sys
import tempfile
from pathlib import Path

from voiceshop.core.errors import Unavailable
from voiceshop.core.home import cache_home
from voiceshop.runtime.locks import hold

PACKAGES = ("postgresql=18", "pgvector=0.8", "valkey-server=9")
FOLDER = "postgresql-18-valkey-9"
SYSTEM_CACHE = Path("/var/cache/voiceshop")


def prefix() -> Path:
    cache = cache_home().resolve()
    # Under root the servers run as an unprivileged user, and PostgreSQL looks itself up by its real path.
    closed = any(folder.exists() and not folder.stat().st_mode & stat.S_IXOTH for folder in (cache, *cache.parents))
    return (SYSTEM_CACHE if closed and os.geteuid() == 0 else cache) / "servers" / FOLDER


def program(name: str) -> str:
    """The path of one program, downloading them all on first use."""
    target = prefix()
    if not (target / "installed").exists():
        umask = os.umask(0o022)
        try:
            _install(target)
        except Exception as error:  # rattler's exceptions share no base class
            cause = " ".join(str(error).split())[:200]
            raise Unavailable(
                "download_failed",
                f"Could not install PostgreSQL and Valkey from conda-forge into {target} ({cause}). "
                "Check the network and disk and try again, or set DATABASE_URL and REDIS_URL.",
            ) from error
        finally:
            os.umask(umask)
    return str(target / "bin" / name)


def _install(target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with hold(target.with_suffix(".lock")):
        if (target / "installed").exists():
            return
        print("Downloading PostgreSQL and Valkey (first start only)...", file=sys.stderr, flush=True)
        shutil.rmtree(target, ignore_errors=True)
        with tempfile.TemporaryDirectory(dir=target.parent) as downloads:
            asyncio.run(_download(target, Path(downloads)))
        (target / "installed").touch()


async def _download(target: Path, downloads: Path) -> None:
    import rattler

    records = await rattler.solve(
        ["conda-forge"],
        PACKAGES,
        gateway=rattler.Gateway(cache_dir=downloads / "index"),
        virtual_packages=rattler.VirtualPackage.detect(),
    )
    await rattler.install(records, target, cache_dir=downloads / "packages", show_progress=True)
