"""Orders that another app looks after. It registers their kind in its `executors` module."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from django.utils.module_loading import autodiscover_modules

from orders.actions import Proposal
from orders.models import Order
from orders.quoting import Caller


@dataclass(frozen=True)
class Kind:
    name: str  # also that of the branch which talks about such orders
    owns: Callable[[Order], bool]
    shown: Callable[[Order], Mapping[str, Any]]  # more keys of the order's JSON
    cancellation: Callable[[Caller, Order], Proposal]


_kinds: dict[str, Kind] = {}


def register(kind: Kind) -> None:
    _kinds[kind.name] = kind


@cache
def _every_kind() -> Mapping[str, Kind]:
    autodiscover_modules("executors")
    return _kinds


def kind_of(order: Order) -> Kind | None:
    """None for ordinary goods."""
    return next((kind for kind in _every_kind().values() if kind.owns(order)), None)
