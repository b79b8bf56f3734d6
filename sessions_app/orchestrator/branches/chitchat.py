"""Turns small talk and off-topic requests back to the shop, and asks when it cannot tell what is wanted."""

from dataclasses import replace

from sessions_app import wording
from sessions_app.models import TurnRecord
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.flight.trip import flies
from sessions_app.orchestrator.branches.product import WANT_IT
from sessions_app.orchestrator.reply import Brief, Outcome, Reply
from sessions_app.orchestrator.routing import serve
from sessions_app.orchestrator.shopping import clarifying, showing
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import consent
from sessions_app.understanding.classifier import Guess
from sessions_app.understanding.intents import Intent, Topic

NAME = "chitchat"
# After these the assistant stops, rather than steering back.
CLOSING = {Topic.THANKS, Topic.GOODBYE, Topic.NO}


def _repeat(turn: Turn) -> Reply:
    state = turn.state
    if not state.last_reply:
        return Reply([turn.say("chitchat.nothing_said")], Intent.CHITCHAT)
    said = wording.join(turn.language, state.last_reply)
    cards = [each for each in state.shown if str(each.get("name") or each["title"]).split()[-1] in said]
    cards = state.shown if cards and not state.focus else cards
    private = TurnRecord.objects.filter(conversation=turn.conversation, number=turn.number - 1, private=True).exists()
    return Reply(state.last_reply, Intent.CHITCHAT, cards=cards, expect=state.expect, aside=True, private=private)


def _ask_back(turn: Turn) -> Reply:
    guess = turn.guess
    key = f"chitchat.did_you_mean.{guess.intent}"
    if guess.sure or turn.state.expect or key not in wording.templates(turn.language):
        said = [turn.say("chitchat.unclear_again" if turn.state.failures else "common.unclear")]
        return Reply(said, guess.intent, aside=True, failed=True, unsure=True)
    expect = Expect(branch=NAME, what="meant", shape="short", data={"text": turn.text, "topic": guess.topic})
    return Reply([turn.say("chitchat.not_sure"), turn.say(key)], guess.intent, expect=expect, failed=True, unsure=True)


def handle(turn: Turn) -> Outcome | None:
    guess, state = turn.guess, turn.state
    if not guess.sure or guess.intent not in {Intent.CHITCHAT, Intent.OUT_OF_SCOPE}:
        return _ask_back(turn)
    if guess.topic == Topic.REPEAT:
        return _repeat(turn)
    if guess.topic == Topic.WAIT:
        # An open read-back lapses, so that the "OK" which follows a pause is no consent.
        return Reply([turn.say("chitchat.wait")], guess.intent, expect=None if state.pending else state.expect)
    travel = flies(turn) and not clarifying.aisles(turn)
    topic = "who_are_you_travel" if travel and guess.topic == Topic.WHO_ARE_YOU else guess.topic
    said = [turn.say(f"chitchat.{topic}", shop=turn.merchant.name)]
    resuming = state.expect and state.expect.again
    focus = showing.in_focus(turn)
    if guess.topic == Topic.YES and focus and state.branch == clarifying.BRANCH_NAME and not resuming:
        return Reply([*said, turn.say("chitchat.want_it", name=focus["name"])], guess.intent, expect=WANT_IT)
    if guess.topic not in CLOSING and not resuming and state.pending and state.pending["kind"] == "order":
        said.append(turn.say("chitchat.back_to_cart"))
    elif guess.topic not in CLOSING and not resuming:
        browsing = len(showing.on_show(turn)) > 1 and state.branch == clarifying.BRANCH_NAME
        said.append(turn.say(f"chitchat.{'back_to_list' if browsing else 'invite_travel' if travel else 'invite'}"))
    return Reply(
        said,
        guess.intent,
        aside=guess.topic != Topic.GOODBYE,
        suggestions=() if resuming or state.shown else clarifying.aisles(turn),
        brief=Brief("reception") if guess.topic == Topic.SMALL_TALK and len(said) > 1 else None,
    )


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    said = consent.yes_or_no(turn.text, turn.language)
    if not said:
        return None if said is None else Reply([turn.say("chitchat.say_it_another_way")], Intent.UNCLEAR)
    topic = Topic(expect.data["topic"])
    request = replace(turn.request, guess=Guess(topic.intent, topic, 1.0, True, ((topic, 1.0),)))
    return serve(replace(turn, request=request, text=expect.data["text"]), may_answer=False)


BRANCH = Branch(NAME, [Intent.CHITCHAT, Intent.OUT_OF_SCOPE, Intent.UNCLEAR], priority=99, answer=answer, handle=handle)
