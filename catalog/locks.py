"""Locks on a catalog and its items, always taken in the same order so that writers cannot deadlock."""

from collections.abc import Iterable

from django.db import connection

from catalog.models import Item

_CATALOG_LOCK = 7301  # the first half of an advisory lock's key; the merchant is the second


def lock_catalog(merchant_id: int) -> None:
    """Editors and imports take this first, so that none holds an item's lock while it waits for another to end."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(%s, %s)", [_CATALOG_LOCK, merchant_id])


def lock_items(item_ids: Iterable[int]) -> dict[int, Item]:
    """Locks and re-reads the items until the transaction ends. Lock all that it will touch in one call."""
    items = Item.objects.filter(pk__in=list(item_ids)).select_related("product").order_by("pk")
    return {item.pk: item for item in items.select_for_update(of=["self"], no_key=True)}
