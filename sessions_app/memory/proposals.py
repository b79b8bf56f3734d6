"""Judges the facts that an agent proposes. Each must stand in an asserted clause about the shopper."""

from collections.abc import Sequence

from catalog.vocabulary import vocabulary
from sessions_app.assisting.remembering import Proposal, propose_memories
from sessions_app.memory import clauses, statements
from sessions_app.memory.facts import Fact
from sessions_app.memory.models import Kind
from sessions_app.memory.things import Things
from sessions_app.models import TurnRecord
from sessions_app.understanding import options
from voiceshop.core.text import fold
from voiceshop.models import Customer, Merchant

MAX_TURNS = 40


def _facts(proposal: Proposal, things: Things, clause: str) -> list[Fact]:
    """The proposal as the rules would have read it, if its value is in the clause and the clause agrees."""
    value, negated = fold(proposal.value).strip(), bool(clauses.rules_of(things.language)["negation"].search(clause))
    said = {one.key for one in options.mentions(clause, things.language, expected="size")}
    if proposal.kind == "size" and not negated:
        return [fact for fact in things.sizes(value, clause) if fact.value in said]
    if proposal.kind == "budget":
        return [fact for fact in things.budget(clause, lasting=False) if fact.value.partition(".")[0] in value]
    liking, _, kind = proposal.kind.partition("_")
    if liking in ("liked", "disliked") and not (negated and liking == "liked"):
        found = things.opinions(value, kind, liked=liking == "liked")
        return [fact for fact in found if fact.kind == kind and (value in clause or fact.value in said)]
    if value not in clause or negated:
        return []
    if proposal.kind == "allergy":
        return things.allergies(value)
    return [Fact(Kind.NOTE, clause)] if proposal.kind == "note" and statements.is_note(clause, things.language) else []


def _judged(proposal: Proposal, text: str, merchant: Merchant) -> list[Fact]:
    language = clauses.language_of(text, merchant.speaks)
    things = Things(language, vocabulary(merchant), text)
    found, _ = clauses.split(clauses.plain(text, language), language)
    own = [clause.text for clause in found if clause.asserted and clause.person == "me"]
    return [fact for clause in own for fact in _facts(proposal, things, clause)]


def judged(customer: Customer, records: Sequence[TurnRecord]) -> list[tuple[Fact, TurnRecord]]:
    """Only turns in which the rules found nothing, and that are not about a gift, are shown to the agent."""
    merchant, unread, gift = customer.merchant, list[TurnRecord](), False
    for record in records:
        heard = statements.read(record.text, merchant)
        gift = gift if heard.for_other is None else heard.for_other
        unread += [record] if record.text and not heard and not gift else []
    unread = unread[-MAX_TURNS:]
    return [
        (fact, record)
        for proposal in (propose_memories(merchant, [record.text for record in unread]) if unread else ())
        for record in unread
        if fold(proposal.quote) in fold(record.text)
        for fact in _judged(proposal, record.text, merchant)
    ]
