"""Takes the cart as far as it can go after any change: to a question, a read-back or the merchant's own store."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.cards import card
from catalog.listings import Listing, Offer
from orders import payments, placing, quoting, rules
from orders.models import ShopRules
from sessions_app.handoff.calling import OFFER, call_person
from sessions_app.handoff.models import Handoff
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout import delivery, telling, variants
from sessions_app.orchestrator.branches.checkout.cart import Cart, Line, Shelf, question
from sessions_app.orchestrator.reply import Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent
from voiceshop.core.errors import Refused, ShopError, TooMany

Goods = Sequence[tuple[Line, Offer]]
MAX_SUGGESTED = 12


def advance(turn: Turn, *said: str, lead: str = "", listing: bool = False) -> Write:
    """`said` comes first. `lead` opens the reply if the cart is left to rest; `listing` tells the cart in any case."""
    return Write(lambda: _advance(turn, list(said), lead, listing))


def _advance(turn: Turn, said: list[str], lead: str, listing: bool) -> Reply:
    cart, shelf = turn.state.of(Cart), carts.shelf(turn)
    asking = _settle(turn, shelf, said)
    goods = carts.offers(cart, shelf)
    if asking:
        reply = asking
    elif not goods:
        cart.paying = False
        reply = Reply([] if said else [turn.say("checkout.empty")])
    elif cart.paying:
        reply = _check_out(turn, goods, said)
    else:
        reply = telling.resting(turn, goods, lead)
    if listing and reply.expect and reply.expect.what in ("option", "address"):
        said.append(turn.say("checkout.cart", items=telling.items(turn, cart.lines)))
    if carts.is_quoted(turn) and not (reply.expect and reply.expect.what == consenting.CONSENT):
        consenting.withdraw(turn)
    cards = reply.cards or [card(turn.merchant, shelf[line.product_id].showing(line.sku)) for line, _ in goods]
    if cards and (current := cart.current):
        turn.state.focus = next((each for each in cards if each["sku"] == current.sku), cards[0])
    extras = {**carts.shown(turn, carts.offers(cart, shelf)), **reply.extras}
    return replace(reply, sentences=[*said, *reply.sentences], intent=Intent.CHECKOUT, cards=cards, extras=extras)


def _settle(turn: Turn, shelf: Shelf, said: list[str]) -> Reply | None:
    """Drops what cannot be had and trims quantities, saying so. Gives the first question about an option."""
    cart, asking = turn.state.of(Cart), None
    for line in sorted(cart.lines, key=lambda line: line is not cart.current):
        listing = shelf.get(line.product_id)
        if listing is None or not listing.in_stock:
            said.append(turn.say("checkout.sold_out", name=line.name))
            cart.drop([line])
        elif line.sku or not asking:
            notes, option = variants.settle(turn, line, listing)
            said += notes
            line.named = line.named or bool(notes)
            asking = asking or (_ask_option(turn, line, listing, option) if option else None)
    cart.merge()
    for line, offer in carts.offers(cart, shelf):
        most = min(offer.available or quoting.MAX_QUANTITY, quoting.MAX_QUANTITY)
        if line.quantity > most:
            said.append(turn.say("checkout.only_left", name=line.name, count=most))
            line.quantity = most
    return asking


def _ask_option(turn: Turn, line: Line, listing: Listing, option: str) -> Reply:
    cart = turn.state.of(Cart)
    about = "about" if not line.named else "about_again" if line is not cart.current else ""
    line.named = True
    cart.touch(line)
    values = variants.in_stock(listing, line.chosen, option)
    asked = variants.asking(turn, option, values)
    nearest = next(offer for offer in variants.fitting(listing, line.chosen) if offer.in_stock)
    twins = sum(other.product_id == line.product_id for other in cart.lines) > 1
    name = f"{line.name} {variants.spoken(turn, line.chosen)}".strip() if twins else line.name
    return Reply(
        [*([turn.say(f"checkout.{about}", name=name)] if about else []), asked],
        cards=[card(turn.merchant, listing.showing(nearest.sku))],
        expect=question("option", asked, option=option),
        suggestions=values[:MAX_SUGGESTED],
    )


def _check_out(turn: Turn, goods: Goods, said: list[str]) -> Reply:
    cart, shop = turn.state.of(Cart), rules.rules_of(turn.merchant)
    if shop.own_store:
        return _to_store(turn, shop, goods)
    address = turn.customer.address
    if not delivery.details(turn) or cart.draft:
        return delivery.ask(turn)
    basket = quoting.Basket({offer.item_id: line.quantity for line, offer in goods}, address, cart.coupon, cart.note)
    same = carts.held(turn) == {line.sku: line.quantity for line, _ in goods}
    if same and (standing := quoting.standing(consenting.caller(turn), basket)):
        return consenting.with_question(turn, telling.read_back(turn, *standing))
    try:
        with turn.tool("quote_order"):
            quote, lines = quoting.make_quote(consenting.caller(turn), basket, shop=shop)
    except (Refused, TooMany) as refusal:
        if refusal.code.startswith("coupon_"):
            said.append(turn.refusal(refusal))
            cart.coupon = ""
            return _check_out(turn, goods, said)
        return _refused(turn, refusal)
    return consenting.ask(turn, placing.proposal(quote, lines), telling.read_back(turn, quote, lines))


def _refused(turn: Turn, refusal: ShopError) -> Reply:
    cart, why = turn.state.of(Cart), turn.refusal(refusal)
    if refusal.code == "undeliverable":
        delivery.start_over(turn, "address")
        return delivery.ask(turn, why)
    cart.paying = False
    if refusal.code != "over_limit":
        return Reply([why])
    if turn.request.channel == "voice":
        # This turn may yet be undone, and its quantity may have been misheard; calling a person cannot be undone.
        return Reply([why, turn.say("checkout.person")], expect=OFFER)
    return call_person(turn, Handoff.Reason.REQUEST, why, intent=Intent.CHECKOUT).run()


def _to_store(turn: Turn, shop: ShopRules, goods: Goods) -> Reply:
    cart = turn.state.of(Cart)
    cart.paying = False
    try:
        with turn.tool("store_link"):
            items = [(offer.variant, line.quantity) for line, offer in goods]
            url = payments.store_link(shop, items, cart.coupon, cart.note)
    except Refused as refusal:
        return Reply([turn.refusal(refusal)])
    return Reply([turn.say("checkout.to_store", items=telling.items(turn, cart.lines))], extras={"checkout_url": url})
