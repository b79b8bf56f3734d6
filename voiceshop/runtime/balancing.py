"""Gives each new connection to the web process that holds the fewest.

They share one listening socket, and left alone the process that woke last tends to take nearly all the calls.
"""

import mmap
import time
from pathlib import Path
from typing import Any

MAX_PROCESSES = 256
WORD = 4  # bytes
GLANCE_SECONDS = 0.001
PATIENCE_SECONDS = 0.008  # after this the process with the fewest is taken to be busy, or dead
OVERDUE_BATCH = 4


class Tally:
    """Every process's count of sockets, in a file that they all map. A place that was never used holds 0."""

    def __init__(self, path: Path, place: int) -> None:
        with path.open("a+b") as file:
            file.truncate(MAX_PROCESSES * WORD)
            self._counts = memoryview(mmap.mmap(file.fileno(), 0)).cast("I")
        self._place = place % MAX_PROCESSES

    def is_least(self, count: int) -> bool:
        self._counts[self._place] = count
        return count <= min(filter(None, self._counts))

    def total(self) -> int:
        return sum(self._counts)


class Sharing:
    """Stands between Twisted's listening port and its `doRead`, which accepts."""

    def __init__(self, port: Any, tally: Tally) -> None:
        self._port, self._tally, self._accept = port, tally, port.doRead
        self._total, self._yielding_since = 0, 0.0
        port.doRead = self._on_connection
        self._is_least()

    def _is_least(self) -> bool:
        return self._tally.is_least(len(self._port.reactor.getReaders()))

    def _on_connection(self) -> None:
        port, least, now = self._port, self._is_least(), time.monotonic()
        if (total := self._tally.total()) != self._total:  # someone has taken one, so this is another
            self._total, self._yielding_since = total, now
        if least or now > self._yielding_since + PATIENCE_SECONDS:
            port.numberAccepts, self._total = 1 if least else OVERDUE_BATCH, 0
            self._accept()
            self._is_least()
        else:
            port.stopReading()
            port.reactor.callLater(GLANCE_SECONDS, lambda: port.connected and port.startReading())
