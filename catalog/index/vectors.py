"""Gives products their vectors."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from django.db.models import Q, QuerySet

from catalog.index import documents
from catalog.language.terms import digest
from catalog.models import IndexEntry, ProductVector
from voiceshop.engines.embedding import Embedder
from voiceshop.engines.inference import Floats
from voiceshop.models import Merchant


def waiting(model: str) -> QuerySet[IndexEntry]:
    """Entries that are new, changed, or embedded by another model."""
    return IndexEntry.objects.filter(Q(embedded_by__lt=model) | Q(embedded_by__gt=model))  # `<>` cannot use an index


def embed(merchant: Merchant, product_ids: Sequence[int], embedder: Embedder) -> int:
    """Returns how many products are now up to date. One that changes meanwhile stays waiting."""
    read = list(documents.read(merchant.pk, product_ids))
    stored = ProductVector.objects.filter(pk__in=product_ids, model=embedder.name)
    current = dict(stored.values_list("pk", "digest"))
    stale = [document for document in read if current.get(document.product_id) != digest(document.gist)]
    vectors: Iterable[Floats] = embedder.documents([document.gist for document in stale]) if stale else []
    with transaction.atomic():
        entries = documents.unchanged_entries(read)
        kept = set(entries.values_list("pk", flat=True))
        ProductVector.objects.bulk_create(
            [
                ProductVector(
                    merchant=merchant,
                    product_id=document.product_id,
                    model=embedder.name,
                    dimensions=len(vector),
                    digest=digest(document.gist),
                    vector=vector,
                )
                for document, vector in zip(stale, vectors, strict=True)
                if document.product_id in kept
            ],
            update_conflicts=True,
            unique_fields=["product"],
            update_fields=["model", "dimensions", "digest", "vector"],
        )
        return entries.update(embedded_by=embedder.name)
