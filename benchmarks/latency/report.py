"""Prints figures as aligned rows."""

from collections.abc import Sequence

import numpy as np


def row(name: str, value: str) -> None:
    print(f"  {name:52}{value}", flush=True)


def spread(name: str, milliseconds: Sequence[float]) -> None:
    if not milliseconds:
        row(name, "no samples")
        return
    low, p50, p95 = np.percentile(milliseconds, [0, 50, 95])
    row(name, f"p50 {p50:5.0f} ms   p95 {p95:5.0f} ms   least {low:5.0f} ms   n={len(milliseconds)}")


def share(name: str, outcomes: Sequence[bool]) -> None:
    row(name, f"{np.mean(outcomes):.0%} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "no samples")
