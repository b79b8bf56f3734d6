"""Counts what remote models are used for, and what that costs."""

import threading
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from decimal import Decimal, InvalidOperation

from voiceshop.core.errors import Unavailable
from voiceshop.engines import providers

# What is counted: its role and setting, a cautious default in yuan, and how many units that buys.
PRICES: dict[str, tuple[providers.Role, str, str, int]] = {
    "input_tokens": ("llm", "INPUT_PRICE", "0.8", 10**6),
    "output_tokens": ("llm", "OUTPUT_PRICE", "2", 10**6),
    "embedding_tokens": ("embedding", "PRICE", "0.5", 10**6),
    "asr_ms": ("asr", "PRICE", "1.2", 3_600_000),
    "tts_characters": ("tts", "PRICE", "100", 10**6),
}


def unit_price(unit: str) -> Decimal:
    role, name, default, units = PRICES[unit]
    try:
        if (price := Decimal(providers.setting(role, name) or default)) >= 0 and price.is_finite():
            return price / units
    except InvalidOperation:
        pass
    raise Unavailable("bad_price", f"VOICESHOP_{role.upper()}_{name} must be a number, such as {default}.")


def cost(counts: Mapping[str, int]) -> Decimal:
    return sum((unit_price(unit) * count for unit, count in counts.items() if unit in PRICES), Decimal(0))


class Usage:
    """One turn's or one call's meter; safe from any thread."""

    def __init__(self) -> None:
        self.capped = False  # The shop has spent its day's budget, so local engines serve.
        self._unrecorded: Counter[str] = Counter()
        self._uncharged: Counter[str] = Counter()
        self._lock = threading.Lock()

    def add(self, **counts: int) -> None:
        with self._lock:
            self._unrecorded.update(counts)
            self._uncharged.update(counts)

    def take_counts(self) -> Counter[str]:
        with self._lock:
            counts, self._unrecorded = self._unrecorded, Counter()
        return +counts

    def take_cost(self) -> Decimal:
        with self._lock:
            counts, self._uncharged = self._uncharged, Counter()
        return cost(counts)

    @contextmanager
    def metering(self) -> Iterator[None]:
        """For engines that are called from deep inside a service, and report through `count`."""
        token = _current.set(self)
        try:
            yield
        finally:
            _current.reset(token)


_current: ContextVar[Usage | None] = ContextVar("usage", default=None)


def count(**counts: int) -> None:
    if usage := _current.get():
        usage.add(**counts)
