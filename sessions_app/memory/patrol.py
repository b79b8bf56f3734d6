"""Keeps memory small and current. Every step commits whole units, so it may stop anywhere and run again."""

import logging
from collections.abc import Callable, Iterable
from datetime import timedelta
from functools import partial
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, F, OuterRef, Q
from django.db.models.functions import Length
from django.utils import timezone

from orders.aftersales.models import Ticket
from orders.models import Order
from sessions_app.memory import distilling, keeping, purchases, short_term, stories
from sessions_app.memory.models import STORIES, Forgotten, Kind, Memory, Source
from sessions_app.models import Conversation, TurnRecord
from voiceshop.accounts.failures import STORE_ERRORS
from voiceshop.core import metrics
from voiceshop.models import Customer, Merchant
from voiceshop.models.fields import fingerprint

log = logging.getLogger(__name__)

IDLE = timedelta(minutes=30)
MAX_STATE_BYTES = 64_000
ORDERS_CHANGED_WITHIN = timedelta(minutes=15)  # several rounds, so that one may be missed
COMPRESS_AFTER = timedelta(days=90)
KEPT_WHOLE = 50  # a customer's latest episodes are never compressed
DIGEST_LINES = 3  # of each episode
BATCH = 500


def _each(step: Callable[[Any], object], units: Iterable[Any]) -> None:
    """One unit that fails must not hold up the rest."""
    for unit in units:
        try:
            step(unit)
        except STORE_ERRORS:
            raise
        except Exception:
            log.exception("The memory patrol skipped %s", unit)
            metrics.ERRORS.labels("memory").inc()


def _customers(merchant: Merchant, chosen: Q) -> list[Customer]:
    customers = list(Customer.objects.filter(chosen))
    for customer in customers:
        customer.merchant = merchant
    return customers


def close_idle() -> None:
    now = timezone.now()
    idle = Conversation.objects.filter(ended_at=None, active_at__lt=now - IDLE)
    while turns := dict(idle.values_list("pk", "turn_count")[:BATCH]):
        idle.filter(pk__in=turns).update(ended_at=now)
        short_term.drop(list(turns))
        for count in filter(None, turns.values()):
            metrics.CONVERSATION_TURNS.observe(count)


def distil_ended() -> None:
    unread = Q(distilled=None) | Q(distilled__turns__lt=F("turn_count"))
    ended = Conversation.objects.filter(unread, ended_at__isnull=False, turn_count__gt=0).order_by("active_at")
    _each(distilling.distil, list(ended.values_list("pk", flat=True)[:BATCH]))


def follow_orders(merchant: Merchant, within: timedelta = ORDERS_CHANGED_WITHIN) -> None:
    since = timezone.now() - within
    changed = Q(pk__in=Order.objects.filter(updated_at__gt=since).values("customer"))
    reported = Q(pk__in=Ticket.objects.filter(created_at__gt=since).values("customer"))
    troubled = Q(pk__in=Memory.objects.filter(kind=Kind.PROBLEM).values("customer"))
    _each(purchases.learn, _customers(merchant, Q(memory_enabled=True) & (changed | reported | troubled)))


def trim_contexts() -> None:
    """An ended conversation that grew large keeps its cart and open action, and loses the cards that it showed."""
    ended = Conversation.objects.filter(ended_at__isnull=False).alias(size=Length("state"))
    for pk, state, version in ended.filter(size__gt=MAX_STATE_BYTES).values_list("pk", "state", "version"):
        trimmed = {name: part for name, part in state.items() if name not in ("shown", "focus", "last_reply")}
        if trimmed != state:
            Conversation.objects.filter(pk=pk, version=version).update(state=trimmed, version=version + 1)


def merge_duplicates(merchant: Merchant) -> None:
    """They arise when a guest's memory joins an account's."""
    repeated = (
        Memory.objects.exclude(kind__in=STORIES).values("customer", "key").annotate(n=Count("pk")).filter(n__gt=1)
    )
    _each(partial(keeping.keep, found=()), _customers(merchant, Q(pk__in={row["customer"] for row in repeated})))


@transaction.atomic
def compress(customer: Customer) -> None:
    """Folds old episodes into one digest for each month. An episode with an open ticket stays whole."""
    keeping.lock(customer)
    merchant, own = customer.merchant, Memory.objects.filter(customer=customer)
    unsolved = {ticket.number for ticket in Ticket.objects.filter(customer=customer, status=Ticket.Status.OPEN)}
    months: dict[str, list[Memory]] = {}
    for episode in own.filter(kind=Kind.EPISODE).order_by("-at", "-pk")[KEPT_WHOLE:]:
        if episode.at < timezone.now() - COMPRESS_AFTER and unsolved.isdisjoint(
            episode.data["points"].get("ticket", ())
        ):
            months.setdefault(f"{episode.at:%Y-%m}", []).insert(0, episode)
    for month, episodes in months.items():
        key = fingerprint(f"digest:{month}")
        digest = own.filter(key=key).first() or Memory(merchant=merchant, customer=customer, kind=Kind.DIGEST, key=key)
        lines = [*digest.data.get("lines", ()), *(line for episode in episodes for line in _gist(episode))]
        points = stories.merged(digest.data.get("points", {}), *(episode.data["points"] for episode in episodes))
        digest.at = min(digest.at, episodes[0].at)  # so that nothing in it outlives the retention period
        stories.write(digest, points, [{**line, "position": at} for at, line in enumerate(lines, 1)], merchant)
        own.filter(pk__in=[episode.pk for episode in episodes]).delete()


def _gist(episode: Memory) -> list[stories.Line]:
    said = [line for line in episode.data["lines"] if line["who"] == "shopper"]
    return sorted(said, key=lambda line: -len(line["text"]))[:DIGEST_LINES]


def compress_old(merchant: Merchant) -> None:
    many = Memory.objects.filter(kind=Kind.EPISODE).values("customer").annotate(n=Count("pk")).filter(n__gt=KEPT_WHOLE)
    _each(compress, _customers(merchant, Q(pk__in=many.values("customer"))))


def apply_retention(merchant: Merchant) -> None:
    """Deletes what is older than the merchant keeps, except problems that are still open."""
    cutoff = timezone.now() - timedelta(days=merchant.retention_days)
    unsolved = Ticket.objects.filter(status=Ticket.Status.OPEN, conversation_id=OuterRef("pk"))
    old = Conversation.objects.filter(~Exists(unsolved), active_at__lt=cutoff)
    turns = TurnRecord.objects.filter(at__lt=cutoff, conversation__active_at__gte=cutoff)
    memories = Memory.objects.filter(at__lt=cutoff).exclude(kind=Kind.PROBLEM, source=Source.ORDER)
    for rows in (memories, old, turns):
        while ids := list(rows.values_list("pk", flat=True)[:BATCH]):
            rows.filter(pk__in=ids).delete()
    later = Forgotten.objects.filter(customer=OuterRef("customer"), key=OuterRef("key"), at__gt=OuterRef("at"))
    Forgotten.objects.filter(Exists(later)).delete()


def quick_round(merchant: Merchant) -> None:
    close_idle()
    distil_ended()
    follow_orders(merchant)


def full_round(merchant: Merchant) -> None:
    apply_retention(merchant)
    quick_round(merchant)
    follow_orders(merchant, timedelta(days=1))
    trim_contexts()
    merge_duplicates(merchant)
    compress_old(merchant)
