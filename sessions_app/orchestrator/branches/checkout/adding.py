"""Puts products in the cart, to keep there or to buy now."""

from collections.abc import Sequence
from dataclasses import replace

from catalog.cards import card
from catalog.listings import Listing
from orders.quoting import MAX_LINES
from sessions_app.orchestrator.branches.checkout import counting, picking, variants
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.cart import NAME, Cart, Line, question, says
from sessions_app.orchestrator.branches.checkout.picking import Pick
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.routing import serve, then
from sessions_app.orchestrator.shopping import showing
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.classifier import Guess
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Refused

OFFERED = 3


def line_for(listing: Listing, quantity: int = 1, *, exact: bool = False) -> Line:
    """With `exact` it is for the variant that the listing shows."""
    line = Line(product_id=listing.product.pk, name=listing.product.spoken_name, quantity=quantity, fresh=True)
    if exact:
        line.sku, line.chosen = listing.shown.sku, dict(listing.shown.options)
    return line


def put(turn: Turn, lines: Sequence[Line], *, buying: bool, also: bool = False) -> None:
    """Buying what is already in the cart does not double it; adding does."""
    cart = turn.state.of(Cart)
    if (buying and not also) or (not cart.paying and not also):
        cart.drop([line for line in cart.lines if not line.kept])
    cart.drop([line for line in cart.lines if not line.sku and line.product_id in {new.product_id for new in lines}])
    if buying and not also:
        cart.drop([line for line in cart.lines if line.sku and line.sku in {new.sku for new in lines}])
    if len(cart.lines) + len(lines) > MAX_LINES:
        raise Refused("bad_lines", f"A cart holds at most {MAX_LINES} different items.", most=MAX_LINES)
    for line in lines:
        line.kept = line.kept or not buying
    cart.lines += lines
    cart.latest, cart.paying = len(cart.lines) - 1, cart.paying or buying


def _lines(turn: Turn, pick: Pick, buying: bool, said: list[str]) -> list[Line]:
    cart, listing = turn.state.of(Cart), pick.listings[0]
    quantity = counting.quantity(turn, pick.rest, listing)
    on_show = any(each["product_id"] == listing.product.pk for each in showing.on_show(turn))
    line = line_for(listing, quantity or (cart.wanted if on_show else 1))
    cart.wanted = 1
    notes = variants.choose(turn, line, listing, pick.rest)
    portions = counting.portions(turn, pick.rest, listing)
    said += [] if portions else notes or variants.lacking(turn, listing, pick.rest)
    earlier = next((other for other in reversed(cart.lines) if other.product_id == line.product_id), None)
    if earlier:
        line.chosen = {name: value for name, value in earlier.chosen.items() if name not in line.open} | line.chosen
        if buying and not says(turn, "also") and (not earlier.kept or line.chosen == earlier.chosen):
            line.quantity, line.kept = quantity or earlier.quantity, earlier.kept
            cart.drop([earlier])
    said += variants.presume(turn, line, listing)
    lines, notes = variants.divided(turn, line, listing, portions)
    said += notes
    return lines or [line]


def which(turn: Turn, listings: Sequence[Listing], words: str, buying: bool, key: str = "which") -> Reply:
    offered = sorted(listings, key=lambda listing: not listing.in_stock)[:OFFERED]
    cards = [card(turn.merchant, listing) for listing in offered]
    if not {each["product_id"] for each in cards} <= {each.get("product_id") for each in turn.state.shown}:
        showing.show(turn, cards)
    asked = turn.say(f"checkout.{key}", names=turn.listed([each["name"] for each in cards], "or"))
    expect = question("which", asked, words=words, buying=buying, cards=cards)
    return Reply([asked], Intent.CHECKOUT, cards=cards, expect=expect, suggestions=[each["name"] for each in cards])


def _search(turn: Turn) -> Outcome:
    guess = Guess(Intent.RECOMMEND, Topic.FIND_PRODUCT, 1.0, True, ((Topic.FIND_PRODUCT, 1.0),))
    return serve(replace(turn, request=replace(turn.request, guess=guess)), may_answer=False)


def add(turn: Turn, *, buying: bool, picks: Sequence[Pick] | None = None) -> Outcome:
    picks = picking.picks(turn) if picks is None else picks
    sure = [pick for pick in picks if len(pick.listings) == 1]
    unsure = next((pick for pick in picks if len(pick.listings) > 1), None)
    lost = [pick for pick in picks if not pick.listings]
    if not sure:
        if unsure:
            return which(turn, unsure.listings, unsure.rest, buying)
        if lost and lost[0].name and not turn.request.guess:
            return _search(turn)
        asked = turn.say("checkout.no_such_place" if lost and turn.state.shown else "checkout.what")
        return Reply([asked], Intent.CHECKOUT, expect=Expect(branch=NAME, what="what", data={"buying": buying}))
    said = [turn.say("checkout.not_found", name=pick.name) for pick in lost]
    lines = [line for pick in sure for line in _lines(turn, pick, buying, said)]
    put(turn, lines, buying=buying, also=says(turn, "also"))
    if unsure:
        turn.state.of(Cart).paying = False
        for line in lines:
            line.kept = True
        following = which(turn, unsure.listings, unsure.rest, buying)
        return then(advance(turn, *said, lead="added"), lambda reply: _and_ask(reply, following))
    return advance(turn, *said, lead="added")


def _and_ask(reply: Reply, following: Reply) -> Reply:
    """A question about an option comes first; the other product's cards stay on show."""
    if reply.expect and reply.expect.what == "option":
        return reply
    return replace(following, sentences=[*reply.sentences[:-1], *following.sentences], extras=reply.extras)
