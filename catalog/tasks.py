"""The catalog's background work."""

from datetime import timedelta

from celery import shared_task

from catalog import articles, holds
from catalog.index import flags, upkeep
from voiceshop.accounts.scope import every_merchant
from voiceshop.core import jobs
from voiceshop.models import Merchant

# A large import goes back to the end of the queue this often, so that other jobs and other shops get their turn.
SLICE_SECONDS = 3


@shared_task
def catch_up(merchant_id: int) -> None:
    for merchant in Merchant.objects.filter(pk=merchant_id):
        if upkeep.catch_up(merchant, SLICE_SECONDS):
            jobs.enqueue("catalog.tasks.catch_up", merchant_id)


@shared_task
def embed_articles(merchant_id: int) -> None:
    for merchant in Merchant.objects.filter(pk=merchant_id):
        articles.embed_articles(merchant)


@shared_task
def reindex(merchant_id: int) -> None:
    for merchant in Merchant.objects.filter(pk=merchant_id):
        upkeep.reindex(merchant, vectors_too=True)


@shared_task
def rescreen(merchant_id: int | None) -> None:
    """After a word list has changed: a shop's own, or with None the platform's."""
    for merchant in Merchant.objects.filter(**({"pk": merchant_id} if merchant_id else {})):
        flags.expire(merchant)
        jobs.enqueue("catalog.tasks.catch_up", merchant.pk)


@shared_task
def repair(merchant_id: int) -> None:
    for merchant in Merchant.objects.filter(pk=merchant_id):
        upkeep.repair(merchant)


@shared_task
def sweep() -> None:
    """Finds work whose job was lost, and vectors of a model that is no longer the configured one."""
    with every_merchant():
        holds.sweep()
    for merchant_id in Merchant.objects.filter(active=True).values_list("pk", flat=True):
        for task in ("repair", "embed_articles", "catch_up"):
            jobs.enqueue(f"catalog.tasks.{task}", merchant_id)


jobs.schedule("catalog.tasks.sweep", timedelta(minutes=2))
