"""The asyncio pieces that a call is built from."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from voiceshop.core import metrics

log = logging.getLogger(__name__)
T = TypeVar("T")


def now() -> float:
    """The event loop's clock, which tests replace."""
    return asyncio.get_running_loop().time()


class Signal:
    """Wakes whoever waits, to look at the state again."""

    def __init__(self) -> None:
        self._event = asyncio.Event()

    def notify(self) -> None:
        self._event.set()
        self._event.clear()

    async def wait(self, seconds: float | None = None) -> None:
        """May return early. A timer that wakes everyone costs far less than `asyncio.timeout`, on every frame."""
        timer = None if seconds is None else asyncio.get_running_loop().call_later(max(seconds, 0.001), self.notify)
        try:
            await self._event.wait()
        finally:
            if timer:
                timer.cancel()


class Tasks:
    """Every background task of one call, so that none outlives it."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)
        return task

    def _ended(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log.error("A call's task failed", exc_info=error)
            metrics.ERRORS.labels("call").inc()

    async def close(self, grace: float = 0) -> None:
        try:
            if grace and self._running:
                await asyncio.wait(self._running, timeout=grace)
        finally:
            while self._running:
                for task in self._running:
                    task.cancel()
                await asyncio.wait(self._running, timeout=1)


async def unless(stop: Coroutine[Any, Any, object], work: Coroutine[Any, Any, T]) -> T | None:
    """The result of `work`, or None if `stop` ends first. Neither is left running."""
    stopping, working = asyncio.create_task(stop), asyncio.create_task(work)
    try:
        await asyncio.wait((stopping, working), return_when=asyncio.FIRST_COMPLETED)
        return working.result() if working.done() else None
    finally:
        stopping.cancel()
        working.cancel()
        await asyncio.gather(stopping, working, return_exceptions=True)


class Allowance:
    """A token bucket."""

    def __init__(self, size: float, per_second: float) -> None:
        self._size, self._per_second = size, per_second
        self._left, self._at = size, now()

    def spend(self, amount: float = 1) -> bool:
        self._left, self._at = min(self._size, self._left + (now() - self._at) * self._per_second), now()
        if amount > self._left:
            return False
        self._left -= amount
        return True
