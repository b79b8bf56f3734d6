"""Changes the prices and stock of variants that a shop already has."""

from collections.abc import Mapping
from typing import Any

from django.db import transaction

from catalog.importing import bulk
from catalog.locks import lock_items
from catalog.models import Item, Variant
from voiceshop.accounts import audit
from voiceshop.core.errors import NotFound
from voiceshop.models import Merchant


@transaction.atomic
def set_levels(merchant: Merchant, by_sku: Mapping[str, Mapping[str, Any]], actor: audit.Actor) -> int:
    """All of them or none. Returns how many variants changed."""
    ids = Variant.objects.filter(sku__in=by_sku).values_list("pk", flat=True)
    items = {item.sku: item for item in lock_items(ids).values()}
    if unknown := [sku for sku in by_sku if sku not in items]:
        raise NotFound("unknown_sku", f"The shop has no variant with these SKUs: {', '.join(unknown[:20])}.")
    changes = {
        items[sku].pk: values
        for sku, values in by_sku.items()
        if any(getattr(items[sku], name) != value for name, value in values.items())
    }
    if changes:
        bulk.update(Item, merchant.pk, changes)
        audit.record(merchant, actor, "catalog.levels", variants=len(changes))
    return len(changes)
