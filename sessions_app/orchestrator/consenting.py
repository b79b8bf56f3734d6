"""How any branch asks for consent. The consent branch hears the answer, and only it runs the action."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from compliance.screening import screen_for
from orders import actions
from orders.actions import Proposal
from orders.models import PendingAction
from orders.quoting import Caller
from sessions_app import wording
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.state import Expect, Section
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent

CONSENT = "consent"


@dataclass(frozen=True)
class Ending:
    """How a branch words the end of its action. `done` runs once, just after the executor, in its transaction."""

    branch: str  # its `answer` gets what is neither a yes nor a no, with `expect.what == CONSENT`
    intent: Intent
    done: Callable[[Turn, PendingAction], Reply]
    declined: Callable[[Turn, PendingAction], Reply] | None = None
    expired: Callable[[Turn], Outcome] | None = None  # a yes came too late; it may propose the action anew


class Asked(Section):
    """The conversation's latest action."""

    key = CONSENT
    action_id: str = ""
    kind: str = ""
    executor: str = ""
    question: str = ""
    total: str = ""  # as it stands in the question
    done_in: int = 0  # the latest turn that said it was done


ENDINGS: dict[str, Ending] = {}


def register(executor: str, ending: Ending) -> None:
    """Call it when the branch is imported."""
    ENDINGS[executor] = ending


def caller(turn: Turn) -> Caller:
    turn.customer.merchant = turn.merchant  # saves reading it again
    return Caller(turn.customer, str(turn.conversation.pk), turn.conversation.pk, turn.request.address)


def undo_to_current(turn: Turn) -> None:
    """If the turn is taken back, the action that is pending now will be so again, with its hold."""
    action_id = (turn.state.pending or {}).get("action_id")
    turn.on_undo(lambda: actions.restore(caller(turn), action_id))


def ask(turn: Turn, proposal: Proposal, read_back: Reply, question: str = "") -> Reply:
    """Inside a `Write`: proposes the action, and ends the read-back with a question that states the total."""
    undo_to_current(turn)
    action = actions.propose(caller(turn), proposal)
    total = turn.money(action.total, action.currency) if action.total else ""
    question = question or turn.say(f"consent.{'ask' if total else 'ask_free'}.{action.kind}", total=total)
    if total not in question:
        question = wording.join(turn.language, [turn.say("consent.total", total=total), question])
    asked = turn.state.reset(Asked)
    asked.action_id, asked.kind, asked.executor = str(action.pk), action.kind, action.executor
    asked.question, asked.total = question, total
    turn.state.pending = actions.shown(action)
    return with_question(turn, read_back)


def with_question(turn: Turn, reply: Reply) -> Reply:
    """The reply, followed by the pending action's question."""
    asked = turn.state.of(Asked)
    ending = ENDINGS[asked.executor]
    expect = Expect(
        branch=ending.branch, what=CONSENT, shape="consent", again=(asked.question,), data={"action": asked.action_id}
    )
    return replace(
        reply,
        sentences=(*reply.sentences, asked.question),
        intent=reply.intent or ending.intent,
        expect=expect,
        suggestions=(),
        aside=False,
        brief=None,
    )


def withdraw(turn: Turn) -> None:
    """Inside a `Write`: ends the pending action, because what it describes has changed."""
    if turn.state.pending:
        undo_to_current(turn)
        actions.withdraw(caller(turn))
        turn.state.pending = None
        turn.state.reset(Asked)


def is_asking(turn: Turn) -> bool:
    """Whether the open question is the one about the latest action."""
    expect = turn.state.expect
    return bool(expect and expect.what == CONSENT and expect.data.get("action") == turn.state.of(Asked).action_id)


def was_heard(turn: Turn) -> bool:
    """Whether the last reply asked the question, and the shopper heard it at least as far as the total."""
    asked, said = turn.state.of(Asked), turn.state.last_reply
    question = screen_for(turn.merchant)(asked.question).text
    if not is_asking(turn) or question not in said:
        return False
    if asked.total:
        return asked.total in question and question[: question.rindex(asked.total)] + asked.total in turn.heard
    return all(sentence in turn.heard for sentence in said[: said.index(question)])
