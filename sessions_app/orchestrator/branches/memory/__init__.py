"""Remembers, recalls and forgets on request, and learns from what is said in passing."""

from sessions_app.memory import clauses
from sessions_app.memory.hearing import heard_in
from sessions_app.memory.models import Kind
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.memory import erasing, learning, telling
from sessions_app.orchestrator.branches.memory.asking import Question
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic

# With these on top, "do you remember the order I placed" is for the branch that knows about orders.
NOT_FOR_MEMORY = {Intent.ORDER, Intent.LOGISTICS, Intent.REFUND, Intent.PAYMENT, Intent.CHECKOUT, Intent.FLIGHT}


def _by_rule(turn: Turn) -> Outcome | None:
    question = Question(turn)
    if question.has("switch_on") or question.has("switch_off"):
        return erasing.switch(turn, question)
    if question.to_forget and (outcome := erasing.forget(turn, question)):
        return outcome
    if question.has("recall") and not heard_in(turn):
        return None if turn.guess.sure and turn.guess.intent in NOT_FOR_MEMORY else telling.recall(turn, question)
    return None


def intercept(turn: Turn) -> Outcome | None:
    """A plain request to remember is never the answer to an open question."""
    heard = heard_in(turn)
    return learning.acknowledge(turn) if heard.asked and heard and not heard.rest else None


def claim(turn: Turn) -> Outcome | None:
    if outcome := _by_rule(turn):
        return outcome
    heard = heard_in(turn)
    if not heard or heard.rest or turn.text != turn.request.text.strip():
        return None
    # While they browse, a size or a dislike also narrows the list; and "I love coffee" asks to see some.
    narrowing = turn.state.shown and any(fact.kind in learning.NARROWING for fact in heard.facts)
    wanting = any(fact.kind == Kind.TASTE and fact.liked and heard.names_goods for fact in heard.facts)
    return learning.as_request(turn) if narrowing else None if wanting else learning.acknowledge(turn)


def handle(turn: Turn) -> Outcome | None:
    question, heard = Question(turn), heard_in(turn)
    if heard:
        return learning.acknowledge(turn)
    if turn.guess.topic == Topic.FORGET:
        return Reply([turn.say("memory.what_to_forget")], aside=True)
    if turn.guess.topic == Topic.RECALL or (question.kinds and not question.asserted):
        return telling.recall(turn, question)
    return Reply([turn.say("memory.what_to_note")], aside=True) if heard.asked else None


BRANCH = Branch(
    "memory",
    [Intent.MEMORY],
    priority=15,
    intercept=intercept,
    claim=claim,
    handle=handle,
    after=learning.after,
    warm=clauses.warm,
)
