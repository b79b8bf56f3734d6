"""Stops calling a provider that keeps failing, so that turns do not wait for its time-outs."""

import logging
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache

from voiceshop.core.errors import Unavailable
from voiceshop.engines.failures import explain
from voiceshop.engines.providers import Endpoint

log = logging.getLogger(__name__)

FAILURES_TO_OPEN = 3
REST_SECONDS = 20
# The provider is up and dislikes this one request. One shopper's words must not turn a model off for everybody.
NOT_AN_OUTAGE = {"provider_refused", "provider_garbage"}


class Breaker:
    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint = endpoint
        self._failures = 0
        self._retry_at = 0.0
        self._lock = threading.Lock()

    @property
    def resting(self) -> bool:
        return self._failures >= FAILURES_TO_OPEN and time.monotonic() < self._retry_at

    @contextmanager
    def guard(self) -> Iterator[None]:
        """Turns any failure into `Unavailable`. After a rest, one call is let through to try."""
        with self._lock:
            if self.resting:
                raise Unavailable("provider_resting", f"{self._endpoint} keeps failing, and is left alone for now.")
            self._retry_at = time.monotonic() + REST_SECONDS
        try:
            yield
        except Exception as error:
            told = explain(error, self._endpoint)
            log.warning("%s", told.message)
            with self._lock:
                self._failures += told.code not in NOT_AN_OUTAGE
            raise told from error
        self._failures = 0


@lru_cache(256)
def breaker(endpoint: Endpoint, part: str = "") -> Breaker:
    """`part` separates uses that can fail alone, such as one shop's voice."""
    return Breaker(endpoint)
