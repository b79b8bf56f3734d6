"""Answers questions about the shop from its articles or its rules, and says so when neither does."""

from dataclasses import replace
from functools import cache, partial

from catalog.articles import Answer, find_answers
from sessions_app.handoff.calling import OFFER
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.faq.articles import look_up, quoting
from sessions_app.orchestrator.branches.faq.terms import asks, from_rules
from sessions_app.orchestrator.reply import Brief, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic

# Merchants answer questions that no classifier foresaw. These guesses give way to an article with such a heading.
OVERRULED = {
    *(Topic.OUT_OF_SCOPE, Topic.UNCLEAR, Topic.SMALL_TALK, Topic.WHO_ARE_YOU, Topic.FIND_PRODUCT),
    *(Topic.ASK_ATTRIBUTE, Topic.ASK_SIZE, Topic.ASK_STOCK, Topic.ASK_PRICE, Topic.COMPARE),
}


def _quote(turn: Turn, answer: Answer, intent: Intent) -> Reply:
    reply = Reply([turn.say("faq.lead")], intent, aside=True).then(quoting(answer))
    return replace(reply, brief=Brief("faq", {"passage": answer.passage}))


def _misses_the_fee(turn: Turn, topic: Topic, answer: Answer) -> bool:
    """A passage on delivery times is no answer to what delivery costs."""
    return topic == Topic.SHIPPING_POLICY and asks(turn, "fee") and not asks(turn.about(answer.passage), "fee")


def known(turn: Turn, topic: Topic, intent: Intent = Intent.FAQ) -> Reply | None:
    ruled = cache(partial(from_rules, turn, topic))
    if (answers := look_up(turn, turn.text)) and not (_misses_the_fee(turn, topic, answers[0]) and ruled()):
        return _quote(turn, answers[0], intent)
    for subject in ("return_postage", "warranty", "dispatch", "invoice"):
        if asks(turn, subject) and (answers := look_up(turn, turn.say(f"faq.look_up.{subject}"))):
            return _quote(turn, answers[0], intent)
    if sentences := ruled():
        # What the merchant wrote on the subject comes before the settings, which they may never have opened.
        if topic != Topic.SHIPPING_POLICY and (answers := look_up(turn, turn.say(f"faq.look_up.{topic}"))):
            return _quote(turn, answers[0], intent)
        return Reply([turn.say("faq.lead"), *sentences], intent, aside=True)
    return None


def handle(turn: Turn) -> Reply:
    if reply := known(turn, turn.guess.topic, turn.guess.intent):
        return reply
    sentences, intent = [turn.say("faq.unknown")], turn.guess.intent
    if (asked := turn.state.expect) and asked.again:
        return Reply(sentences, intent, aside=True, failed=True, unanswered=turn.text)
    return Reply([*sentences, turn.say("human.offer")], intent, expect=OFFER, unanswered=turn.text)


def claim(turn: Turn) -> Reply | None:
    guess = turn.guess
    if guess.sure and guess.topic not in OVERRULED:
        return None
    answers = find_answers(turn.merchant, turn.text, limit=1)
    about_a_product = guess.intent in (Intent.PRODUCT_QUESTION, Intent.COMPARE) and (
        turn.state.focus or turn.state.shown
    )
    if not answers or about_a_product:
        return None
    if answers[0].is_the_question or (answers[0].is_close and guess.intent != Intent.RECOMMEND):
        return _quote(turn, look_up(turn, turn.text)[0], Intent.FAQ)
    return None


BRANCH = Branch("faq", [Intent.FAQ], [Topic.PAYMENT_METHODS], priority=70, claim=claim, handle=handle)
