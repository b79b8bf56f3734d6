"""Makes products searchable by their words, and queues the slower work."""

from collections.abc import Iterable, Sequence
from itertools import islice

from django.db import transaction

from catalog import sql
from catalog.index import documents, flags, tally
from catalog.index.postings import NUMBER_BITS, SegmentWriter
from catalog.models import Product, SearchIndex
from catalog.models.words import revise_shop
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import jobs
from voiceshop.models import Merchant

SCREEN_AT_ONCE = 300  # more products than this are screened in the background
RECOUNT_AT_ONCE = 1000  # in a larger shop, a small edit only adds to the vocabulary, and the sweep recounts it
ANALYZE_FROM = 2000

_ENTRY = {
    "merchant_id": "int8",
    "product_id": "int8",
    "document": "int8",
    "digest": "int8",
    "words": "text",
    "embedded_by": "text",
    "screened": "bool",
}


def lock_index(merchant: Merchant) -> SearchIndex:
    return SearchIndex.objects.defer("vocabulary").select_for_update().get_or_create(merchant=merchant)[0]


@transaction.atomic
def index_products(merchant: Merchant, product_ids: Iterable[int]) -> int:
    """Call it in the transaction that wrote or deleted the products, once for all of them.

    Products whose words have not changed are passed over. Returns how many were indexed.
    """
    ids = sorted(set(product_ids))
    if not ids:
        return 0
    with merchant_scope(merchant):
        index = lock_index(merchant)
        if index.documents + len(ids) >= 1 << NUMBER_BITS:
            return rebuild(merchant)
        changed, existing = _write(index, ids, everything=False)
        if changed or existing < len(ids):
            recount = index.documents <= max(RECOUNT_AT_ONCE, 10 * (len(changed) + len(ids) - existing))
            _finish(merchant, index, changed, recount=recount)
    return len(changed)


@transaction.atomic
def rebuild(merchant: Merchant) -> int:
    """Indexes every product afresh, leaving nothing dead. Searches use the old index until this commits."""
    with merchant_scope(merchant):
        index = lock_index(merchant)
        sql.rows("DELETE FROM catalog_posting WHERE merchant_id = %(merchant)s", {"merchant": merchant.pk})
        index.generation += 1
        index.documents = index.segments = 0
        ids = list(Product.objects.order_by("pk").values_list("pk", flat=True))
        changed, _ = _write(index, ids, everything=True)
        _finish(merchant, index, changed, recount=True)
    return len(changed)


def _write(index: SearchIndex, ids: Sequence[int], *, everything: bool) -> tuple[list[int], int]:
    """Returns the products that were indexed, and how many of `ids` exist."""
    writer, read = SegmentWriter(index), documents.read(index.merchant_id, ids)
    changed: list[int] = []
    existing = 0
    while batch := list(islice(read, documents.BATCH)):
        existing += len(batch)
        batch = [document for document in batch if everything or document.digest != document.indexed_digest]
        replaced = sql.integers(document.product_id for document in batch if document.indexed_digest is not None)
        statement = """DELETE FROM catalog_indexentry WHERE product_id = ANY(%(ids)s::bigint[])
            RETURNING product_id, digest, embedded_by"""
        models = {(pk, digest): model for pk, digest, model in sql.rows(statement, {"ids": replaced})}
        entries = []
        for document in batch:
            words, fields = document.analysed()
            pk, digest = document.product_id, document.digest
            entries.append(
                (index.merchant_id, pk, writer.add(fields), digest, words, models.get((pk, digest), ""), False)
            )
            changed.append(pk)
        sql.copy("catalog_indexentry", _ENTRY, entries)
    writer.flush()
    return changed, existing


def _finish(merchant: Merchant, index: SearchIndex, changed: list[int], *, recount: bool) -> None:
    index.save(update_fields=["generation", "documents", "segments", "title_length"])
    if len(changed) >= ANALYZE_FROM:
        # Until autovacuum comes round, the planner would take the tables for as small as they were.
        sql.rows(
            """ANALYZE (SKIP_LOCKED) catalog_product (id, merchant_id, published, curation, brand, category),
            catalog_item (id, merchant_id, product_id, sku, active, price, stock),
            catalog_indexentry (product_id, merchant_id, document, embedded_by, screened),
            catalog_posting (merchant_id, term)""",
            {},
        )
    if len(changed) <= SCREEN_AT_ONCE:
        flags.screen(merchant, changed)
    if tally.update(index, None if recount else changed):
        revise_shop(merchant)
    jobs.enqueue("catalog.tasks.catch_up", merchant.pk)
