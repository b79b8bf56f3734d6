"""Serves requests about the cart that answer no question of ours."""

from orders import actions, placing
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.checkout import adding, addressing, answers, changing, extras, picking, telling
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.buttons import check_out
from sessions_app.orchestrator.branches.checkout.cart import NAME, Cart, is_quoted, says
from sessions_app.orchestrator.branches.checkout.reordering import reorder
from sessions_app.orchestrator.branches.product import WANT_IT
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.shopping import showing
from sessions_app.orchestrator.shopping.claiming import FIRM
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import amounts, options
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic

BARE = {Topic.SELECT, Topic.REFINE, Topic.UNCLEAR, Topic.YES}  # what a bare count or option is taken for
REMARKS, MAX_REMARK = 4, 40  # how many are kept, and their characters
MIN_NAME = 4  # characters of a name that is worth looking up, when the classifier heard a search


def _is_flight(turn: Turn) -> bool:
    cards = [turn.state.focus] if turn.state.focus else turn.state.shown
    return any(card.get("kind") == "flight" for card in cards) and not picking.name_in(turn, turn.folded)


def _unpacked(turn: Turn) -> Turn:
    """ "Three bags" becomes "three of them", so that it names no product with "bag" in its title."""
    return (
        turn.about(cues(turn.language, NAME)["packaging"].sub(" of them", turn.folded))
        if says(turn, "packaging")
        else turn
    )


def _takes_it_up(turn: Turn) -> bool:
    """A bare count for the product in focus, or an option for it with a count or after "would you like it?"."""
    focus, expect = showing.in_focus(turn), turn.state.expect
    if not focus or turn.state.pending or turn.state.of(Cart).lines or (expect and expect != WANT_IT):
        return False
    taking = says(turn, "taking") and not says(turn, "more")
    if not taking and turn.guess.sure and turn.guess.topic not in BARE:
        return False
    if says(turn, "question") or says(turn, "negated") or picking.name_in(turn, turn.folded):
        return False
    if (reference := showing.pointed_at(_unpacked(turn))) and reference.how not in ("focus", "option"):
        return False
    wished = [mention for mention in options.mentions(turn.folded, turn.language) if not mention.refused]
    several = (amounts.quantity(turn.text, turn.language) or 0) > 1
    return bool(taking or several or (wished and (expect or says(turn, "counted"))))


def claim(turn: Turn) -> Outcome | None:
    """Words of buying with a product's own name or place, which the classifier may take for a search."""
    if turn.request.guess:
        return None
    if turn.state.of(Cart).lines:
        just_now = turn.state.branch in (NAME, consenting.CONSENT) and not turn.state.expect
        just_now = just_now or says(turn, "none_of_it")
        if outcome := answers.correction(turn) if just_now and not says(turn, "add") else extras.note(turn):
            return outcome
    if is_quoted(turn) and not says(turn, "past") and (outcome := addressing.hear(turn)):
        return outcome
    if _takes_it_up(turn):
        return adding.add(_unpacked(turn), buying=True)
    adds = says(turn, "add")
    if says(turn, "cart") and not adds and turn.guess.intent in (Intent.RECOMMEND, Intent.PRODUCT_QUESTION):
        return advance(turn, listing=True) if turn.state.of(Cart).lines else None
    if not (adds or says(turn, "buy")) or any(says(turn, cue) for cue in ("question", "negated", "conditional")):
        return None
    guess = turn.guess
    if says(turn, "as_before") and not turn.state.of(Cart).lines and not turn.state.focus:
        return reorder(turn)
    by_price = guess.topic in (Topic.CHEAPER, Topic.BETTER) and says(turn, "chosen")
    if guess.sure and not by_price and guess.topic not in (Topic.FIND_PRODUCT, Topic.SELECT, Topic.REFINE):
        # Left for later, a half-sure guess would be taken for a search by the catalog's words in it.
        wavering = guess.confidence < FIRM and guess.intent in (Intent.CHECKOUT, Intent.PRODUCT_QUESTION)
        return _by_name(turn) if wavering and not says(turn, "past") else None
    reference = showing.pointed_at(turn)
    if reference and (reference.one or reference.plural) and not reference.refused and reference.how != "option":
        plain = not picking.name_in(turn, reference.rest)
        if plain and (reference.how != "name" or guess.topic != Topic.FIND_PRODUCT):
            return adding.add(turn, buying=not adds)
    if adds:
        return adding.add(turn, buying=False)
    return _by_name(turn)


def _is_an_order(turn: Turn) -> bool:
    """Whether the words go beyond a wish to see some: 来两件黑色L码的, or 也来一份 with a cart under way."""
    if says(turn, "ordering") or (says(turn, "also") and turn.state.of(Cart).lines):
        return True
    several = (amounts.quantity(turn.text, turn.language) or 0) > 1
    return several or (says(turn, "counted") and bool(options.mentions(turn.folded, turn.language)))


def _by_name(turn: Turn) -> Outcome | None:
    """A kind of goods is enough for an order if the shop has just one of that kind."""
    if not says(turn, "decided") or amounts.budget(turn.text, turn.language):
        return None
    firm, calls, cart = _is_an_order(turn), len(turn.tools), turn.state.of(Cart)
    named = [(clause, picking.name_in(turn, clause)) for clause in picking.clauses(turn)]
    picks = [
        picking.by_name(turn, clause, name, exactly=True, kinds=firm or len(named) > 1)
        for clause, name in named
        if len(name) >= (1 if firm or len(named) > 1 else MIN_NAME)
    ]
    if picks and len(picks[0].listings) == 1 and all(pick.listings for pick in picks):
        browsing = says(turn, "add") or (cart.lines and says(turn, "also") and not cart.paying)
        pointing = picking.opens_by_pointing(turn, [clause for clause, _ in named])
        return adding.add(turn, buying=not browsing, picks=None if pointing else picks)
    del turn.tools[calls:]
    return None


def after(turn: Turn, reply: Reply) -> Reply:
    """Keeps the quantity of 我要买两个充电宝, and the size of 有XL的吗, for when the product is chosen."""
    if reply.intent in (Intent.RECOMMEND, Intent.PRODUCT_QUESTION) and len(turn.text) <= MAX_REMARK:
        cart, products = turn.state.of(Cart), [card["product_id"] for card in reply.cards if card.get("options")]
        cart.remarks = [*cart.remarks, (products, turn.folded)][-REMARKS:] if products else cart.remarks
    if reply.intent == Intent.RECOMMEND and turn.text and turn.guess.topic == Topic.FIND_PRODUCT:
        turn.state.of(Cart).wanted = amounts.quantity(turn.text, turn.language) or 1
    return reply


def _pay(turn: Turn) -> Outcome:
    cart, asked = turn.state.of(Cart), turn.state.of(consenting.Asked)
    reference = showing.pointed_at(turn)
    if reference and reference.how in ("position", "price", "name"):
        return adding.add(turn, buying=True)
    if cart.lines:
        return check_out(turn)
    if asked.done_in and asked.executor == placing.PLACE_ORDER and turn.state.branch == consenting.CONSENT:
        return telling.already_placed(turn, actions.find(consenting.caller(turn), asked.action_id)) or advance(turn)
    picks = picking.picks(turn)
    return adding.add(turn, buying=True, picks=picks) if any(pick.listings for pick in picks) else advance(turn)


def _change(turn: Turn) -> Outcome | None:
    cart = turn.state.of(Cart)
    if not cart.lines:
        if says(turn, "more") or says(turn, "add"):
            return adding.add(turn, buying=False)
        if showing.in_focus(turn) and amounts.quantity(turn.text, turn.language):
            return adding.add(turn, buying=True)
        return None if turn.state.shown else advance(turn)
    if outcome := answers.correction(turn) or changing.change(turn):
        return outcome
    if picking.name_in(turn, turn.folded) and (says(turn, "more") or says(turn, "add")):
        return adding.add(turn, buying=False)
    return Reply([turn.say("checkout.change_what")], Intent.CHECKOUT, aside=True)


def handle(turn: Turn) -> Outcome | None:
    topic = turn.guess.topic
    if topic in (Topic.BUY, Topic.CART_ADD, Topic.CHECK_OUT):
        if says(turn, "negated"):
            return changing.give_up(turn)
        if _is_flight(turn) and not turn.state.of(Cart).lines:
            return None
    match topic:
        case Topic.BUY | Topic.CART_ADD if says(turn, "past"):
            return reorder(turn)
        case Topic.BUY | Topic.CART_ADD:
            return adding.add(turn, buying=topic == Topic.BUY and not says(turn, "add"))
        case Topic.CHECK_OUT:
            return _pay(turn)
        case Topic.CART_CHANGE:
            return _change(turn)
        case Topic.CART_REMOVE:
            return changing.remove(turn)
        case Topic.CART_EMPTY:
            return changing.empty(turn)
        case Topic.GIVE_ADDRESS:
            return addressing.give(turn)
        case Topic.APPLY_COUPON:
            return extras.coupon(turn)
        case Topic.REORDER:
            return reorder(turn)
    return advance(turn, listing=True)
