"""Brings a whole installation up in the right order, and keeps it up until it is told to stop."""

import contextlib
import logging
import resource
import shutil
import socket
import time
from collections.abc import Callable, Iterator, Sequence

from prometheus_client.multiprocess import mark_process_dead

from voiceshop.core.errors import Refused, Unavailable
from voiceshop.core.home import data_home
from voiceshop.runtime import listening, services, stores
from voiceshop.runtime.keeper import Lease
from voiceshop.runtime.locks import hold, lock_file
from voiceshop.runtime.supervisor import Child, Supervisor, stop_requested

log = logging.getLogger(__name__)

TICK = 0.1
NOTICE_SECONDS = 60
FAILED_STARTS = 3
DESCRIPTORS = 10_240  # a caller needs a few; the usual 1,024 (256 on macOS) runs out


class Stop(Exception):
    """Leave now. Whatever had to be said has been printed."""

    def __init__(self, status: int) -> None:
        self.status = status


@contextlib.contextmanager
def alone() -> Iterator[None]:
    """Exclude `up` and `restore` from this data folder for the block."""
    with hold(lock_file("up"), wait=False) as taken:
        if not taken:
            raise Refused("running", f"Voiceshop is already running from {data_home()}. Stop it first.")
        yield


def launch(*, workers: int, beat: bool, announce: Callable[[], None]) -> int:
    """Run until a stop signal, and return the exit status. `announce` is called once the shop answers."""
    _allow_descriptors()
    try:
        with alone(), listening.listen() as listener, contextlib.ExitStack() as later, Supervisor() as supervisor:
            shutil.rmtree(services.metrics_folder(), ignore_errors=True)
            watch = Watch(supervisor)
            watch.complete("prepare")
            # The models take longest to load, so all else happens meanwhile.
            supervisor.start(services.engines())
            watch.leases = later.enter_context(stores.running())
            watch.complete("setup")
            for number in range(1, workers + 1):
                supervisor.start(services.web(number, listener))
            watch.until_ready(listener)
            supervisor.start(services.worker())
            if beat:
                supervisor.start(services.beat())
            announce()
            while True:
                watch.tick()
    except Stop as stop:
        return stop.status


class Watch:
    """Waits for one thing at a time, while restarting what dies and heeding stop signals."""

    def __init__(self, supervisor: Supervisor) -> None:
        self.supervisor = supervisor
        self.leases: Sequence[Lease] = ()
        self.stop = stop_requested()

    def tick(self) -> None:
        time.sleep(TICK)
        if self.stop.is_set():
            raise Stop(0)
        for pid in self.supervisor.revive():
            mark_process_dead(pid, str(services.metrics_folder()))  # type: ignore[no-untyped-call]
        for lease in self.leases:
            lease.tend()

    def complete(self, command: str) -> None:
        """Run a command in a process of its own, which takes the memory that it needed with it."""
        child = Child(services.command(command))
        try:
            while (status := child.process.poll()) is None:
                self.tick()
        finally:
            child.kill()
        if status < 0:
            raise Unavailable("killed", f"`{command}` was ended by signal {-status}. Check that memory is not short.")
        if status:
            raise Stop(status)

    def until_ready(self, listener: socket.socket) -> None:
        notice_at = time.monotonic() + NOTICE_SECONDS
        while not listening.is_ready(listener):
            self.tick()
            if time.monotonic() > notice_at:
                log.warning("Still starting. /api/v1/ready tells what is missing.")
                notice_at += NOTICE_SECONDS
            for child in self.supervisor.children:
                if child.failures >= FAILED_STARTS:
                    raise Unavailable(
                        "start_failed", f"The {child.service.name} process cannot start. Its reason is printed above."
                    )


def _allow_descriptors() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = DESCRIPTORS if hard == resource.RLIM_INFINITY else min(hard, DESCRIPTORS)
    if 0 <= soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
