"""Flags products whose copy holds listed words or forbidden claims."""

from collections.abc import Sequence

from django.db import transaction

from catalog.index import documents
from catalog.models import IndexEntry, Product
from compliance.screening import offences
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant


def expire(merchant: Merchant) -> None:
    with merchant_scope(merchant):
        IndexEntry.objects.filter(screened=True).update(screened=False)


def screen(merchant: Merchant, product_ids: Sequence[int]) -> int:
    """Returns how many products are now up to date."""
    known = dict(Product.objects.filter(pk__in=product_ids).values_list("pk", "flags"))
    read = list(documents.read(merchant.pk, product_ids))
    for document in read:
        if (flags := offences(merchant, document.copy)) != known.get(document.product_id):
            Product.objects.filter(pk=document.product_id).update(flags=flags)
    with transaction.atomic():
        return documents.unchanged_entries(read).update(screened=True)
