"""The event loop on which agents run, so that sockets, views and tasks share one model and audio never waits."""

import asyncio
import os
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from typing import Any, TypeVar

T = TypeVar("T")

_loops: dict[int, asyncio.AbstractEventLoop] = {}  # By process, since a thread does not survive a fork.
_starting = threading.Lock()


def submit(work: Coroutine[Any, Any, T]) -> Future[T]:
    """Cancelling the future cancels the work."""
    with _starting:
        if os.getpid() not in _loops:
            loop = _loops[os.getpid()] = asyncio.new_event_loop()
            threading.Thread(target=loop.run_forever, name="agents", daemon=True).start()
    return asyncio.run_coroutine_threadsafe(work, _loops[os.getpid()])


def start(work: Coroutine[Any, Any, T]) -> asyncio.Future[T]:
    return asyncio.wrap_future(submit(work))
