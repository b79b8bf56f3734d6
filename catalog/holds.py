"""Sets stock aside, and takes it from or returns it to the shelf. Quantities map item ids to counts."""

from collections.abc import Iterable, Mapping
from datetime import datetime

from django.db import transaction
from django.db.models import F, Sum
from django.utils import timezone

from catalog import locks
from catalog.models import Hold, Item
from voiceshop.core.errors import Invalid, Refused

# What is left of the item aliased `i` at the parameter `now`; null when its stock is not tracked.
AVAILABLE_SQL = """(i.stock - COALESCE(
    (SELECT sum(h.quantity) FROM catalog_hold h WHERE h.item_id = i.id AND h.expires_at > %(now)s), 0))"""


def available(items: Iterable[Item], *, holder: str = "") -> dict[int, int | None]:
    """Stock less live holds, by item id; None is untracked. What `holder` holds counts as available to them."""
    stock = {item.pk: item.stock for item in items}
    tracked = [pk for pk, count in stock.items() if count is not None]
    live = Hold.objects.filter(item_id__in=tracked, expires_at__gt=timezone.now()).exclude(holder=holder)
    held = dict(live.values_list("item_id").annotate(Sum("quantity")))
    return {pk: None if count is None else max(count - held.get(pk, 0), 0) for pk, count in stock.items()}


def _check_counts(quantities: Mapping[int, int]) -> None:
    if any(quantity < 1 for quantity in quantities.values()):
        raise Invalid("bad_quantity", "A quantity must be at least 1.")


def _claim(holder: str, quantities: Mapping[int, int]) -> dict[int, Item]:
    """Locks the items and refuses unless all of them can be had."""
    _check_counts(quantities)
    items = locks.lock_items(quantities)
    left = available(items.values(), holder=holder)
    for pk, quantity in quantities.items():
        item = items.get(pk)
        if item is None or not item.on_sale:
            raise Refused("not_for_sale", "That item is no longer for sale.", item_id=pk)
        if (count := left[pk]) is not None and count < quantity:
            raise Refused(
                "out_of_stock", f"Only {count} of {item.sku} left.", item_id=pk, name=item.spoken_name, available=count
            )
    return items


@transaction.atomic
def hold(holder: str, quantities: Mapping[int, int], until: datetime) -> dict[int, Item]:
    """Replaces what `holder` holds, wholly or not at all. Returns the items as read under the lock."""
    items = _claim(holder, quantities)
    release(holder)
    Hold.objects.bulk_create(
        Hold(merchant_id=items[pk].merchant_id, item_id=pk, holder=holder, quantity=quantity, expires_at=until)
        for pk, quantity in quantities.items()
    )
    return items


def release(holder: str) -> None:
    Hold.objects.filter(holder=holder).delete()


@transaction.atomic
def take(holder: str, quantities: Mapping[int, int]) -> dict[int, Item]:
    """Sells the items and ends the holder's holds. After a hold has lapsed, this succeeds while stock lasts."""
    items = _claim(holder, quantities)
    for pk, item in items.items():
        if item.stock is not None:
            item.stock -= quantities[pk]
            item.save(update_fields=["stock"])
    release(holder)
    return items


@transaction.atomic
def restock(quantities: Mapping[int, int]) -> None:
    """Puts items back. Untracked and deleted ones are passed over."""
    _check_counts(quantities)
    for pk in locks.lock_items(quantities):
        Item.objects.filter(pk=pk).update(stock=F("stock") + quantities[pk])


def sweep() -> None:
    """Only saves space: a lapsed hold already counts for nothing."""
    Hold.objects.filter(expires_at__lte=timezone.now()).delete()
