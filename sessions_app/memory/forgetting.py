"""Forgets for good: the fact, its vector, every line that tells it, and the chance of learning it from the past."""

import re
from collections.abc import Callable, Collection, Sequence

from django.db import transaction
from django.utils import timezone

from sessions_app.memory import keeping, short_term, statements, stories
from sessions_app.memory.facts import SINGLE, Fact
from sessions_app.memory.models import STORIES, Kind, Memory
from sessions_app.models import TurnRecord
from sessions_app.understanding import amounts, options
from sessions_app.understanding.spotting import bounded
from voiceshop.accounts import audit
from voiceshop.core.errors import NotFound
from voiceshop.core.text import fold
from voiceshop.models import Customer, Merchant


def _telling(facts: Sequence[Fact], kinds: Collection[Kind], merchant: Merchant) -> Callable[[str], bool]:
    """A test for text that gives one of the facts away, or an earlier value of it."""
    keys, language = {fact.key for fact in facts}, merchant.speaks
    names = {name for fact in facts for name in fact.names}
    named = re.compile(bounded(names) or "(?!)")
    values: set[tuple[str, str]] = {(fact.kind.value, fact.value) for fact in facts}
    budgets = {fact.value for fact in facts if fact.kind == Kind.BUDGET}
    replaceable = kinds or any(fact.kind in SINGLE for fact in facts)

    def tells(text: str) -> bool:
        folded = fold(text)
        if named.search(folded) or values & {(one.kind, one.key) for one in options.mentions(folded, language)}:
            return True
        if budgets and (said := amounts.budget(text, language)) and f"{said.high or 0:f}" in budgets:
            return True
        stated = statements.read(text, merchant).facts if replaceable else []
        return any(fact.key in keys or fact.kind in kinds for fact in stated)

    return tells


@transaction.atomic
def forget(customer: Customer, memories: Sequence[Memory], actor: audit.Actor, kinds: Collection[Kind] = ()) -> None:
    """With `kinds`, whatever else the past says of those kinds is forgotten too."""
    keeping.lock(customer)
    own, merchant = Memory.objects.filter(customer=customer), customer.merchant
    turns = TurnRecord.objects.filter(conversation__customer=customer, private=False)
    keys = [memory.key for memory in memories]
    own.filter(key__in=keys).delete()
    keeping.mark_forgotten(customer, [*keys, *kinds], timezone.now())
    told = [memory.conversation_id for memory in memories if memory.kind == Kind.EPISODE]
    turns.filter(conversation__in=told).update(private=True)
    facts = [Fact.read(memory.data) for memory in memories if memory.kind not in STORIES]
    if facts or kinds:
        tells = _telling(facts, kinds, merchant)
        notes = own.filter(kind=Kind.NOTE)
        notes.filter(pk__in=[note.pk for note in notes if tells(note.data["value"])]).delete()
        for story in own.filter(kind__in=STORIES).iterator(200):
            stories.scrub(story, tells, merchant)
        # Transcripts are the merchant's record and stay, but these turns reach no prompt or memory again.
        said = turns.values_list("pk", "text", "reply").iterator(500)
        turns.filter(pk__in=[pk for pk, text, reply in said if tells(text) or tells(reply)]).update(private=True)
    short_term.drop_all(customer)
    audit.record(merchant, actor, "memory.forgotten", str(customer), count=len(memories))


def forget_one(customer: Customer, memory_id: int, actor: audit.Actor) -> None:
    found = list(Memory.objects.filter(customer=customer, pk=memory_id))
    if not found:
        raise NotFound("no_memory", "There is no such memory.")
    forget(customer, found, actor)


@transaction.atomic
def forget_all(customer: Customer, actor: audit.Actor) -> None:
    keeping.lock(customer)
    Memory.objects.filter(customer=customer).delete()
    keeping.mark_forgotten(customer, [keeping.EVERYTHING], timezone.now())
    TurnRecord.objects.filter(conversation__customer=customer, private=False).update(private=True)
    short_term.drop_all(customer)
    audit.record(customer.merchant_id, actor, "memory.erased", str(customer))


@transaction.atomic
def switch(customer: Customer, *, enabled: bool) -> None:
    """While it is off nothing is learnt or used, and what was said meanwhile is not learnt afterwards."""
    if Customer.objects.filter(pk=customer.pk, memory_enabled=not enabled).update(memory_enabled=enabled):
        keeping.lock(customer)
        keeping.mark_forgotten(customer, [keeping.EVERYTHING], timezone.now())
        audit.record(customer.merchant_id, customer, "memory.on" if enabled else "memory.off", str(customer))
    customer.memory_enabled = enabled
