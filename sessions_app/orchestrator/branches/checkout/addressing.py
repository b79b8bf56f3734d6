"""Hears delivery details, and corrections to them."""

from dataclasses import replace

from orders import addresses
from orders.addresses import Address
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout import delivery
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.cart import Cart, says
from sessions_app.orchestrator.branches.flight.trip import flies
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import addresses as hearing
from sessions_app.understanding.addresses import FIELDS, Heard
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Invalid, Refused


def _ask(turn: Turn, *said: str) -> Write:
    def ask() -> Reply:
        if carts.is_quoted(turn):
            consenting.withdraw(turn)
        return replace(delivery.ask(turn, *said), intent=Intent.CHECKOUT, private=True)

    return Write(ask)


def use(turn: Turn, address: Address) -> Write:
    def run() -> Reply:
        cart = turn.state.of(Cart)
        try:
            delivery.keep(turn, address)
        except Refused as refusal:
            delivery.start_over(turn, "address")
            cart.draft |= {"name": address["name"], "phone": address["phone"]}
            return _ask(turn, turn.refusal(refusal)).run()
        if cart.lines:
            cart.paying = True
            return replace(advance(turn).run(), private=True)
        return Reply([turn.say("delivery.saved", **address)], Intent.CHECKOUT, private=True)

    return Write(run)


def _take(turn: Turn, heard: Heard, asked: str) -> Write:
    said = delivery.take(turn, heard, asked)
    if delivery.missing(turn):
        return _ask(turn, *said)
    draft = turn.state.of(Cart).draft
    try:
        return use(turn, addresses.checked(draft["name"], draft["phone"], draft["address"], turn.language))
    except Invalid as error:
        delivery.start_over(turn, error.code.removeprefix("bad_"))
        return _ask(turn)


def _is_name(turn: Turn, heard: Heard, asked: str) -> bool:
    """Any two or three words look like a name, so bare ones count only if they are nothing else."""
    if heard.labelled or heard.phone or heard.address:
        return True
    idle = (Intent.CHITCHAT, Intent.UNCLEAR, Intent.OUT_OF_SCOPE, Intent.RECOMMEND, Intent.MEMORY)
    guess = turn.guess
    if guess.topic == Topic.GIVE_ADDRESS or not guess.sure:
        return True
    return asked == "name" and (guess.intent in idle or guess.confidence < 0.8)


def hear(turn: Turn, asked: str = "") -> Outcome | None:
    """Details or a correction to them, if the words are either. `asked` is the part that we asked for."""
    patterns = cues(turn.language, "addresses")
    offered = [value for each in carts.shelf(turn).values() for values in each.options.values() for value in values]
    if changed := hearing.swapped(delivery.details(turn).get("address", ""), turn.text, turn.language, offered):
        return _take(turn, Heard(address=changed), "")
    heard = hearing.hear(turn.text, turn.language, asked)
    if patterns["saved"].search(turn.folded) and not heard.address and not patterns["wrong"].search(turn.folded):
        if not turn.customer.address:
            return _ask(turn, turn.say("delivery.none_saved"))
        return use(turn, turn.customer.address)
    whole = hearing.has_door(heard.address, turn.language)
    if says(turn, "question") and not (heard.phone or whole or says(turn, "change")):
        return None
    # Unasked, 42号 is a size and a long number may be an order's.
    plain = hearing.is_whole(heard.address, turn.language) or patterns["whole_phone"].fullmatch(heard.phone)
    if not (asked or heard.labelled or plain):
        return None
    if heard.address and not whole and not heard.labelled and _is_other_request(turn):
        return None
    if heard and _is_name(turn, heard, asked):
        return _take(turn, heard, asked)
    elsewhere = heard.labelled == ("address",) and patterns["elsewhere"].search(turn.folded)
    if heard.labelled and (elsewhere or patterns["wrong"].search(turn.folded)):
        delivery.start_over(turn, *heard.labelled)
        return _ask(turn)
    return None


def _is_other_request(turn: Turn) -> bool:
    asks = (Intent.FAQ, Intent.HUMAN, Intent.PRODUCT_QUESTION, *([Intent.FLIGHT] if flies(turn) else []))
    return turn.guess.intent in asks and turn.guess.confidence > 0.8


def give(turn: Turn) -> Outcome:
    """The shopper wants to give an address, and may have begun."""
    if outcome := hear(turn, "address"):
        return outcome
    if turn.customer.address and says(turn, "read_again"):
        return Reply([turn.say("delivery.is", **turn.customer.address)], Intent.CHECKOUT, aside=True, private=True)
    delivery.start_over(turn, *FIELDS)
    return _ask(turn)
