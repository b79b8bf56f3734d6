"""A whole installation in a scratch folder on a free port, for tests and benchmarks.

with Installation(workers=2) as shop:
    shop.command("create_merchant", "acme", "--language", "en")
    session = shop.session("acme")
"""

import contextlib
import os
import re
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, TypeVar
from unittest import mock

import httpx
import psutil
import psycopg
import pytest
from kombu import Connection
from redis import Redis

from voiceshop.celery import app
from voiceshop.core.home import cache_home
from voiceshop.runtime import stores
from voiceshop.runtime.locks import is_held
from voiceshop.runtime.supervisor import child_environment, python_module

T = TypeVar("T")

START_SECONDS = 280
# A developer's own settings and keys must not reach a scratch installation.
NOT_INHERITED = ("VOICESHOP_", "DASHSCOPE_", "OPENAI_", "DJANGO_", "PROMETHEUS_", "DATABASE_URL", "REDIS_URL")
ROLES = {
    "engines": "-m voiceshop.engines.host",
    "web": "voiceshop.asgi:application",
    "worker": "--quiet worker",
    "beat": "--quiet beat",
}


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


def wait_for(condition: Callable[[], T | None], seconds: float = 90) -> T:
    """The condition's first true result."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"{condition} did not come true within {seconds} s")
        time.sleep(0.05)
    return result


class Installation:
    """`with` starts it and removes it afterwards. Without `start`, commands run on stores of their own."""

    def __init__(self, *, workers: int = 1, env: Mapping[str, str] | None = None, program: Sequence[str] = ()) -> None:
        self.workers = workers
        self.program = program or python_module("voiceshop")
        self.folder = Path(tempfile.mkdtemp(prefix="shop-"))
        self.home = self.folder / "home"
        self.log_file = self.folder / "up.log"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None
        self._http = httpx.Client(timeout=30, trust_env=False, headers={"Connection": "close"})
        self.env = {
            **{name: value for name, value in child_environment().items() if not name.startswith(NOT_INHERITED)},
            "VOICESHOP_HOME": str(self.home),
            "VOICESHOP_CACHE": str(cache_home()),
            "VOICESHOP_PORT": str(self.port),
            "VOICESHOP_RATE_LIMITS": "off",
            **(env or {}),
        }

    def __enter__(self) -> "Installation":
        try:
            self.start()
        except BaseException:
            self.remove()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.remove()

    def start(self) -> None:
        """Run `up`, and return when it says that the shop is ready."""
        starts = self.log.count("Voiceshop is ready")
        with self.log_file.open("ab") as log:
            command = [*self.program, "up", "--workers", str(self.workers)]
            self.process = up = subprocess.Popen(command, env=self.env, cwd=self.folder, stdout=log, stderr=log)
        with contextlib.suppress(TimeoutError):
            wait_for(lambda: self.log.count("Voiceshop is ready") > starts or up.poll() is not None, START_SECONDS)
        if self.log.count("Voiceshop is ready") == starts:
            raise RuntimeError(f"The shop did not start:\n{self.log[-6000:]}")

    def stop(self, how: int = signal.SIGINT) -> int:
        """Press Ctrl-C, and return the exit status."""
        assert self.process
        self.process.send_signal(how)
        return self.process.wait(90)

    def remove(self) -> None:
        if self.process:
            self.stop()
        wait_for(lambda: not any(is_held(lock) for lock in self.home.glob("locks/*.keeper")))
        self._http.close()
        shutil.rmtree(self.folder)

    @property
    def log(self) -> str:
        """All that `up` and its children have printed."""
        return self.log_file.read_text(errors="replace") if self.log_file.exists() else ""

    @property
    def admin_password(self) -> str:
        """That of the user `admin`."""
        return str(re.findall(r"Admin password: (\S+)", self.log)[0])

    def run(self, *arguments: str | os.PathLike[str], **env: str) -> subprocess.CompletedProcess[str]:
        command = [*self.program, *arguments]
        return subprocess.run(command, env=self.env | env, cwd=self.folder, capture_output=True, text=True)

    def command(self, *arguments: str | os.PathLike[str]) -> str:
        """The output of a `voiceshop` command that has to succeed. Give files by absolute path."""
        done = self.run(*arguments)
        if done.returncode:
            raise RuntimeError(f"{arguments[0]} failed:\n{done.stdout}{done.stderr}")
        return done.stdout.strip()

    def python(self, code: str) -> str:
        """What Python code prints when it runs against this installation's database."""
        return self.command("shell", "--no-imports", "--command", code)

    def _locate(self, url: Callable[[], str]) -> str:
        with mock.patch.dict(os.environ, self.env, clear=True):
            return url()

    def database(self) -> psycopg.Connection[Any]:
        return psycopg.connect(self._locate(stores.database_url), autocommit=True)

    def query(self, sql: str, *values: object) -> list[Any]:
        with self.database() as database:
            return database.execute(sql, values).fetchall()

    def redis(self) -> Redis:
        return Redis.from_url(self._locate(stores.redis_url))

    def send_task(self, name: str) -> None:
        """Does now what beat would do on its schedule."""
        with Connection(self._locate(stores.redis_url).replace("unix://", "redis+socket://")) as connection:
            app.send_task(name, connection=connection)

    def session(self, merchant: str) -> dict[str, Any]:
        """A guest's `session_id`, `token` and `language`."""
        response = self._http.post(f"{self.url}/api/v1/sessions", json={"merchant": merchant})
        return dict(response.raise_for_status().json())

    def say(self, merchant: str, text: str) -> dict[str, Any]:
        """The result of a new guest's first turn."""
        session = self.session(merchant)
        body, headers = (
            {"session_id": session["session_id"], "text": text},
            {"Authorization": f"Bearer {session['token']}"},
        )
        response = self._http.post(f"{self.url}/api/v1/chat", json=body, headers=headers)
        return dict(response.raise_for_status().json())

    def socket_url(self, session: Mapping[str, Any]) -> str:
        return f"ws://127.0.0.1:{self.port}/ws/voice?session_id={session['session_id']}"

    def processes(self, role: str = "") -> list[psutil.Process]:
        """This installation's live processes: all, or those of `engines`, `web`, `worker`, `beat` or a store."""
        assert self.process
        up = psutil.Process(self.process.pid)
        found = []
        for process in (up, *up.children(recursive=True)):
            with contextlib.suppress(psutil.NoSuchProcess):
                line = " ".join(process.cmdline())
                if line and (ROLES[role] in line if role in ROLES else process.name().startswith(role)):
                    found.append(process)
        return found


@pytest.fixture(scope="session")
def live_shop() -> Iterator[Installation]:
    """One installation with the demo shops and real engines, shared by every test: leave it working."""
    with Installation(env={"VOICESHOP_PRIVATE_ADDRESSES": "127.0.0.1"}) as shop:  # for tests/receivers.py
        yield shop
