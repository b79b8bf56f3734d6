"""How the embedded PostgreSQL and Valkey are created, launched and probed."""

import os
import pwd
import shutil
import signal
import socket
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from voiceshop.core.errors import Unavailable
from voiceshop.core.home import data_home, make_private, socket_dir
from voiceshop.runtime.programs import program
from voiceshop.runtime.supervisor import Service

NAME = "voiceshop"  # of the database, of its owner, and of the preferred system account
POSTGRES_SETTINGS = {
    "listen_addresses": "",
    "port": "5432",
    "max_connections": "300",
    "shared_buffers": "256MB",
    "maintenance_work_mem": "256MB",
    "work_mem": "16MB",
    "random_page_cost": "1.1",
    "jit": "off",
    "timezone": "UTC",
    # Failed statements and rows can hold shoppers' words.
    "log_min_error_statement": "panic",
    "log_error_verbosity": "terse",
    "log_checkpoints": "off",
}


def postgres_socket_dir() -> Path:
    return socket_dir() / "pg"


def valkey_socket() -> Path:
    return socket_dir() / "kv" / "valkey.sock"


def _identity() -> dict[str, Any]:
    """Popen options that drop root, under which PostgreSQL refuses to run."""
    if os.geteuid() != 0:
        return {}
    try:
        account = pwd.getpwnam(NAME)
    except KeyError:
        account = pwd.getpwnam("nobody")
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


def _hand_over(folder: Path) -> tuple[str, int]:
    """Give a folder to the servers' account; return the path by which they reach it, and a descriptor to pass on.

    Under root that account may be barred from the folders above. A path through an inherited descriptor skips them,
    so nobody's permissions need loosening.
    """
    make_private(folder.parent)
    folder.mkdir(mode=0o700, exist_ok=True)
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY)
    identity = _identity()
    if identity and folder.stat().st_uid != identity["user"]:
        for path in (*folder.rglob("*"), folder):
            os.chown(path, identity["user"], identity["group"], follow_symlinks=False)
    return f"/proc/self/fd/{descriptor}" if identity and sys.platform == "linux" else str(folder), descriptor


def _options(folder: Path, log: IO[bytes], *descriptors: int) -> dict[str, Any]:
    # The bare environment keeps API keys and stray PG* variables from the servers.
    environment = {"PATH": os.defpath, "LC_ALL": "C"}
    return {"cwd": folder, "env": environment, "stdout": log, "stderr": log, "pass_fds": descriptors, **_identity()}


def _create_cluster(folder: Path, log: IO[bytes]) -> None:
    draft = folder.with_suffix(".new")
    shutil.rmtree(draft, ignore_errors=True)
    path, descriptor = _hand_over(draft)
    options = _options(draft, log, descriptor)
    # pg_trgm asks the C library what a letter is, and sees Chinese only under a UTF-8 locale.
    ctype = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
    initdb = [program("initdb"), "-D", path, "-U", NAME, "-A", "trust", "-E", "UTF8", "--no-instructions"]
    subprocess.run([*initdb, "--locale=C", f"--lc-ctype={ctype}"], check=True, **options)
    single = [program("postgres"), "--single", "-D", path, "-c", "exit_on_error=on", "postgres"]
    subprocess.run(single, input=f"CREATE DATABASE {NAME}\n".encode(), check=True, **options)
    os.close(descriptor)
    draft.rename(folder)


def _postgres(log: IO[bytes]) -> Service:
    folder = data_home() / "stores" / "postgres"
    if not folder.exists():
        try:
            _create_cluster(folder, log)
        except subprocess.CalledProcessError as error:
            raise Unavailable("store_failed", f"Could not create the database in {folder}.") from error
    data, data_descriptor = _hand_over(folder)
    sockets, socket_descriptor = _hand_over(postgres_socket_dir())
    settings = [f"--{name}={value}" for name, value in POSTGRES_SETTINGS.items()]
    return Service(
        "postgres",
        [program("postgres"), "-D", data, "-k", sockets, *settings],
        _options(folder, log, data_descriptor, socket_descriptor),
        stop_signal=signal.SIGINT,
        orphan_signal=signal.SIGINT,
        grace=60,
    )


def _valkey(log: IO[bytes]) -> Service:
    folder = data_home() / "stores" / "valkey"
    os.close(_hand_over(folder)[1])
    sockets, descriptor = _hand_over(valkey_socket().parent)
    listen = ["--port", "0", "--unixsocket", f"{sockets}/{valkey_socket().name}", "--unixsocketperm", "600"]
    keep = ["--appendonly", "yes", "--save", "", "--loglevel", "warning"]
    return Service("valkey", [program("valkey-server"), *listen, *keep], _options(folder, log, descriptor))


def _postgres_answers() -> bool:
    from psycopg import pq
    from psycopg.conninfo import make_conninfo

    address = make_conninfo(host=str(postgres_socket_dir()), port=5432, user=NAME, dbname=NAME, connect_timeout=2)
    return pq.PGconn.ping(address.encode()) == pq.Ping.OK


def _valkey_answers() -> bool:
    with socket.socket(socket.AF_UNIX) as connection:
        connection.settimeout(2)
        try:
            connection.connect(str(valkey_socket()))
            connection.sendall(b"PING\r\n")
            return connection.recv(64).startswith(b"+PONG")
        except OSError:
            return False


@dataclass(frozen=True)
class Server:
    name: str
    variable: str  # names an outside server to use instead
    prepare: Callable[[IO[bytes]], Service]
    answers: Callable[[], bool]

    @property
    def log_file(self) -> Path:
        return make_private(data_home() / "logs") / f"{self.name}.log"


POSTGRES = Server("postgres", "DATABASE_URL", _postgres, _postgres_answers)
VALKEY = Server("valkey", "REDIS_URL", _valkey, _valkey_answers)
SERVERS = {server.name: server for server in (POSTGRES, VALKEY)}
