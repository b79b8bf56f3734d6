"""Answers questions about what the shop remembers."""

from datetime import datetime

from babel.dates import format_date

from sessions_app.memory import keeping, short_term
from sessions_app.memory.describing import joined
from sessions_app.memory.models import STORIES, Kind, Memory, Source
from sessions_app.memory.recall import recall as search
from sessions_app.memory.stories import quoted
from sessions_app.orchestrator.branches.memory.asking import Question
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn

MAX_SPOKEN = 8


def _facts(turn: Turn, facts: list[Memory]) -> list[str]:
    ranked = sorted(facts, key=lambda memory: (memory.source != Source.SAID, Kind.values.index(memory.kind)))
    said = turn.say("memory.known", facts=joined([memory.text for memory in ranked[:MAX_SPOKEN]], turn.merchant))
    return [said, turn.say("memory.more", count=len(facts) - MAX_SPOKEN)] if len(facts) > MAX_SPOKEN else [said]


def _dated(turn: Turn, at: datetime, text: str) -> list[str]:
    day = format_date(at.astimezone(turn.merchant.zone), turn.say("memory.date_format"), locale=turn.language)
    return [turn.say("memory.talked", date=day, text=text)]


def _last_talk(turn: Turn) -> list[str]:
    """A conversation that has not ended yet has no episode, so its running summary stands in."""
    episode = Memory.objects.filter(customer=turn.customer, kind__in=STORIES).order_by("-at").first()
    erased = keeping.forgotten_at(turn.customer).get(keeping.EVERYTHING)
    others = turn.customer.conversations.exclude(pk=turn.conversation.pk).filter(turn_count__gt=0, distilled=None)
    if since := max(filter(None, (erased, episode.at if episode else None)), default=None):
        others = others.filter(started_at__gte=since)
    for other in others.order_by("-active_at")[:3]:
        if summary := short_term.context(other).summary(turn.merchant):
            return _dated(turn, other.active_at, summary)
    return _dated(turn, episode.at, episode.text) if episode else []


def _found(turn: Turn, question: Question) -> list[str]:
    hits = [hit for hit in search(turn.customer, question.sought, 3) if hit.relevant]
    if not hits:
        return []
    best = hits[0].memory
    if best.kind not in STORIES:
        return _facts(turn, [best])
    said = [line for line in best.data["lines"] if line["text"] == hits[0].line and line["who"] == "shopper"]
    told = [quoted(hits[0].line, turn.merchant)] if said else []
    told += [best.text] if not said or any(best.data["points"].values()) else []
    return _dated(turn, best.at, joined(told, turn.merchant))


def _answer(turn: Turn, question: Question) -> list[str]:
    facts = keeping.facts_of(turn.customer)
    if named := question.among(facts):
        return _facts(turn, named)
    if question.kinds or question.liked is not None:
        return [turn.say("memory.not_known")]
    if question.has("this_talk") and (summary := short_term.context(turn.conversation).summary(turn.merchant)):
        return [turn.say("memory.so_far", text=summary)]
    if question.sought and (found := _found(turn, question)):
        return found
    if question.has("past"):
        return _last_talk(turn) or (_facts(turn, facts) if facts else [turn.say("memory.no_talk")])
    return _facts(turn, facts) if facts else _last_talk(turn) or [turn.say("memory.nothing")]


def recall(turn: Turn, question: Question) -> Reply:
    if not turn.customer.memory_enabled:
        return Reply([turn.say("memory.is_off")], aside=True)
    with turn.tool("recall"):
        return Reply(_answer(turn, question), aside=True)
