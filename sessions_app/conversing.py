"""The one way into the orchestrator for voice, text and SSE."""

from collections.abc import AsyncGenerator, Coroutine
from contextlib import aclosing
from typing import Any, TypeVar
from uuid import UUID

from django.db import connection

from sessions_app import conversations
from sessions_app.assisting import second_opinion, spending
from sessions_app.assisting.briefing import draft_of
from sessions_app.assisting.rewording import Rewording
from sessions_app.models import Conversation, TurnRecord
from sessions_app.orchestrator import committing
from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.deciding import Plan, decide
from sessions_app.orchestrator.turn import Request
from voiceshop.accounts.scope import merchant_scope
from voiceshop.accounts.tokens import Claims
from voiceshop.core.blocking import in_thread
from voiceshop.engines.llm import loop

T = TypeVar("T")


async def plan(claims: Claims, conversation_id: UUID, request: Request) -> Plan:
    """Has no side effects: drop the plan if the shopper goes on."""
    decided = await in_thread(lambda: decide(conversations.load(claims, conversation_id), request))
    return await second_opinion.reconsider(decided) if second_opinion.is_wanted(decided) else decided


async def commit(decided: Plan) -> Answer:
    return await in_thread(committing.commit, decided)


async def undo(answer: Answer) -> bool:
    return await in_thread(committing.undo, answer)


async def speak(answer: Answer) -> AsyncGenerator[str, None]:
    """The reply's screened sentences, as they become ready. Afterwards `answer.result` holds what was said."""
    if draft := draft_of(answer):
        async with aclosing(Rewording(answer, draft).sentences()) as sentences:
            async for sentence in sentences:
                yield sentence
    else:
        for sentence in answer.reply.sentences:
            yield sentence


async def amend(answer: Answer, **fields: Any) -> None:
    """Adds what is known only after speaking to the turn's record: `reply_heard`, `timings`, `latency_ms`."""

    def save() -> None:
        with merchant_scope(answer.turn.merchant):
            TurnRecord.objects.filter(pk=answer.record.pk).update(**fields)
        _record_usage(answer)

    await in_thread(save)


def _record_usage(answer: Answer) -> None:
    spending.record(answer.turn.merchant, answer.record, answer.turn.request.usage)


def _wait_for(work: Coroutine[Any, Any, T]) -> T:
    if not connection.in_atomic_block:
        connection.close()  # back to the pool, which slow models would otherwise empty
    return loop.submit(work).result()


def begin(conversation: Conversation, request: Request) -> Answer:
    """Decides and commits a typed turn, from a thread. `speak` words it."""
    decided = decide(conversation, request)
    if second_opinion.is_wanted(decided):
        decided = _wait_for(second_opinion.reconsider(decided))
    answer = committing.commit(decided)
    _record_usage(answer)
    return answer


def converse(conversation: Conversation, request: Request) -> Answer:
    """A whole typed turn, from a thread."""

    async def word(answer: Answer) -> None:
        async for _ in speak(answer):
            pass

    answer = begin(conversation, request)
    if draft_of(answer):
        _wait_for(word(answer))
    return answer
