"""Remembers, recalls and forgets on request, and learns from what is said in passing."""

from dataclasses import replace

from sessions_app.memory import clauses
from sessions_app.memory.hearing import heard_in
from sessions_app.memory.models import Kind
from sessions_app.orchestrator import routing
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.memory import erasing, learning, telling
from sessions_app.orchestrator.branches.memory.asking import Question
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.shopping.claiming import FIRM
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.classifier import Guess
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic

# With one of these on top, "do you remember what I paid" is for the branch that knows.
NOT_FOR_MEMORY = {Intent.ORDER, Intent.LOGISTICS, Intent.REFUND, Intent.PAYMENT, Intent.CHECKOUT, Intent.FLIGHT}
NO_REQUEST = {Intent.MEMORY, Intent.CHITCHAT, Intent.OUT_OF_SCOPE, Intent.UNCLEAR}
NARROWING = {Kind.SIZE, Kind.BRAND, Kind.COLOUR, Kind.TASTE, Kind.BUDGET, Kind.USE}
SECOND_BEST_FROM = 0.03


def _passed_on(turn: Turn, topic: Topic | None = None) -> Outcome | None:
    """Has another branch serve the turn. As an aside, it leaves that branch leading the dialogue."""
    if topic:
        turn = replace(turn, request=replace(turn.request, guess=Guess(topic.intent, topic, 1, True, ((topic, 1),))))
    return routing.then(routing.serve(turn, may_answer=False), lambda reply: replace(reply, aside=True))


def _second_best(turn: Turn) -> Outcome | None:
    likely = (topic for topic, share in turn.guess.ranked if share >= SECOND_BEST_FROM)
    browsing = Topic.REFINE if turn.state.shown else None
    topic = next((topic for topic in likely if topic.intent not in NO_REQUEST), browsing)
    return _passed_on(turn, topic) if topic else None


def _by_rule(turn: Turn) -> Outcome | None:
    question = Question(turn)
    if question.has("switch_on") or question.has("switch_off"):
        return erasing.switch(turn, question)
    if question.to_forget and (outcome := erasing.forget(turn, question)):
        return outcome
    if question.has("recall") and not question.has("not_memory") and not heard_in(turn):
        return (
            None
            if turn.guess.confidence >= FIRM and turn.guess.intent in NOT_FOR_MEMORY
            else telling.recall(turn, question)
        )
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
    if turn.state.shown and any(fact.kind in NARROWING for fact in heard.facts):
        return _passed_on(turn, Topic.REFINE) if turn.guess.intent in NO_REQUEST else None
    asks = turn.guess.topic == Topic.FIND_PRODUCT and cues(turn.language, "needs")["shopping"].search(turn.folded)
    return None if heard.wants_goods or asks else learning.acknowledge(turn)


def handle(turn: Turn) -> Outcome | None:
    question, heard = Question(turn), heard_in(turn)
    if heard:
        whole = turn.text == turn.request.text.strip()
        rest = turn.about(", ".join(heard.rest)) if whole and heard.rest else None
        wanted = rest and rest.guess.sure and rest.guess.intent not in NO_REQUEST and rest.guess.topic != Topic.REFINE
        return _passed_on(rest) if rest and wanted else learning.acknowledge(turn)
    if question.has("not_memory") or (turn.state.shown and not heard.asked and not question.has("about_me")):
        return _second_best(turn)
    if question.to_forget or (turn.guess.topic == Topic.FORGET and not question.kinds):
        return Reply([turn.say("memory.what_to_forget")], aside=True)
    if turn.guess.topic != Topic.REMEMBER or (question.kinds and (heard.asked or not question.asserted)):
        return telling.recall(turn, question)
    # Unasked, it only sounded like a fact: it may be a question, or about somebody else.
    return Reply([turn.say("memory.what_to_note" if heard.asked else "memory.not_noted")], aside=True)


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
