"""Changes what is in the cart: a variant, a quantity, or a line less."""

from collections.abc import Sequence

from catalog.listings import Listing
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout import counting, picking, telling, variants
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.branches.checkout.cart import Cart, Line, question, says
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import amounts, consent, options
from sessions_app.understanding.intents import Intent


def _which_line(turn: Turn, lines: Sequence[Line], removing: bool) -> Reply:
    asked = turn.say("checkout.which_line", names=telling.items(turn, lines))
    return Reply([asked], Intent.CHECKOUT, expect=question("line", asked, words=turn.folded, removing=removing))


def change(turn: Turn, option: str = "", *, strict: bool = False) -> Outcome | None:
    """`option` is the one that we asked for. With `strict`, words that may name something else are passed on."""
    cart, shelf = turn.state.of(Cart), carts.shelf(turn)
    meant, rest = (
        picking.lines_meant(turn, cart.lines, shelf) if len(cart.lines) > 1 or not option else ([], turn.folded)
    )
    if len(meant) > 1 and not any(line is cart.current for line in meant):
        return _which_line(turn, cart.lines, False)
    # Of lines that are not named, the latest one that has such an option is meant.
    for line in sorted(meant or cart.lines, key=lambda line: line is not cart.current):
        listing = shelf.get(line.product_id)
        if not listing or (strict and not picking.describes(turn, rest, listing)):
            continue
        if outcome := _change_line(turn, line, listing, rest, option if line is cart.current else ""):
            return outcome
    return None


def _change_line(turn: Turn, line: Line, listing: Listing, text: str, option: str) -> Outcome | None:
    cart, draft = turn.state.of(Cart), line.model_copy(deep=True)
    if portions := counting.portions(turn, text, listing):
        lines, said = variants.divided(turn, line, listing, portions)
        cart.drop([] if says(turn, "more") and line.sku else [line])
        cart.lines += lines
        cart.touch(lines[0])
        return advance(turn, *said, lead="changed")
    count = counting.quantity(turn, text, listing)
    notes = variants.choose(turn, draft, listing, text, option)
    if notes is None and count is None and says(turn, "change") and (size := variants.size_option(listing)):
        notes = variants.choose(turn, draft, listing, text, size)  # 改成43
    if (
        option
        and notes is not None
        and count
        and str(count) in " ".join(draft.chosen.values())
        and not says(turn, "counted")
    ):
        count = None  # "I'll take 9", when asked for a size
    step = -1 if says(turn, "fewer") else 1 if says(turn, "more") else 0
    if notes is None and (not (count or step) or (options.mentions(text, turn.language) and len(cart.lines) > 1)):
        return None
    if step > 0 and line.sku and draft.chosen != line.chosen:
        draft.quantity, draft.fresh = count or 1, True
        cart.lines.append(draft)
        cart.touch(draft)
        return advance(turn, *notes or [], lead="added")
    line.chosen, line.sku, line.open = draft.chosen, draft.sku, draft.open
    line.quantity = line.quantity + step * (count or 1) if step else count or line.quantity
    if line.quantity < 1:
        return _without(turn, [line])
    cart.touch(line)
    return advance(turn, *notes or [], lead="added" if line.fresh else "changed")


def take_default(turn: Turn, option: str) -> Outcome | None:
    """随便, or a yes to the only value left."""
    line = turn.state.of(Cart).current
    if not line or not (listing := carts.shelf(turn).get(line.product_id)):
        return None
    values = variants.in_stock(listing, line.chosen, option)
    agreed = len(values) == 1 and consent.yes_or_no(turn.text, turn.language)
    if not values or not (agreed or (says(turn, "any_will_do") and options.kind_of(option) != "size")):
        return None
    line.chosen[option] = values[0]
    return advance(turn, lead="added")


def _without(turn: Turn, lines: Sequence[Line]) -> Outcome:
    turn.state.of(Cart).drop(lines)
    return advance(turn, turn.say("checkout.removed", names=turn.listed([line.name for line in lines])))


def remove(turn: Turn) -> Outcome:
    cart = turn.state.of(Cart)
    if not cart.lines:
        return advance(turn)
    meant, rest = picking.lines_meant(turn, cart.lines, carts.shelf(turn))
    if not meant and (name := picking.name_in(turn, turn.folded)):
        return Reply([turn.say("checkout.not_in_cart", name=name)], Intent.CHECKOUT, aside=True)
    if len(meant) > 1 and not says(turn, "between_items"):
        described = [line for line in meant if line.chosen and _is_described(turn, line, rest)]
        if len(described) != 1:
            return _which_line(turn, cart.lines, True)
        meant = described
    if not meant and len(cart.lines) > 1 and not says(turn, "this"):
        return _which_line(turn, cart.lines, True)
    meant = meant or [line for line in cart.lines if line is cart.current]
    count = amounts.quantity(rest, turn.language)
    if count and len(meant) == 1 and count < meant[0].quantity:
        meant[0].quantity -= count
        cart.touch(meant[0])
        return advance(turn, lead="changed")
    return _without(turn, meant)


def _is_described(turn: Turn, line: Line, text: str) -> bool:
    choice = options.choose(text, turn.language, {name: [value] for name, value in line.chosen.items()})
    return bool(choice.values or choice.refused) and not choice.missing


def empty(turn: Turn) -> Outcome:
    cart = turn.state.of(Cart)
    cart.lines, cart.draft, cart.coupon, cart.note = [], {}, "", ""
    return advance(turn, turn.say("checkout.emptied"))


def give_up(turn: Turn) -> Outcome:
    cart = turn.state.of(Cart)
    cart.drop([line for line in cart.lines if not line.kept or not line.sku])
    cart.paying, cart.draft = False, {}
    return advance(turn, turn.say("checkout.given_up"))
