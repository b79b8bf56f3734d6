"""The detached process that runs one embedded server for as long as any command holds a lease on it.

Three locks per server carry the protocol. Commands share `lease`. The keeper holds `keeper` while it lives. Whoever
starts or stops the server holds `gate`, so that no command joins a server that is on its way down.
"""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

from voiceshop.core.errors import ShopError, Unavailable
from voiceshop.runtime.locks import hold, is_held, lock_file
from voiceshop.runtime.programs import program
from voiceshop.runtime.servers import SERVERS, Server
from voiceshop.runtime.supervisor import Supervisor, child_environment, python_module, stop_requested

START_SECONDS = 120  # recovery after a crash replays the write-ahead log
LOG_BYTES = 10_000_000
TICK = 0.02
FAILED_STARTS = 6  # in a row: waiting commands should hear of it
TEND_SECONDS = 2.0


class Lease:
    """A command's claim on one server."""

    def __init__(self, server: Server) -> None:
        self.server = server
        self.gate, self.lease, self.keeper = (lock_file(f"{server.name}.{n}") for n in ("gate", "lease", "keeper"))
        self.process: subprocess.Popen[bytes] | None = None
        self.tended = time.monotonic()

    @contextmanager
    def held(self) -> Iterator["Lease"]:
        try:
            with ExitStack() as stack:
                with hold(self.gate):
                    stack.enter_context(hold(self.lease, shared=True))
                self.revive()
                yield self
        finally:
            self._see_off()

    def revive(self) -> None:
        """Start a keeper unless one is alive."""
        with hold(self.gate):
            if is_held(self.keeper):
                return
            program("postgres")  # any download shows its progress here, not in the log
            log_file = self.server.log_file
            if log_file.exists() and log_file.stat().st_size > LOG_BYTES:
                log_file.replace(log_file.with_suffix(".old"))
            with log_file.open("ab") as log:
                self.process = subprocess.Popen(
                    python_module(__name__, self.server.name),
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    env=child_environment(),
                    start_new_session=True,
                )
            while not is_held(self.keeper) and self.process.poll() is None:
                time.sleep(TICK)

    def tend(self) -> None:
        """Replace a keeper that was killed or gave up. Cheap enough to call all the time."""
        if time.monotonic() > self.tended + TEND_SECONDS:
            self.revive()
            self.tended = time.monotonic()

    def wait_until_ready(self) -> None:
        deadline = time.monotonic() + START_SECONDS
        while not self.server.answers():
            if time.monotonic() > deadline or not self._kept():
                lines = self.server.log_file.read_text(errors="replace").strip().splitlines()
                causes = [line for line in lines[-8:] if "FATAL" in line or "error" in line] or lines or ["no output"]
                raise Unavailable(
                    "store_failed",
                    f"The embedded {self.server.name} server did not start ({causes[-1]}). "
                    f"See {self.server.log_file}, or set {self.server.variable}.",
                )
            time.sleep(TICK)

    def _kept(self) -> bool:
        with hold(self.gate):
            return is_held(self.keeper)

    def _see_off(self) -> None:
        """The last command to leave waits for the server to stop, so that its folder can be moved or deleted."""
        while True:
            with hold(self.gate):
                if is_held(self.lease):
                    return
                if not is_held(self.keeper):
                    break
            time.sleep(TICK)
        if self.process:
            self.process.wait()


def keep(server: Server) -> None:
    locks, stop = Lease(server), stop_requested()
    # The gate is entered last and left last: it stays shut until the server is down and `keeper` is free.
    with ExitStack() as closing, hold(locks.keeper), Supervisor() as supervisor:
        supervisor.start(server.prepare(sys.stderr.buffer))
        while not stop.is_set() and locks.lease.exists():
            with ExitStack() as attempt:
                if attempt.enter_context(hold(locks.gate, wait=False)) and not is_held(locks.lease):
                    closing.push(attempt.pop_all())
                    return
            supervisor.revive()
            if supervisor.children[0].failures >= FAILED_STARTS:
                return
            time.sleep(0.1)


if __name__ == "__main__":
    try:
        keep(SERVERS[sys.argv[1]])
    except ShopError as error:
        sys.exit(error.message)
