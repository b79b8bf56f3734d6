"""The one way into the orchestrator for voice, text and SSE."""

from collections.abc import AsyncGenerator
from typing import Any
from uuid import UUID

from sessions_app import conversations
from sessions_app.models import Conversation, TurnRecord
from sessions_app.orchestrator import committing
from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.deciding import Plan, decide
from sessions_app.orchestrator.turn import Request
from voiceshop.accounts.scope import merchant_scope
from voiceshop.accounts.tokens import Claims
from voiceshop.core.blocking import in_thread


async def plan(claims: Claims, conversation_id: UUID, request: Request) -> Plan:
    """Has no side effects: drop the plan if the shopper goes on."""
    return await in_thread(lambda: decide(conversations.load(claims, conversation_id), request))


async def commit(decided: Plan) -> Answer:
    return await in_thread(committing.commit, decided)


async def undo(answer: Answer) -> bool:
    return await in_thread(committing.undo, answer)


async def speak(answer: Answer) -> AsyncGenerator[str, None]:
    """The reply's screened sentences, as they become ready. Afterwards `answer.result` holds what was said."""
    for sentence in answer.reply.sentences:
        yield sentence


async def amend(answer: Answer, **fields: Any) -> None:
    """Adds what is known only after speaking to the turn's record: `reply_heard`, `timings`, `latency_ms`."""

    def save() -> None:
        with merchant_scope(answer.turn.merchant):
            TurnRecord.objects.filter(pk=answer.record.pk).update(**fields)

    await in_thread(save)


def begin(conversation: Conversation, request: Request) -> Answer:
    """Decides and commits a typed turn, from a thread. `speak` words it."""
    return committing.commit(decide(conversation, request))


def converse(conversation: Conversation, request: Request) -> Answer:
    """A whole typed turn, from a thread."""
    return begin(conversation, request)
