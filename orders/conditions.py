"""Lets the app that sold an order set the conditions for cancelling it.

An app registers a reader in its own `conditions` module, which is imported on first use.
"""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from functools import cache

from django.utils.module_loading import autodiscover_modules

from orders.models import Order
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO


@dataclass(frozen=True)
class Conditions:
    fee: Decimal = ZERO  # what the shop keeps if the order is cancelled now; at most its total
    refusal: Refused | None = None  # why the customer may not cancel it; staff still may
    ended: Callable[[Actor], None] = lambda actor: None  # runs once it is called off, under its lock


Reader = Callable[[Order], Conditions | None]
_readers: list[Reader] = []


def reader(read: Reader) -> Reader:
    _readers.append(read)
    return read


@cache
def _discover() -> None:
    autodiscover_modules("conditions")


def of(order: Order) -> Conditions:
    _discover()
    return next(filter(None, (read(order) for read in _readers)), Conditions())
