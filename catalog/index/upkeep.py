"""The slow side of indexing: vectors, compliance flags, compaction, and starting over."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from django.db import transaction
from django.db.models import Exists, OuterRef

from catalog import articles, sql
from catalog.index import flags, tally, vectors, writing
from catalog.models import IndexEntry, Passage, Product, ProductVector, SearchIndex
from catalog.models.words import revise_shop
from voiceshop.accounts import audit
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import jobs
from voiceshop.engines import embedding
from voiceshop.models import Merchant

EMBED_BATCH = 32
SCREEN_BATCH = 200
MAX_SEGMENTS = 200
WORK_LOCK = 0x636174  # with the merchant's id, an advisory lock


@dataclass(frozen=True)
class Progress:
    products: int
    by_words: int
    by_meaning: int


def progress(merchant: Merchant) -> Progress:
    with merchant_scope(merchant):
        embedded = IndexEntry.objects.exclude(embedded_by="").count()
        return Progress(Product.objects.count(), IndexEntry.objects.count(), embedded)


@contextmanager
def _sole_worker(merchant: Merchant) -> Iterator[bool]:
    """Whether nobody else is doing this merchant's background work. The lock dies with its connection."""
    key = {"kind": WORK_LOCK, "merchant": merchant.pk % 2**31}
    [(alone,)] = sql.rows("SELECT pg_try_advisory_lock(%(kind)s, %(merchant)s)", key)
    try:
        yield alone
    finally:
        if alone:
            sql.rows("SELECT pg_advisory_unlock(%(kind)s, %(merchant)s)", key)


def _step(merchant: Merchant) -> int:
    """One short batch; returns how many products it moved on. Flags come first, since they need no model."""
    if ids := list(IndexEntry.objects.filter(screened=False).values_list("pk", flat=True)[:SCREEN_BATCH]):
        return flags.screen(merchant, ids)
    embedder = embedding.embedder()
    ids = list(vectors.waiting(embedder.name).values_list("pk", flat=True)[:EMBED_BATCH])
    return vectors.embed(merchant, ids, embedder) if ids else 0


def catch_up(merchant: Merchant, seconds: float) -> bool:
    """Works for about that long, unless another process is at it. Returns whether to come back."""
    deadline = time.monotonic() + seconds
    with merchant_scope(merchant), _sole_worker(merchant) as alone:
        while alone and _step(merchant):
            if time.monotonic() >= deadline:
                return True
    return False


def embed_all(merchant: Merchant, report: Callable[[Progress], object] | None = None) -> None:
    """Returns when every product has its flags and vector, sharing the work with the worker if there is one."""
    with merchant_scope(merchant):
        while vectors.waiting(embedding.embedder().name).exists() or IndexEntry.objects.filter(screened=False).exists():
            if not catch_up(merchant, seconds=2):
                time.sleep(0.05)
            if report:
                report(progress(merchant))


def repair(merchant: Merchant) -> None:
    """Indexes products that were missed, compacts a worn index, and recounts a stale vocabulary."""
    with merchant_scope(merchant):
        missed = Product.objects.filter(~Exists(IndexEntry.objects.filter(product=OuterRef("pk"))))
        writing.index_products(merchant, missed.values_list("pk", flat=True))
        index = SearchIndex.objects.defer("vocabulary").filter(merchant=merchant).first()
        if index is None:
            return
        live = IndexEntry.objects.count()
        if index.segments > MAX_SEGMENTS + live // 100 or index.documents > 1.5 * live:
            writing.rebuild(merchant)
        elif index.vocabulary_stale:
            with transaction.atomic():
                if tally.update(writing.lock_index(merchant)):
                    revise_shop(merchant)


@transaction.atomic
def reindex(merchant: Merchant, *, vectors_too: bool = False) -> int:
    """Rebuilds the words now and queues the rest. Only stale vectors are made again, unless `vectors_too`."""
    with merchant_scope(merchant):
        count = writing.rebuild(merchant)
        if vectors_too:
            # The old product vectors serve until each is replaced.
            ProductVector.objects.update(digest=0)
            IndexEntry.objects.update(embedded_by="")
            Passage.objects.all().delete()
        articles.index_articles(merchant)
    return count


def request_reindex(merchant: Merchant, actor: audit.Actor) -> None:
    """For the admin: the worker does all of it."""
    audit.record(merchant, actor, "catalog.reindex")
    jobs.enqueue("catalog.tasks.reindex", merchant.pk)
