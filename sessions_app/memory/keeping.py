"""Decides which facts are kept, and what they replace."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.db import transaction
from django.db.models import Max, QuerySet

from catalog import sql
from sessions_app.memory import indexing
from sessions_app.memory.describing import describe
from sessions_app.memory.facts import Fact
from sessions_app.memory.models import STORIES, Forgotten, Kind, Memory, Source
from voiceshop.models import Customer

EVERYTHING = "*"
MAX_FACTS = 300  # per customer; past it the oldest go, sizes and allergies last
LOCK_SPACE = 7 << 56


@dataclass(frozen=True)
class Origin:
    source: Source
    at: datetime
    conversation: UUID | None = None
    turn: int | None = None


@dataclass
class Change:
    added: list[Memory] = field(default_factory=list)
    removed: list[Memory] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.added or self.removed)


def lock(customer: Customer) -> None:
    """Orders all changes to one customer's memory, until the transaction ends. Take it after any other lock."""
    sql.rows("SELECT pg_advisory_xact_lock(%(key)s)", {"key": LOCK_SPACE | customer.pk})


def is_on(customer: Customer) -> bool:
    return Customer.objects.filter(pk=customer.pk, memory_enabled=True).exists()


def facts_of(customer: Customer) -> QuerySet[Memory]:
    return Memory.objects.filter(customer=customer).exclude(kind__in=STORIES).order_by("-at", "-pk")


def forgotten_at(customer: Customer) -> dict[str, datetime]:
    return dict(Forgotten.objects.filter(customer=customer).values_list("key").annotate(Max("at")))


def is_forgotten(fact: Fact, at: datetime, marks: dict[str, datetime]) -> bool:
    return any(name in marks and at <= marks[name] for name in (EVERYTHING, fact.kind.value, fact.key))


def mark_forgotten(customer: Customer, names: Iterable[str], at: datetime) -> list[Forgotten]:
    marks = [Forgotten(merchant_id=customer.merchant_id, customer=customer, key=name, at=at) for name in set(names)]
    return Forgotten.objects.bulk_create(marks)


def standing(source: str, at: datetime) -> tuple[bool, datetime]:
    """Of two facts with one key the greater holds: what the shopper said beats what was inferred, then the newer."""
    return source in (Source.SAID, Source.AGENT), at


@transaction.atomic
def keep(customer: Customer, found: Iterable[tuple[Fact, Origin]]) -> Change:
    """Keeping the same again changes nothing."""
    lock(customer)
    if not is_on(customer):
        return Change()
    merchant, marks, change = customer.merchant, forgotten_at(customer), Change()
    stored = list(facts_of(customer))
    held = {memory.key: memory for memory in sorted(stored, key=lambda memory: standing(memory.source, memory.at))}
    for fact, origin in found:
        rival = held.get(fact.key)
        beaten = rival and standing(rival.source, rival.at) >= standing(origin.source, origin.at)
        if not beaten and not is_forgotten(fact, origin.at, marks):
            held[fact.key] = Memory(
                merchant=merchant,
                customer=customer,
                kind=fact.kind,
                key=fact.key,
                text=describe(fact, merchant, origin.source),
                data=fact.stored(),
                source=origin.source,
                conversation_id=origin.conversation,
                turn=origin.turn,
                at=origin.at,
            )
    kept = sorted(held.values(), key=_worth, reverse=True)[:MAX_FACTS]
    staying = {memory.pk for memory in kept}
    change.removed = [memory for memory in stored if memory.pk not in staying]
    if change.removed:
        Memory.objects.filter(pk__in=[memory.pk for memory in change.removed]).delete()
    change.added = Memory.objects.bulk_create(memory for memory in kept if not memory.pk)
    indexing.index(change.added, merchant)
    return change


def _worth(memory: Memory) -> tuple[bool, bool, datetime]:
    return memory.kind in (Kind.SIZE, Kind.ALLERGY, Kind.PROBLEM), *standing(memory.source, memory.at)


@transaction.atomic
def retire(customer: Customer, denied: Iterable[Fact], at: datetime) -> Change:
    """Drops the facts that the shopper said, at `at`, no longer hold."""
    lock(customer)
    wanted = {(fact.key, fact.value.lower(), fact.liked) for fact in denied}
    rows = facts_of(customer).filter(key__in=[key for key, *_ in wanted], at__lte=at)
    removed = [row for row in rows if (row.key, row.data["value"].lower(), row.data["liked"]) in wanted]
    Memory.objects.filter(pk__in=[memory.pk for memory in removed]).delete()
    mark_forgotten(customer, [key for key, *_ in wanted], at)
    return Change(removed=removed)


def take_back(customer: Customer, change: Change, since: datetime) -> None:
    """Undoes what a turn changed, when the shopper had not finished the sentence."""
    lock(customer)
    Memory.objects.filter(pk__in=[memory.pk for memory in change.added]).delete()
    Forgotten.objects.filter(customer=customer, at=since).delete()
    marks = forgotten_at(customer)
    back = [memory for memory in change.removed if not is_forgotten(Fact.read(memory.data), memory.at, marks)]
    indexing.index(Memory.objects.bulk_create(back), customer.merchant)
