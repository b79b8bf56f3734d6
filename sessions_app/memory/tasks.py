"""Background work on memory."""

from collections.abc import Callable
from datetime import timedelta

from celery import shared_task

from sessions_app.memory import indexing, patrol, purchases
from sessions_app.memory.models import Passage
from voiceshop.accounts.scope import every_merchant, merchant_scope
from voiceshop.core import jobs, statements
from voiceshop.models import Customer, Merchant

EMBEDDED_PER_ROUND = 2000


def _visit(walk: Callable[[Merchant], None]) -> None:
    for merchant in Merchant.objects.all():
        with merchant_scope(merchant):
            walk(merchant)
    with every_merchant():
        if Passage.objects.exists():  # spares an idle worker the model
            indexing.embed_missing(EMBEDDED_PER_ROUND)


@shared_task
def learn_from_orders(merchant_id: int, customer_id: int) -> None:
    """If this is lost, the next round of `distil` does the same."""
    with merchant_scope(merchant_id), statements.prepared():
        for customer in Customer.objects.filter(pk=customer_id).select_related("merchant"):
            purchases.learn(customer)


@shared_task
def distil() -> None:
    _visit(patrol.quick_round)


@shared_task
def tidy() -> None:
    _visit(patrol.full_round)


jobs.schedule("sessions_app.memory.tasks.distil", timedelta(minutes=2))
jobs.schedule("sessions_app.memory.tasks.tidy", timedelta(hours=6))
