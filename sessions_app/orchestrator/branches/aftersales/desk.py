"""Serves a topic: finds the order first, and only then hands it to the topic's subject."""

from collections.abc import Sequence
from dataclasses import replace

from orders.aftersales.kinds import kind_of
from orders.aftersales.owning import with_lines
from orders.models import Order
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branch import every_branch
from sessions_app.orchestrator.branches import faq
from sessions_app.orchestrator.branches.aftersales import address, finding, logistics, order, payment, refund
from sessions_app.orchestrator.branches.aftersales.matter import UNSENT, Matter, Talked, offering_person, says
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.routing import then
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.purchases.narrowing import Narrowed

SUBJECTS = {**order.SUBJECTS, **address.SUBJECTS, **logistics.SUBJECTS, **refund.SUBJECTS, **payment.SUBJECTS}
# Asked with no order in sight, these are questions about the shop's rules.
GENERAL = {Topic.REFUND_REQUEST: Topic.RETURN_POLICY, Topic.PAYMENT_METHODS: Topic.PAYMENT_METHODS}


def _fitting(turn: Turn, matter: Matter) -> Topic:
    """Giving up a part of an order must not cancel the rest, and goods that have left are changed by an exchange."""
    placed = matter.order
    if matter.topic == Topic.ORDER_CHANGE and not UNSENT(placed) and says(turn, "exchange"):
        return Topic.REFUND_REQUEST
    if matter.topic == Topic.ORDER_CANCEL and UNSENT(placed) and len(placed.lines.all()) > 1:
        wanted = refund.wanted_in(turn, placed, matter.words)
        if 0 < len(wanted.lines) < len(placed.lines.all()) and (wanted.partial or not says(turn, "the_order")):
            return Topic.REFUND_REQUEST if placed.paid_at else Topic.ORDER_CHANGE
    return matter.topic


def serve_order(turn: Turn, matter: Matter) -> Outcome:
    talked = turn.state.of(Talked)
    with_lines([matter.order])
    talked.number, talked.topic, talked.turn = matter.order.number, matter.topic, turn.number
    if kind := kind_of(matter.order):
        handed = Expect(branch=kind.name, what="order", data={"number": talked.number, "topic": matter.topic.value})
        for branch in every_branch():
            if branch.name == kind.name and branch.answer and (outcome := branch.answer(turn, handed)):
                return outcome
    matter = replace(matter, topic=_fitting(turn, matter))
    talked.topic = matter.topic
    return SUBJECTS[matter.topic].serve(turn, matter)


def _without_orders(turn: Turn, topic: Topic) -> Reply:
    own = says(turn, "mine") or says(turn, "chasing")
    intent = Intent.FAQ if topic == Topic.PARCEL_WHERE and not own else topic.intent
    if says(turn, "how_to") and (general := faq.known(turn, GENERAL.get(topic, Topic.POLICY), intent)):
        return general
    if topic == Topic.PAYMENT_PROBLEM:
        return offering_person(turn, Reply([turn.say("order.none"), turn.say("payment.staff_can_check")], topic.intent))
    reply = Reply([turn.say("order.none")], topic.intent, aside=True)
    if turn.customer.is_guest:
        reply = reply.then(Reply([turn.say("order.sign_in")], aside=True))
    busy = turn.state.expect and turn.state.expect.again
    return reply if busy or SUBJECTS[topic].reads else offering_person(turn, reply)


def settle(turn: Turn, topic: Topic, words: str, found: Narrowed) -> Outcome:
    if not found.orders:
        return finding.not_found(turn, topic, words)
    subject = SUBJECTS[topic]
    wants_all = topic == Topic.ORDER_LIST or (
        subject.reads and (found.together or says(turn, "several")) and len(found.orders) > 1
    )
    if wants_all and (len(found.orders) > 1 or not found.named):
        turn.state.of(Talked).topic, turn.state.of(Talked).turn = Topic.ORDER_STATUS, turn.number
        reply = order.overview(turn, found.orders, topic.intent)
        return replace(reply, sentences=[turn.say("order.no_fit"), *reply.sentences[1:]]) if found.doubtful else reply
    likely = found.orders if found.together else finding.likeliest(turn, found, subject)
    if found.doubtful or len(likely) > 1:
        return finding.ask_which(turn, topic, words, likely, doubtful=found.doubtful)
    return serve_order(turn, Matter(topic, likely[0], words))


def _named(turn: Turn, topic: Topic, orders: Sequence[Order]) -> Narrowed:
    return finding.by_words(
        turn.about(address.halves(turn, turn.text)[0]) if topic == Topic.ORDER_ADDRESS else turn, orders
    )


def serve(turn: Turn, topic: Topic) -> Outcome:
    orders, pending = finding.load(turn), turn.state.pending
    found = _named(turn, topic, orders)
    if pending and pending["kind"] == "order" and topic == Topic.ORDER_STATUS and not (found.named and found.orders):
        return consenting.with_question(turn, Reply([turn.say("order.not_placed_yet")], topic.intent))
    if not orders and topic == Topic.ORDER_STATUS and turn.state.expect and turn.state.expect.branch == Intent.CHECKOUT:
        return Reply([turn.say("order.not_placed_yet")], topic.intent, aside=True)
    if not orders and not found.named:
        return _without_orders(turn, topic)
    outcome = settle(turn, topic, turn.text, found)
    return then(outcome, lambda reply: replace(reply, private=True)) if topic == Topic.ORDER_ADDRESS else outcome
