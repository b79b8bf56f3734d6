"""Hears what is said to one of checkout's own questions, the read-back among them."""

from collections.abc import Callable
from dataclasses import replace

from catalog.vocabulary import vocabulary
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.checkout import adding, addressing, changing, extras, picking
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.buttons import check_out
from sessions_app.orchestrator.branches.checkout.cart import Cart, says
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.shopping import naming, showing
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import consent, options, references
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic

_CORRECTING = {Topic.CART_CHANGE, Topic.ORDER_CHANGE, Topic.BUY, Topic.REFINE, Topic.SELECT, Topic.YES, Topic.NO}


def _other_product(turn: Turn) -> Outcome | None:
    """还是要第一个吧: a change of mind, before anything was ordered."""
    cart, reference = turn.state.of(Cart), showing.pointed_at(turn)
    if not reference or reference.refused or not reference.one or reference.how not in ("position", "price", "name"):
        return None
    known = reference.one.get("product_id") in {line.product_id for line in cart.lines}
    if known or says(turn, "remove") or (len(cart.lines) > 1 and reference.how == "position" and says(turn, "change")):
        return None
    if picking.name_in(turn, reference.rest) and turn.guess.topic not in (Topic.BUY, Topic.CART_CHANGE):
        return None
    if says(turn, "change") and not says(turn, "also") and cart.current:
        cart.drop([cart.current])
    return adding.add(turn, buying=cart.paying and not says(turn, "add"))


def _swap(turn: Turn) -> Outcome | None:
    """音箱换成耳机: one product in the cart for another that is named."""
    cut, cart = cues(turn.language, carts.NAME)["in_place"].search(turn.folded), turn.state.of(Cart)
    words = turn.folded[cut.end() :] if cut and says(turn, "change") else ""
    if not cut or not (name := picking.name_in(turn, words)):
        return None
    shelf = carts.shelf(turn)
    meant, _ = picking.lines_meant(turn.about(turn.folded[: cut.start()] + " "), cart.lines, shelf)
    if len(meant) != 1 or any(picking.describes(turn, words, each) for each in shelf.values()):
        return None
    pick = picking.by_name(turn, words, name)
    if not pick.listings:
        return None
    cart.drop(meant)
    for line in cart.lines:
        line.kept = True
    return adding.add(turn, buying=cart.paying, picks=[pick])


def correction(turn: Turn, option: str = "") -> Outcome | None:
    """A change to the purchase under way, in words that need no classifier or that it agrees with."""
    if says(turn, "none_of_it"):
        return changing.empty(turn)
    if says(turn, "give_up"):
        return changing.give_up(turn)
    if outcome := extras.note(turn):
        return outcome
    if says(turn, "coupon") and (says(turn, "use_coupon") or says(turn, "no_coupon")) and not says(turn, "question"):
        return extras.coupon(turn)
    if says(turn, "conditional") or (says(turn, "question") and not says(turn, "change")):
        return None
    if outcome := _other_product(turn) or _swap(turn):
        return outcome
    if says(turn, "remove") and picking.lines_meant(turn, turn.state.of(Cart).lines, carts.shelf(turn))[0]:
        return None if says(turn, "change") else changing.remove(turn)
    if outcome := changing.change(turn, option, strict=True):
        return outcome
    loosely = not turn.guess.sure or turn.guess.topic in _CORRECTING or (option and turn.guess.topic == Topic.ASK_SIZE)
    return changing.change(turn, option) if loosely and (option or says(turn, "change")) else None


def _option(turn: Turn, expect: Expect) -> Outcome | None:
    option = expect.data["option"]
    if outcome := correction(turn, option) or changing.take_default(turn, option):
        return outcome
    agreed = consent.yes_or_no(turn.text, turn.language)
    if agreed is False:
        return changing.give_up(turn)
    return advance(turn) if agreed else addressing.hear(turn)


def _address(turn: Turn, expect: Expect) -> Outcome | None:
    if says(turn, "give_up"):
        return changing.give_up(turn)
    outcome = extras.note(turn) or addressing.hear(turn, expect.data["part"]) or correction(turn)
    if not outcome and consent.yes_or_no(turn.text, turn.language):
        return advance(turn) if turn.state.of(Cart).lines else Reply(expect.again, Intent.CHECKOUT, expect=expect)
    return outcome


def _read_back(turn: Turn, expect: Expect) -> Outcome | None:
    if outcome := extras.note(turn) or addressing.hear(turn) or correction(turn):
        return outcome
    asks_total = says(turn, "total") and turn.guess.topic not in (Topic.HAGGLE, Topic.OFFERS, Topic.CHEAPER)
    elsewhere = references.resolve(turn.text, turn.language, turn.state.shown)
    if says(turn, "read_again") or (asks_total and not (elsewhere and elsewhere.how != "focus") and _is_ours(turn)):
        return advance(turn)
    return None


def _is_ours(turn: Turn) -> bool:
    if vocabulary(turn.merchant).names.sells(naming.name_in(turn, turn.text)[1].thing):
        return False  # "how much was the parka?"
    return turn.guess.intent not in (Intent.RECOMMEND, Intent.REFUND, Intent.FLIGHT) or not turn.guess.sure


def _pay_now(turn: Turn, expect: Expect) -> Outcome | None:
    agreed = consent.yes_or_no(turn.text, turn.language)
    if agreed is None:
        leaving = says(turn, "give_up") and not says(turn, "none_of_it")
        return None if leaving or says(turn, "add") else correction(turn)
    return check_out(turn) if agreed else Reply([turn.say("checkout.keep_looking")], Intent.CHECKOUT)


def _options_first(turn: Turn, expect: Expect) -> Outcome | None:
    """A size or a colour said in place of the product is kept for it, and may tell which it is."""
    if picking.name_in(turn, turn.folded) or not options.mentions(turn.folded, turn.language):
        return None
    words = f"{expect.data['words']} , {turn.folded}"
    found = list(carts.shelf_of(turn, (card["product_id"] for card in expect.data["cards"])).values())
    pick = picking.Pick(picking.with_options(turn, found, words), words)
    return adding.add(turn, buying=expect.data["buying"], picks=[pick])


def _which(turn: Turn, expect: Expect) -> Outcome | None:
    if says(turn, "give_up") or consent.yes_or_no(turn.text, turn.language) is False:
        return Reply([turn.say("checkout.keep_looking")], Intent.CHECKOUT)
    reference = references.resolve(turn.text, turn.language, expect.data["cards"])
    if says(turn, "question") or (reference and reference.refused):
        return None
    if not reference or not reference.one:
        return _options_first(turn, expect)
    found = list(carts.shelf_of(turn, [reference.one["product_id"]]).values())
    pick = picking.Pick(found, f"{expect.data['words']} , {reference.rest}")
    return adding.add(turn, buying=expect.data["buying"], picks=[pick])


def _what(turn: Turn, expect: Expect) -> Outcome | None:
    if turn.guess.topic not in (Topic.FIND_PRODUCT, Topic.SELECT, Topic.UNCLEAR):
        return None
    picks = picking.picks(turn)
    return (
        adding.add(turn, buying=expect.data["buying"], picks=picks)
        if any(len(p.listings) == 1 for p in picks)
        else None
    )


def _line(turn: Turn, expect: Expect) -> Outcome | None:
    cart = turn.state.of(Cart)
    meant, _ = picking.lines_meant(turn, cart.lines, carts.shelf(turn))
    if expect.data["removing"]:
        return changing.remove(turn) if meant or turn.guess.topic in (Topic.SELECT, Topic.REFINE) else None
    if len(meant) != 1:
        return None
    cart.touch(meant[0])
    return changing.change(replace(turn, text=expect.data["words"]))


def _note(turn: Turn, expect: Expect) -> Outcome:
    declined = consent.yes_or_no(turn.text, turn.language) is False
    return extras.set_note(turn, "" if declined else " ".join(turn.text.split()))


def _coupon(turn: Turn, expect: Expect) -> Outcome | None:
    if consent.yes_or_no(turn.text, turn.language) is False:
        return advance(turn)
    return None if says(turn, "question") else extras.coupon(turn, asked=True)


_ANSWERS: dict[str, Callable[[Turn, Expect], Outcome | None]] = {
    "option": _option,
    "address": _address,
    consenting.CONSENT: _read_back,
    "pay_now": _pay_now,
    "which": _which,
    "what": _what,
    "line": _line,
    "note": _note,
    "coupon": _coupon,
}


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    return _ANSWERS[expect.what](turn, expect)
