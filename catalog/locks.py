"""Row locks on items, always taken in the same order so that writers cannot deadlock."""

from collections.abc import Iterable

from catalog.models import Item


def lock_items(item_ids: Iterable[int]) -> dict[int, Item]:
    """Locks and re-reads the items until the transaction ends. Lock all that it will touch in one call."""
    items = Item.objects.filter(pk__in=list(item_ids)).select_related("product").order_by("pk")
    return {item.pk: item for item in items.select_for_update(of=["self"], no_key=True)}
