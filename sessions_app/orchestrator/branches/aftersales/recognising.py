"""Tells which turns are about a placed order, and what they ask of it."""

from sessions_app.orchestrator.branches import faq
from sessions_app.orchestrator.branches.aftersales import desk, finding, logistics, payment, tickets
from sessions_app.orchestrator.branches.aftersales.answers import is_new_request
from sessions_app.orchestrator.branches.aftersales.matter import NAME, UNSENT, Matter, Talked, says
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout.cart import Cart
from sessions_app.orchestrator.branches.flight.trip import flies
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.classifier import classify
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.purchases import codes, goods

# Asked about one's own purchase, a question on the rules is one about that order.
PERSONAL = {Topic.RETURN_POLICY: Topic.REFUND_REQUEST, Topic.SHIPPING_POLICY: Topic.PARCEL_WHERE}
# With nothing in the cart, these are about goods that were already ordered.
IN_A_CART = {Topic.CART_REMOVE: Topic.ORDER_CANCEL, Topic.CART_CHANGE: Topic.ORDER_CHANGE}
# These are read back before anything happens, so a fair chance of them is enough.
ASKED_FIRST = {Topic.ORDER_CANCEL, Topic.ORDER_ADDRESS, Topic.REFUND_REQUEST}
RUNNER_UP = 0.25
BORNE_OUT = 0.2
# These may name an order and still be another branch's.
OTHERS = {Intent.HUMAN, Intent.FLIGHT, Intent.MEMORY, Topic.REORDER, Topic.APPLY_COUPON, Topic.POLICY}


def _meant(turn: Turn, topic: Topic) -> Topic:
    """Naming an order makes any request look like one for its status, and a fault is often why goods go back."""
    if topic in (Topic.ORDER_CANCEL, Topic.REFUND_REQUEST, Topic.ORDER_STATUS) and says(turn, "not_asked"):
        return Topic.ORDER_STATUS
    if topic == Topic.REFUND_STATUS and says(turn, "refundable"):
        return Topic.REFUND_REQUEST
    if topic == Topic.ORDER_STATUS:
        shares = dict(turn.guess.ranked)
        closer = [other for other, share in shares.items() if other in ASKED_FIRST and share >= RUNNER_UP]
        topic = closer[0] if closer else topic
    return Topic.REFUND_REQUEST if topic == Topic.PRODUCT_FAULT and says(turn, "returning") else topic


def handle(turn: Turn) -> Outcome | None:
    if turn.guess.topic in (Topic.ORDER_STATUS, Topic.ORDER_LIST, Topic.REFUND_STATUS) and says(turn, "ticket"):
        return tickets.status(turn)
    if turn.guess.topic in logistics.KINDS and says(turn, "supposing") and not says(turn, "mine"):
        return faq.handle(turn)
    if turn.guess.topic != Topic.PAYMENT_METHODS:
        return desk.serve(turn, _meant(turn, turn.guess.topic))
    talked = turn.state.of(Talked)
    if talked.number and turn.number - talked.turn <= finding.LATELY and says(turn, "how_to_pay"):
        for order in filter(payment.is_due, finding.numbered(finding.load(turn), [talked.number])):
            return desk.serve_order(turn, Matter(Topic.PAYMENT_METHODS, order, turn.text))
    return None


def _likeliest_topic(turn: Turn) -> Topic:
    topics = (PERSONAL.get(topic, topic) for topic, share in turn.guess.ranked if share >= RUNNER_UP / 2)
    return next((topic for topic in topics if topic in desk.SUBJECTS), Topic.ORDER_STATUS)


def _follow_up(turn: Turn) -> Outcome | None:
    """那昨天那单呢, "the second one" after a list: the same question, or the status, of another order."""
    talked = turn.state.of(Talked)
    topic = Topic(talked.topic)
    if is_new_request(turn, topic) or (turn.guess.topic in desk.SUBJECTS and says(turn, "acting")):
        return None
    found = finding.by_words(turn, finding.load(turn), expected=True)
    if not found.named or found.doubtful:
        return None
    return desk.settle(turn, topic if desk.SUBJECTS[topic].reads else Topic.ORDER_STATUS, turn.text, found)


def _redirected(turn: Turn) -> Outcome | None:
    """With nothing being bought, a changed address is for the order that has yet to leave."""
    expect = turn.state.expect
    if not says(turn, "redirecting") or turn.state.of(Cart).lines or (expect and expect.branch != NAME):
        return None
    return desk.serve(turn, Topic.ORDER_ADDRESS) if any(map(UNSENT, finding.load(turn))) else None


def _about_a_purchase(turn: Turn, topic: Topic, *, named: bool) -> Outcome | None:
    orders = finding.load(turn)
    found = finding.by_words(turn, orders)
    fits = orders and not found.doubtful and (found.named or not named)
    return desk.settle(turn, _meant(turn, topic), turn.text, found) if fits else None


def _still_on_it(turn: Turn) -> bool:
    """Straight after an order came up, 几天能到 is about that order; a question on fees is not."""
    return says(turn, "this") or says(turn, "of_the_parcel" if turn.guess.topic == Topic.SHIPPING_POLICY else "may_i")


def _has_cart(turn: Turn) -> bool:
    return bool(turn.state.of(Cart).lines) or carts.says(turn, "cart")


def _about_this_one(turn: Turn) -> Outcome | None:
    """取消吧 or 多少钱来着, which say nothing without the order that just came up."""
    topic = Topic.ORDER_CANCEL if says(turn, "cancel_it") else Topic.ORDER_STATUS if says(turn, "particulars") else None
    return _about_a_purchase(turn, topic, named=False) if topic and not turn.state.pending else None


def _without_goods(turn: Turn) -> Topic | None:
    """The names of goods make any sentence look like a search, so it is judged again without them."""
    if says(turn, "shopping") or turn.guess.intent == Intent.FAQ or turn.state.of(Cart).lines:
        return None
    text = turn.folded
    for thing in goods.hear(text, turn.language).things:
        text = text.replace(thing, turn.say("order.no_goods"))
    guess = classify(text, turn.language)
    return guess.topic if guess.sure and guess.topic in desk.SUBJECTS else None


def claim(turn: Turn) -> Outcome | None:
    talked, guess = turn.state.of(Talked), turn.guess
    just_now = talked.topic and talked.turn == turn.number - 1
    if just_now and says(turn, "follow_up") and (outcome := _follow_up(turn)):
        return outcome
    if just_now and not _has_cart(turn) and (outcome := _about_this_one(turn)):
        return outcome
    if guess.topic == Topic.FLIGHT_LOOKUP and says(turn, "ticket") and not flies(turn):
        return tickets.status(turn)
    if guess.sure and guess.topic == Topic.GIVE_ADDRESS:
        return _redirected(turn)
    if guess.sure and (guess.topic in desk.SUBJECTS or {guess.topic, guess.intent} & OTHERS):
        return None
    if says(turn, "as_bought") and (outcome := _about_a_purchase(turn, Topic.ORDER_STATUS, named=True)):
        return outcome
    if guess.topic in PERSONAL and says(turn, "the_rules"):
        return None
    if guess.topic in PERSONAL and (says(turn, "mine") or (just_now and _still_on_it(turn))):
        # "How long will that take?", straight after a refund, is not about the parcel.
        refunding = just_now and talked.topic in (Topic.REFUND_REQUEST, Topic.REFUND_STATUS) and not says(turn, "mine")
        meant = Topic.REFUND_STATUS if refunding and guess.topic == Topic.SHIPPING_POLICY else PERSONAL[guess.topic]
        return _about_a_purchase(turn, meant, named=False)
    if guess.topic in IN_A_CART and (just_now or not turn.state.shown) and not _has_cart(turn):
        return _about_a_purchase(turn, IN_A_CART[guess.topic], named=not just_now)
    heard = codes.hear(turn.folded, turn.language)
    if heard and (says(turn, "order_number") or finding.is_own_number(turn, heard)):
        return desk.serve(turn, _meant(turn, _likeliest_topic(turn)))
    if says(turn, "complaining") and (plain := _without_goods(turn)):
        return desk.serve(turn, _meant(turn, plain))
    # A doubtful guess is borne out when the words also name something that they bought.
    topic, share = guess.ranked[0]
    if not guess.sure and topic in desk.SUBJECTS and share >= BORNE_OUT:
        return _about_a_purchase(turn, topic, named=True)
    return None


def after(turn: Turn, reply: Reply) -> Reply:
    """Whichever branch spoke of an order, it is what "this order" means next."""
    if reply.order:
        talked = turn.state.of(Talked)
        if talked.number != reply.order["number"] or not talked.topic:
            talked.topic = Topic.ORDER_STATUS
        talked.number, talked.turn = reply.order["number"], turn.number
    return reply
