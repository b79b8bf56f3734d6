"""Words the cart, the read-back and the placed order."""

from collections.abc import Mapping, Sequence
from decimal import Decimal
from typing import Any

from catalog.listings import Offer
from orders import showing
from orders.models import Order, PendingAction, Quote, QuoteLine, Status
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout import variants
from sessions_app.orchestrator.branches.checkout.cart import NAME, Cart, Line, says
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from voiceshop.core.money import ZERO
from voiceshop.models.fields import fingerprint


def items(turn: Turn, lines: Sequence[Line]) -> str:
    said = (variants.described(turn, line.name, line.chosen, line.quantity) for line in lines)
    return turn.say("checkout.between_items").join(said)


def resting(turn: Turn, goods: Sequence[tuple[Line, Offer]], lead: str) -> Reply:
    """The cart while the shopper may still add to it. After a change, only that line is said."""
    cart = turn.state.of(Cart)
    changed = [line for line in cart.lines if line.fresh or line is cart.current or not lead]
    for line in cart.lines:
        line.fresh = False
    subtotal = turn.money(sum((offer.price * line.quantity for line, offer in goods), ZERO))
    sentences = [
        turn.say(f"checkout.{lead or 'cart'}", items=items(turn, changed)),
        turn.say("checkout.subtotal", subtotal=subtotal),
    ]
    expect = Expect(branch=NAME, what="pay_now", shape="short")
    return Reply(sentences, expect=expect, suggestions=[turn.say("checkout.pay_now")])


def price_lines(turn: Turn, quote: Quote) -> list[str]:
    parts = [
        turn.say(f"checkout.price.{part['kind']}", amount=turn.money(abs(Decimal(part["amount"]))))
        for part in quote.adjustments
    ]
    listed = turn.say("checkout.between_prices").join(parts)
    return [turn.say("checkout.prices", subtotal=turn.money(quote.subtotal), parts=listed)] if parts else []


def read_back(turn: Turn, quote: Quote, lines: Sequence[QuoteLine]) -> Reply:
    """The whole phone number is said for details that were just given; otherwise its last digits."""
    cart, address = turn.state.of(Cart), quote.address
    goods = (variants.described(turn, line.name, line.options, line.quantity) for line in lines)
    whole = cart.unheard == fingerprint(address["phone"])
    sentences = [
        turn.say("checkout.read_back", items=turn.say("checkout.between_items").join(goods)),
        turn.say("checkout.to_new" if whole else "checkout.to_saved", **address, tail=" ".join(address["phone"][-4:])),
        *([turn.say("checkout.with_note", note=quote.note)] if quote.note else []),
        *price_lines(turn, quote),
        *([turn.say("checkout.free_shipping")] if says(turn, "shipping") and not quote.shipping else []),
    ]
    return Reply(sentences, private=True)


def _how_to_pay(turn: Turn, order: Mapping[str, Any]) -> str:
    way = order["payment"]
    wallets = turn.listed([turn.say(f"checkout.wallet.{code['wallet']}") for code in way.get("codes", ())], "either")
    total = turn.money(Decimal(order["total"]), order["currency"])
    return turn.say(f"checkout.pay.{'free' if way['paid'] else way['method']}", total=total, wallets=wallets)


def placed(turn: Turn, action: PendingAction) -> Reply:
    order = action.result["order"]
    turn.state.reset(Cart)
    sentences = [turn.say("checkout.placed", tail=" ".join(order["number"][-4:])), _how_to_pay(turn, order)]
    return Reply(sentences, order=order, extras=carts.shown(turn, []))


def already_placed(turn: Turn, action: PendingAction) -> Reply | None:
    """For "I want to pay" just after ordering; None once the order no longer awaits payment."""
    row = Order.objects.filter(number=action.result["order"]["number"], status=Status.PLACED).first()
    if row is None:
        return None
    order = showing.order(row)
    return Reply([turn.say("consent.already.order"), _how_to_pay(turn, order)], order=order, aside=True)


def declined(turn: Turn, action: PendingAction) -> Reply:
    turn.state.of(Cart).paying = False
    return Reply([turn.say("checkout.declined")])
