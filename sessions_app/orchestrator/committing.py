"""Commits a decided turn, in one transaction, and takes it back if the shopper had not finished."""

import time
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import F

from compliance.screening import record_hits, screen_for
from sessions_app import conversations, wording
from sessions_app.models import Conversation, Gap, TurnRecord
from sessions_app.orchestrator.branch import every_branch
from sessions_app.orchestrator.deciding import Plan, decide, recover
from sessions_app.orchestrator.finishing import Screening, keep_thread
from sessions_app.orchestrator.reply import Reply, Write
from sessions_app.orchestrator.routing import settle
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent
from voiceshop.accounts import audit
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import logs, metrics, statements
from voiceshop.core.errors import Refused
from voiceshop.core.privacy import mask_numbers

ATTEMPTS = 8
NO_SLOTS = {"category": None, "budget_min": None, "budget_max": None}


class Stale(Refused):
    """The conversation moved on between deciding and committing."""

    def __init__(self) -> None:
        super().__init__("busy", "The conversation is busy with another turn. Try again.")


@dataclass(frozen=True)
class Answer:
    turn: Turn
    reply: Reply  # screened
    record: TurnRecord
    screening: Screening
    final: bool

    @property
    def result(self) -> dict[str, Any]:
        """The turn result of the public API."""
        return {**self.record.result, "reply": self.record.reply}


def _result(turn: Turn, reply: Reply) -> dict[str, Any]:
    return {
        **reply.extras,
        "intent": str(reply.intent or Intent.UNCLEAR),
        "slots": {**NO_SLOTS, **turn.state.slots},
        "products": list(reply.cards),
        "pending": turn.state.pending,
        "order": reply.order,
        "ticket": reply.ticket,
        "citations": list(reply.citations),
        "suggestions": list(reply.suggestions),
        "tools": [{"name": call.name, "ok": call.ok, "ms": call.ms} for call in turn.tools],
    }


def _reply(plan: Plan) -> Reply:
    turn = plan.turn
    if isinstance(plan.outcome, Write) and conversations.lock(turn.conversation) != turn.conversation.version:
        raise Stale
    try:
        with transaction.atomic(savepoint=isinstance(plan.outcome, Write)):
            reply = settle(plan.outcome)
    except Exception as error:
        reply = settle(recover(turn, error))
    reply = keep_thread(turn, reply)
    for branch in every_branch():
        reply = branch.after(turn, reply) if branch.after else reply
    turn.state.expect = reply.expect
    return reply


def _record(turn: Turn, reply: Reply, timings: dict[str, float]) -> TurnRecord:
    merchant, conversation = turn.merchant, turn.conversation
    guess = vars(turn).get("guess")  # only if a branch asked for it
    result = _result(turn, reply)
    record = TurnRecord(
        merchant=merchant,
        conversation=conversation,
        number=turn.number,
        channel=turn.request.channel,
        text=turn.text,
        reply=wording.join(turn.language, reply.sentences),
        private=reply.private,
        intent=result["intent"],
        topic=guess.topic if guess else turn.request.action[:30],
        confidence=guess.confidence if guess else None,
        result=result,
        timings={stage: round(ms, 1) for stage, ms in timings.items()},
        latency_ms=sum(timings.values()),
    )
    statements.insert(record)
    for kind, text in ((Gap.Kind.PRODUCT, reply.unsold), (Gap.Kind.QUESTION, reply.unanswered)):
        if text and not reply.private:
            Gap(merchant=merchant, turn=record, kind=kind, text=mask_numbers(text)[:200]).save()
    if turn.tools:
        subject = f"{conversation.pk}/{turn.number}"
        statements.insert(
            *(audit.entry(merchant, turn.customer, f"tool.{call.name}", subject, ok=call.ok) for call in turn.tools)
        )
    return record


def _commit(plan: Plan) -> Answer:
    turn, conversation, started = plan.turn, plan.turn.conversation, time.perf_counter()
    screening = Screening(screen_for(turn.merchant), turn.say("common.blocked"))
    with transaction.atomic(), statements.prepared():
        reply = screening.reply(_reply(plan))
        turn.state.last_reply = tuple(reply.sentences)
        bought = bool(reply.order and reply.intent in {Intent.CHECKOUT, Intent.FLIGHT} and plan.final)
        if not conversations.advance(conversation, turn.state.stored(), turn.number, bought=bought):
            raise Stale
        timings = {"decide": plan.ms, "commit": (time.perf_counter() - started) * 1000}
        record = _record(turn, reply, timings)
        if screening.matches:
            record_hits(turn.merchant, screening.matches, conversation.pk)
            screening.matches.clear()
    metrics.TURNS.labels(record.channel, record.intent).inc()
    metrics.CONVERSIONS.inc(bought and not conversation.converted)
    for stage, ms in timings.items():
        metrics.STAGE_SECONDS.labels(stage).observe(ms / 1000)
    return Answer(turn, reply, record, screening, plan.final)


def commit(plan: Plan) -> Answer:
    """If another turn or an operator got in first, the request is decided again on what they left."""
    conversation, request = plan.turn.conversation, plan.turn.request
    with merchant_scope(conversation.merchant), logs.tagged(conversation=conversation.pk, turn=plan.turn.number):
        for _ in range(ATTEMPTS):
            try:
                return _commit(plan)
            except Stale:
                fresh = Conversation.objects.select_related("merchant", "customer").get(pk=conversation.pk)
                before, plan = plan, decide(fresh, request)
                # Words that were said to one question must not consent to another that has replaced it.
                swapped = fresh.state.get("pending") != conversation.state.get("pending")
                if plan.final and not request.action and (swapped or not before.final):
                    raise
    raise Stale


def undo(answer: Answer) -> bool:
    """Takes back the conversation's latest turn, unless it was final. Tells whether it did."""
    conversation = answer.turn.conversation
    if answer.final:
        return False
    with merchant_scope(conversation.merchant), transaction.atomic():
        restored = {"state": conversation.state, "turn_count": conversation.turn_count, "version": F("version") + 1}
        if not Conversation.objects.filter(pk=conversation.pk, version=conversation.version + 1).update(**restored):
            return False
        for step in reversed(answer.turn.undos):
            step()
        TurnRecord.objects.filter(pk=answer.record.pk).delete()
    return True
