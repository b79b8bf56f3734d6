"""Hears the answer to a read-back, from the whole utterance or the button, and runs or drops the action."""

import re
from dataclasses import replace

from orders import actions, showing
from orders.models import Order, PendingAction, Status
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.consenting import ENDINGS, Asked, caller
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.consent import Verdict, judge
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Invalid, Refused
from voiceshop.core.text import fold

MIN_ECHO = 4  # characters; "确认" alone is how shoppers answer


def _is_done(turn: Turn, action: PendingAction) -> Reply:
    if str(action.pk) == turn.state.of(Asked).action_id:
        turn.state.of(Asked).done_in = turn.number
    said = turn.say(f"consent.already.{action.kind}")
    order = Order.objects.filter(number=action.result.get("order", {}).get("number", "")).first()
    if order and action.kind == PendingAction.Kind.ORDER and order.status in (Status.CANCELLED, Status.REFUNDED):
        said = turn.say("consent.already.cancel")
    return Reply([said], ENDINGS[action.executor].intent, order=showing.order(order) if order else None, aside=True)


def _run(turn: Turn, action: PendingAction) -> Write:
    ending = ENDINGS[action.executor]

    def run() -> Reply:
        try:
            with turn.tool(action.executor):
                done = actions.confirm(caller(turn), action.pk)
        except Refused as refusal:
            if turn.request.action:
                raise
            consenting.withdraw(turn)
            return Reply([turn.say("consent.not_done"), turn.refusal(refusal)], ending.intent, failed=True)
        turn.state.pending, turn.state.of(Asked).done_in = None, turn.number
        reply = ending.done(turn, done)
        return replace(reply, intent=reply.intent or ending.intent)

    return Write(run, final=True)


def _drop(turn: Turn, action: PendingAction) -> Write:
    ending = ENDINGS[action.executor]

    def drop() -> Reply:
        consenting.undo_to_current(turn)
        if not action.expired:
            actions.decline(caller(turn), action.pk)
        turn.state.pending = None
        turn.state.reset(Asked)
        plain = Reply([turn.say(f"consent.declined.{action.kind}")])
        reply = ending.declined(turn, action) if ending.declined else plain
        return replace(reply, intent=reply.intent or ending.intent)

    return Write(drop)


def _too_late(turn: Turn, action: PendingAction) -> Outcome:
    ending = ENDINGS[action.executor]
    if ending.expired:
        return ending.expired(turn)
    turn.state.pending = None
    turn.state.reset(Asked)
    return Reply([turn.say("consent.expired")], ending.intent)


def _may_be_echo(turn: Turn) -> bool:
    """Words of our own question, recognised while it was still playing."""
    words, question = (re.sub(r"\W", "", fold(text)) for text in (turn.text, turn.state.of(Asked).question))
    return turn.request.heard is not None and len(words) >= MIN_ECHO and words in question


def _answer(turn: Turn, verdict: Verdict) -> Outcome:
    action = actions.find(caller(turn), turn.state.of(Asked).action_id)
    if verdict is Verdict.NO:
        return _drop(turn, action)
    if verdict is Verdict.UNSURE and cues(turn.language, "buying")["needs_time"].search(turn.folded):
        # No question is left open, so that the "OK" which follows acknowledges and does not consent.
        return Reply([turn.say("consent.take_your_time")], ENDINGS[action.executor].intent)
    if action.expired or action.status != PendingAction.Status.OPEN:
        return _too_late(turn, action)
    if verdict is Verdict.YES and consenting.was_heard(turn) and not _may_be_echo(turn):
        return _run(turn, action)
    again = turn.say("consent.once_more" if verdict is Verdict.YES else "consent.need_clear_answer")
    return consenting.with_question(turn, Reply([again]))


def intercept(turn: Turn) -> Outcome | None:
    asked = turn.state.of(Asked)
    if asked.action_id and not asked.done_in and consenting.is_asking(turn):
        if turn.state.pending and cues(turn.language, "buying")["placed_yet"].search(turn.folded):
            return consenting.with_question(turn, Reply([turn.say("consent.not_yet")]))
        verdict = judge(turn.text, turn.language, asked.kind)
        return None if verdict is Verdict.OTHER else _answer(turn, verdict)
    return None


def claim(turn: Turn) -> Outcome | None:
    """A yes with no question open never writes: it hears the question again, or that the action is done."""
    asked = turn.state.of(Asked)
    if not asked.action_id or turn.state.expect:
        return None
    verdict = judge(turn.text, turn.language, asked.kind)
    just_now = turn.state.branch == BRANCH.name
    if asked.done_in:
        polite = verdict is Verdict.YES and turn.guess.topic in (Topic.THANKS, Topic.GOODBYE)
        if verdict is Verdict.YES and not polite and (just_now or asked.done_in == turn.number - 1):
            return _is_done(turn, actions.find(caller(turn), asked.action_id))
        return None
    named = cues(turn.language, "buying")["about_the_action"].search(turn.folded)
    if verdict in (Verdict.YES, Verdict.NO) and turn.state.pending and (just_now or named):
        return _answer(turn, verdict)
    return None


def confirm(turn: Turn) -> Outcome:
    accept = turn.request.data.get("accept")
    if not isinstance(accept, bool):
        raise Invalid("invalid", "accept: Must be true or false.")
    action = actions.find(caller(turn), turn.request.data.get("action_id"))
    if action.status == PendingAction.Status.DONE and accept:
        return _is_done(turn, action)
    if action.status == PendingAction.Status.DECLINED and not accept:
        return Reply([turn.say(f"consent.declined.{action.kind}")], ENDINGS[action.executor].intent, aside=True)
    actions.check_open(action)
    return _run(turn, action) if accept else _drop(turn, action)


def after(turn: Turn, reply: Reply) -> Reply:
    if turn.state.pending and actions.has_expired(turn.state.pending):
        turn.state.pending = None
    return reply


BRANCH = Branch(
    "consent",
    [Intent.CHECKOUT],
    priority=5,
    actions={"confirm": confirm},
    intercept=intercept,
    claim=claim,
    after=after,
)
