"""Chooses the lines of a reply that an agent may reword, and gathers all that it may see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from catalog.models import Product
from sessions_app.agents.declarations import Declaration, declarations
from sessions_app.assisting.redacting import HIDDEN, MAX_TEXT, Redactor
from sessions_app.memory import short_term
from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.consenting import caller
from sessions_app.orchestrator.state import Card
from sessions_app.tools import registry
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import ShopError
from voiceshop.engines import llm

MAX_LINES = 6
PRODUCT_FIELDS = ("name", "title", "brand", "category", "in_stock", "selected", "reason", "attributes", "description")


@dataclass(frozen=True)
class Draft:
    agent: Declaration
    opening: str  # spoken as it is, while the model starts
    lines: Sequence[str]
    closing: Sequence[str]  # spoken as they are


def draft_of(answer: Answer) -> Draft | None:
    """None where every word counts: a read-back, something just done, or anything personal."""
    reply = answer.reply
    if not (reply.brief and llm.is_set()) or reply.private or answer.turn.state.pending:
        return None
    agent = declarations()[reply.brief.agent]
    if len(reply.sentences) < 2 or (answer.final and not reply.ticket):
        return None
    opening, *rest = reply.sentences
    count = min(len(rest) - bool(reply.expect and not agent.rewords_question), MAX_LINES)
    return Draft(agent, opening, rest[:count], rest[count:]) if count else None


def safe_lines(answer: Answer, draft: Draft) -> list[str]:
    order, ticket = answer.reply.order or {}, answer.reply.ticket or {}
    keep = [str(number or "") for number in (order.get("number"), order.get("tracking_number"), ticket.get("number"))]
    redactor = Redactor(answer.turn.customer)
    shown = [redactor.text(line, keep) for line in draft.lines]
    return [safe if HIDDEN in safe else line for line, safe in zip(draft.lines, shown, strict=True)]


def _earlier(answer: Answer, count: int, redactor: Redactor) -> list[dict[str, str]]:
    """Read afresh for each turn, so that no process holds a context."""
    with merchant_scope(answer.turn.merchant):
        turns = short_term.context(answer.turn.conversation).turns
    turns = [turn for turn in turns if turn.number < answer.record.number]
    return [redactor.data({"shopper": turn.shopper, "assistant": turn.shop}) for turn in turns[-count:]]


def _products(answer: Answer, cards: Sequence[Card]) -> list[dict[str, Any]]:
    with merchant_scope(answer.turn.merchant):
        rows = Product.objects.filter(pk__in=[card.get("product_id") for card in cards])
        details = {row["pk"]: row for row in rows.values("pk", "attributes", "description")}
    return [
        {field: (card | details.get(card.get("product_id", 0), {})).get(field) for field in PRODUCT_FIELDS}
        for card in cards
    ]


def material(answer: Answer, draft: Draft) -> dict[str, Any]:
    reply, redactor = answer.reply, Redactor(answer.turn.customer)
    facts = dict(reply.brief.facts if reply.brief else {})
    spoken = [card for card in reply.cards if any(name_of(card) in line for line in (draft.opening, *draft.lines))]
    facts["products"] = _products(answer, spoken or reply.cards[:1])
    return {
        "earlier": _earlier(answer, draft.agent.turns, redactor),
        "shopper": redactor.text(answer.turn.text)[:MAX_TEXT],
        "facts": redactor.data({**facts, "articles": reply.citations}),
        "already_said": redactor.text(draft.opening),
    }


def name_of(card: Card) -> str:
    return str(card.get("name") or card["title"])


def read_tools(agent: Declaration) -> list[registry.Tool]:
    """Whatever a file declares, no other kind of tool reaches a model."""
    return [tool for tool in registry.every_tool().values() if tool.name in agent.tools and tool.kind == "read"]


def look_up(answer: Answer, name: str, arguments: dict[str, Any], note: Callable[[str, bool], object]) -> Any:
    """As the turn's shopper, whom no argument can change."""
    try:
        result = registry.call(name, caller(answer.turn), arguments)
    except ShopError as error:
        note(name, False)
        return {"error": error.code}
    note(name, True)
    return Redactor(answer.turn.customer).data(result)
