"""Changes many products at once, keeping the search index in step."""

from collections.abc import Sequence

from django.db import transaction
from django.utils import timezone

from catalog.index import index_products
from catalog.locks import lock_catalog
from catalog.models import Product
from voiceshop.accounts import audit
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant


@transaction.atomic
def curate(merchant: Merchant, product_ids: Sequence[int], actor: audit.Actor, **fields: object) -> int:
    lock_catalog(merchant.pk)
    with merchant_scope(merchant):
        count = Product.objects.filter(pk__in=product_ids).update(**fields, updated_at=timezone.now())
        index_products(merchant, product_ids)
    audit.record(merchant, actor, "catalog.curated", "", products=count, **fields)
    return count


@transaction.atomic
def remove(merchant: Merchant, product_ids: Sequence[int], actor: audit.Actor) -> int:
    """Orders keep their own copies of what was bought."""
    lock_catalog(merchant.pk)
    with merchant_scope(merchant):
        count = Product.objects.filter(pk__in=product_ids).delete()[1].get(Product._meta.label, 0)
        index_products(merchant, product_ids)
    audit.record(merchant, actor, "catalog.deleted", products=count)
    return count
