"""Hears the answers to this branch's questions, and corrections to what it has read back."""

from collections.abc import Collection
from dataclasses import replace

from orders import actions
from orders.aftersales import refunds
from orders.aftersales.owning import own_order
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.aftersales import address, desk, finding, logistics, refund
from sessions_app.orchestrator.branches.aftersales.matter import Matter, Talked, says
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.routing import settle
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.consent import yes_or_no
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.purchases import goods
from voiceshop.core import numbers

FIRM = 0.7  # the classifier's confidence from which an answer is taken for a new request
REASONS = {
    *(Topic.PRODUCT_FAULT, Topic.ASK_ATTRIBUTE, Topic.ASK_SIZE, Topic.REFINE, Topic.NO, Topic.MORE, Topic.HAGGLE),
    *(Topic.CHEAPER, Topic.SMALL_TALK, Topic.OUT_OF_SCOPE),
}
SHORT = {"zh": 8, "en": 24}  # characters; fewer hardly hold a request besides the name of an order


def is_new_request(turn: Turn, topic: Topic) -> bool:
    """A bare name, day or number looks like a search or a status question, and is neither."""
    guess = turn.guess
    if guess.topic in (topic, Topic.ORDER_STATUS, Topic.SELECT, Topic.REFINE, Topic.UNCLEAR, Topic.NO, Topic.YES):
        return says(turn, "shopping")
    if guess.topic in desk.SUBJECTS and guess.topic != Topic.ORDER_LIST:
        return guess.confidence >= FIRM and says(turn, "acting")
    return says(turn, "shopping") or (guess.intent in (Intent.FAQ, Intent.HUMAN) and guess.confidence >= FIRM)


def _which(turn: Turn, expect: Expect) -> Outcome | None:
    topic, words = Topic(expect.data["topic"]), expect.data["words"]
    orders = finding.load(turn, *expect.data["numbers"])
    offered, said = finding.numbered(orders, expect.data["numbers"]), yes_or_no(turn.text, turn.language)
    if said and len(offered) == 1:
        return desk.serve_order(turn, Matter(topic, offered[0], words))
    if said is False or says(turn, "none_of_them"):
        return finding.ask_number(turn, topic, words)
    if is_new_request(turn, topic):
        return None
    found = finding.by_words(turn, offered, expected=True)
    if not found.named or not found.orders or found.doubtful:
        found = finding.by_words(turn, orders, expected=True)
    if found.named or (found.doubtful and len(turn.text) <= SHORT[turn.language]):
        return desk.settle(turn, topic, f"{words}\n{turn.text}", found)
    if offered and (said or says(turn, "several")):
        if desk.SUBJECTS[topic].reads and not said:
            return Reply(finding.entries(turn, offered), topic.intent, extras=finding.cards(turn, offered))
        return Reply([turn.say("order.one_at_a_time")], topic.intent, expect=expect)
    return None


def _instead(turn: Turn, outcome: Outcome) -> Write:
    """What was read back is no longer wanted, even if what replaces it is refused."""

    def run() -> Reply:
        consenting.withdraw(turn)
        return settle(outcome)

    return Write(run, isinstance(outcome, Write) and outcome.final)


def _part(turn: Turn, matter: Matter, quantity: int | None = None, among: Collection[int] = ()) -> Outcome | None:
    wanted = refund.wanted_in(turn, matter.order, turn.text)
    if not (wanted.lines or wanted.quantity or wanted.amount or wanted.everything or wanted.partial):
        return None
    if wanted.quantity and not wanted.lines:
        wanted = replace(wanted, lines=[line for line in matter.order.lines.all() if line.pk in among])
    matter = replace(matter, words=f"{matter.words}\n{turn.text}")
    return refund.propose(turn, matter, replace(wanted, quantity=wanted.quantity or quantity))


def _is_a_reason(turn: Turn) -> bool:
    """音质不行, said to a refund's read-back, asks for nothing new."""
    if any(says(turn, cue) for cue in ("asking", "acting_on", "shopping")) or numbers.find(turn.folded, turn.language):
        return False
    if turn.guess.sure and turn.guess.topic not in REASONS:
        return False
    return not goods.hear(turn.folded, turn.language).surely_goods


def _correction(turn: Turn) -> Outcome | None:
    talked = turn.state.of(Talked)
    if not talked.topic or not turn.state.pending:
        return None
    topic = Topic(talked.topic)
    if topic == Topic.REFUND_REQUEST and _is_a_reason(turn):
        return consenting.with_question(turn, Reply([turn.say("refund.sympathy")], topic.intent))
    moved_on = is_new_request(turn, topic) or says(turn, "not_asked")
    if moved_on and topic != Topic.ORDER_ADDRESS:
        return None
    action = actions.find(consenting.caller(turn), turn.state.pending["action_id"])
    words = action.payload.get("reason", "")
    matter = Matter(topic, own_order(turn.customer, action.payload["number"]), words)
    if topic == Topic.ORDER_ADDRESS and (changed := address.amend(turn, matter, action.payload["address"])):
        return _instead(turn, changed)
    # Served as a new request, a question about the action would quietly replace it with one for the whole order.
    same = consenting.with_question(turn, Reply([turn.say("consent.once_more")])) if turn.guess.topic == topic else None
    if moved_on:
        return None
    if says(turn, "asking") and not says(turn, "how_to"):
        return same
    found = finding.by_words(turn, finding.load(turn), expected=True)
    if found.named and matter.order not in found.orders:
        return _instead(turn, desk.settle(turn, topic, turn.text, found))
    if action.executor == refunds.REQUEST_REFUND and (part := _part(turn, matter, among=dict(action.payload["units"]))):
        return _instead(turn, part)
    return None if says(turn, "exchange") or not found.orders or found.doubtful else same


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    if expect.what == consenting.CONSENT:
        return _correction(turn)
    if expect.what == finding.WHICH:
        return _which(turn, expect)
    data, said = expect.data, yes_or_no(turn.text, turn.language)
    matter = Matter(Topic(data["topic"]), own_order(turn.customer, data["number"]), data["words"])
    if expect.what == logistics.RECEIVED:
        has_it = False if says(turn, "not_received") else True if says(turn, "received") else said
        return None if has_it is None else logistics.received(turn, matter, has_it)
    if said is False:
        return Reply([turn.say("order.as_it_is")], matter.topic.intent)
    if expect.what == address.ADDRESS:
        return address.answer(turn, matter, data["given"], data["part"])
    return None if is_new_request(turn, matter.topic) else _part(turn, matter, data["quantity"])
