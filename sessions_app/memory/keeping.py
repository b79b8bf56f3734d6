"""Decides which facts are kept, and what they replace."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from uuid import UUID

from django.db import transaction

from catalog import sql
from sessions_app.memory import indexing
from sessions_app.memory.describing import describe
from sessions_app.memory.facts import Fact
from sessions_app.memory.models import STORIES, Forgotten, Kind, Memory, Source
from voiceshop.core import statements
from voiceshop.models import Customer

EVERYTHING = "*"
MAX_FACTS = 300  # per customer; past it the oldest go, sizes and allergies last
LOCK_SPACE = 7 << 56

# Most searches read facts and many keep a budget, so these are written out.
_MEMORY = statements.Columns(Memory, "m")
_THEIRS = "customer_id = %(customer)s AND merchant_id + 0 = %(merchant)s"
_FACTS = f"""SELECT {_MEMORY} FROM memory_memory m
    WHERE {_THEIRS} AND kind NOT IN ({", ".join(f"'{kind}'" for kind in STORIES)}) ORDER BY at DESC, id DESC"""
_FORGOTTEN = f"SELECT key, max(at) FROM memory_forgotten WHERE {_THEIRS} GROUP BY key"
_IS_ON = "SELECT 1 FROM voiceshop_customer WHERE id = %(customer)s AND memory_enabled"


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


def _whose(customer: Customer) -> dict[str, int]:
    return {"customer": customer.pk, "merchant": customer.merchant_id}


def is_on(customer: Customer) -> bool:
    return bool(sql.rows(_IS_ON, _whose(customer)))


def facts_of(customer: Customer) -> list[Memory]:
    """Newest first."""
    return [_MEMORY.read(iter(row)) for row in sql.rows(_FACTS, _whose(customer))]


def forgotten_at(customer: Customer) -> dict[str, datetime]:
    return dict(sql.rows(_FORGOTTEN, _whose(customer)))


def is_forgotten(fact: Fact, at: datetime, marks: dict[str, datetime]) -> bool:
    return any(name in marks and at <= marks[name] for name in (EVERYTHING, fact.kind.value, fact.key))


def mark_forgotten(customer: Customer, names: Iterable[str], at: datetime) -> list[Forgotten]:
    marks = [Forgotten(merchant_id=customer.merchant_id, customer=customer, key=name, at=at) for name in set(names)]
    return Forgotten.objects.bulk_create(marks)


def standing(source: str, at: datetime) -> tuple[bool, datetime]:
    """Of two facts with one key the greater holds: what the shopper said beats what was inferred, then the newer."""
    return source in (Source.SAID, Source.AGENT), at


@transaction.atomic(savepoint=False)
def keep(customer: Customer, found: Iterable[tuple[Fact, Origin]]) -> Change:
    """Keeping the same again changes nothing."""
    lock(customer)
    if not is_on(customer):
        return Change()
    merchant, marks, change = customer.merchant, forgotten_at(customer), Change()
    stored = facts_of(customer)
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
    change.added = [memory for memory in kept if not memory.pk]
    statements.insert(*change.added)
    statements.insert(*(passage for memory in change.added for passage in indexing.passages(memory, merchant)))
    return change


def _worth(memory: Memory) -> tuple[bool, bool, datetime]:
    return memory.kind in (Kind.SIZE, Kind.ALLERGY, Kind.PROBLEM), *standing(memory.source, memory.at)


@transaction.atomic
def retire(customer: Customer, denied: Iterable[Fact], at: datetime) -> Change:
    """Drops the facts that the shopper said, at `at`, no longer hold."""
    lock(customer)
    wanted = {(fact.key, fact.value.lower(), fact.liked) for fact in denied}
    rows = [row for row in facts_of(customer) if row.at <= at]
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
