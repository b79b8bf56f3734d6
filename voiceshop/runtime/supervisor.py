"""Starts child processes, restarts those that end, and leaves none behind."""

import contextlib
import ctypes
import logging
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

log = logging.getLogger(__name__)

PR_SET_PDEATHSIG = 1
DELAYS = (0.0, 0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 15.0)  # seconds before a restart, by early ends in a row
STEADY_SECONDS = 30.0


@dataclass(frozen=True)
class Service:
    name: str
    command: Sequence[str]
    options: Mapping[str, Any] = field(default_factory=dict)  # for subprocess.Popen
    stop_signal: int = signal.SIGTERM
    orphan_signal: int = signal.SIGKILL  # sent by Linux when the supervisor is killed
    grace: float = 10.0  # seconds between the stop signal and SIGKILL
    niceness: int = 0


class Child:
    """One service's current process."""

    def __init__(self, service: Service) -> None:
        self.service = service
        self.failures = 0  # early ends in a row
        self.restart_at: float | None = None
        self._start()

    def _start(self) -> None:
        service, parent = self.service, os.getpid()
        prctl = ctypes.CDLL(None).prctl if sys.platform == "linux" else None

        def tether() -> None:
            os.nice(service.niceness)
            if prctl:
                prctl(PR_SET_PDEATHSIG, int(service.orphan_signal))
            if os.getppid() != parent:
                os._exit(1)

        # A group of its own keeps Ctrl-C away from the child, so that the supervisor picks the order of stopping.
        # A session would too, but Linux may share the CPU evenly between sessions, whatever their niceness.
        self.process = subprocess.Popen(
            service.command, stdin=subprocess.DEVNULL, process_group=0, preexec_fn=tether, **service.options
        )
        self.started = time.monotonic()
        self.restart_at = None

    def revive(self) -> bool:
        """Restart the process if it has ended, later each time that it ends early. True when the end is news."""
        if self.process.poll() is None:
            return False
        now = time.monotonic()
        if self.restart_at is None:
            self.kill()
            self.failures = 0 if now - self.started > STEADY_SECONDS else self.failures + 1
            self.restart_at = now + DELAYS[min(self.failures, len(DELAYS) - 1)]
            log.warning("%s ended with status %s; restarting it", self.service.name, self.process.returncode)
            return True
        if now >= self.restart_at:
            self._start()
        return False

    def kill(self) -> None:
        """End the process and whatever it has started."""
        if self.restart_at is None:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()


class Supervisor:
    """Use it from the main thread: Linux ties a child's life to the thread that started it."""

    def __init__(self) -> None:
        self.children: list[Child] = []

    def __enter__(self) -> "Supervisor":
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self, service: Service) -> None:
        self.children.append(Child(service))

    def revive(self) -> list[int]:
        """Restart what has ended, and return the process ids that ended since the last call."""
        return [child.process.pid for child in self.children if child.revive()]

    def stop(self) -> None:
        asked = time.monotonic()
        for child in self.children:
            child.process.send_signal(child.service.stop_signal)
        while self.children:
            child = self.children.pop()
            with contextlib.suppress(subprocess.TimeoutExpired):
                child.process.wait(max(0.0, asked + child.service.grace - time.monotonic()))
            child.kill()


def stop_requested() -> threading.Event:
    """An event that Ctrl-C, SIGTERM and a closed terminal set. Poll it: waiting on it can deadlock the handler."""
    event = threading.Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, lambda *_: event.set())
    return event


def python_module(name: str, *arguments: str) -> list[str]:
    # -P: a `catalog` or `orders` folder in the current directory must not shadow ours.
    return [sys.executable, "-P", "-m", name, *arguments]


def child_environment() -> dict[str, str]:
    """The environment in which a Python child imports this same copy of Voiceshop, installed or not."""
    root = Path(__file__).parents[2]
    paths = [str(root) if (root / "manage.py").exists() else "", os.environ.get("PYTHONPATH", "")]
    return {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, paths)), "PYTHONUNBUFFERED": "1"}
