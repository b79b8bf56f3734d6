"""Gives the processor to the most urgent job, and takes it from the others in mid-run."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from enum import IntEnum
from typing import TypeVar

from voiceshop.core.errors import Unavailable
from voiceshop.engines.inference import Run

T = TypeVar("T")
MAX_WAITING = 256  # Jobs of one priority.


class Priority(IntEnum):
    FINAL = 0
    LIVE = 1
    PARTIAL = 2
    IDLE = 3


class Scheduler:
    """Each priority has a thread and a queue. Jobs are paused for as long as a more urgent queue holds anything."""

    def __init__(self) -> None:
        self._threads = {priority: ThreadPoolExecutor(1, priority.name.lower()) for priority in Priority}
        self._runs: dict[Priority, set[Run]] = {priority: set() for priority in Priority}
        self.last_busy = 0.0  # When a caller last wanted something, on the monotonic clock.

    def waiting(self) -> dict[str, int]:
        return {priority.name.lower(): len(runs) for priority, runs in self._runs.items()}

    async def submit(self, priority: Priority, work: Callable[[Run], T]) -> T:
        """Cancelling the call cancels the work, whether it is waiting or running."""
        if len(self._runs[priority]) >= MAX_WAITING:
            raise Unavailable("engine_busy", "The speech engine is overloaded. Try again shortly.")
        run = Run()

        def job() -> T:
            run.wait()
            return work(run)

        self._runs[priority].add(run)
        self._arrange()
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads[priority], job)
        finally:
            run.cancel()
            self._runs[priority].discard(run)
            if priority is not Priority.IDLE:
                self.last_busy = time.monotonic()
            self._arrange()

    def _arrange(self) -> None:
        outranked = False
        for runs in self._runs.values():
            for run in runs:
                run.pause() if outranked else run.resume()
            outranked = outranked or bool(runs)
