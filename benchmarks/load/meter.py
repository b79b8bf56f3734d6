"""Processor time by process, which says what a load costs even on a busy machine."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

import psutil

from benchmarks.latency import report
from tests.live import Installation

Groups = Mapping[str, Callable[[], Sequence[psutil.Process]]]


def groups_of(shop: Installation) -> Groups:
    roles = ("web", "postgres", "valkey", "worker", "engines")
    return {role: partial(shop.processes, role) for role in roles}


def _seconds(processes: Sequence[psutil.Process]) -> float:
    total = 0.0
    for process in processes:
        with contextlib.suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])  # with the children that have ended
    return total


@contextlib.contextmanager
def metering(groups: Groups) -> Iterator[dict[str, float]]:
    """After the block, the result holds each group's seconds, and this client's."""
    groups = {**groups, "client": lambda: [psutil.Process()]}
    spent = {name: -_seconds(find()) for name, find in groups.items()}
    yield spent
    for name, find in groups.items():
        spent[name] += _seconds(find())


def show(spent: Mapping[str, float], per: str, count: float) -> None:
    parts = ", ".join(f"{name} {seconds * 1000 / count:.1f}" for name, seconds in spent.items())
    report.row(f"CPU ms {per}", f"{sum(spent.values()) * 1000 / count:.1f} ({parts})")
