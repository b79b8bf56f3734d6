"""Decides a turn. It only reads, so a decision may be taken early and thrown away."""

import logging
import time
from dataclasses import dataclass

from sessions_app.models import Conversation
from sessions_app.orchestrator.branch import every_branch
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.routing import route
from sessions_app.orchestrator.state import State
from sessions_app.orchestrator.turn import MAX_TEXT_LENGTH, Request, Turn
from sessions_app.understanding.intents import Intent
from voiceshop.accounts.failures import STORE_ERRORS
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import logs, metrics, statements
from voiceshop.core.errors import Invalid, ShopError

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    turn: Turn
    outcome: Outcome
    ms: float

    @property
    def final(self) -> bool:
        """Whether committing does something that cannot be undone."""
        return isinstance(self.outcome, Write) and self.outcome.final

    @property
    def unsure(self) -> bool:
        return isinstance(self.outcome, Reply) and self.outcome.unsure


def recover(turn: Turn, error: Exception) -> Outcome:
    """What to say when a branch raised. Buttons get the refusal itself, as an HTTP status or an error event."""
    if isinstance(error, STORE_ERRORS) or (isinstance(error, ShopError) and turn.request.action):
        raise error
    turn.state = State.model_validate(turn.conversation.state)
    turn.undos.clear()
    intent = turn.guess.intent if turn.text else Intent.UNCLEAR
    if isinstance(error, ShopError):
        return Reply([turn.refusal(error)], intent, failed=True)
    log.error("A branch failed", exc_info=error)
    metrics.ERRORS.labels("branch").inc()
    for branch in every_branch():
        if branch.rescue:
            return branch.rescue(turn, error)
    return Reply([turn.say("common.failed")], intent, failed=True)


def decide(conversation: Conversation, request: Request) -> Plan:
    text = request.text.strip()
    if not request.action and not 0 < len(text) <= MAX_TEXT_LENGTH:
        raise Invalid("bad_text", f"A message has 1 to {MAX_TEXT_LENGTH} characters.")
    started = time.perf_counter()
    turn = Turn(conversation, request, text, State.model_validate(conversation.state))
    with merchant_scope(conversation.merchant), logs.tagged(conversation=conversation.pk, turn=turn.number):
        try:
            with request.usage.metering(), statements.prepared():
                outcome = route(turn)
        except Exception as error:
            outcome = recover(turn, error)
    return Plan(turn, outcome, (time.perf_counter() - started) * 1000)
