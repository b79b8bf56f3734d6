"""Buys again what the customer bought before, at today's price."""

from itertools import chain, pairwise

from catalog.listings import listings_by_sku
from orders.models import OrderLine, Status
from sessions_app.orchestrator.branches.checkout import adding, picking, variants
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout.advancing import advance
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import amounts
from sessions_app.understanding.intents import Intent

RECENT = 100  # lines


def _fit(line: OrderLine, words: list[str]) -> int:
    """How many of the words, or of their pairs of characters, the line's title and category have."""
    parts = [[word] if word.isascii() or len(word) < 2 else map("".join, pairwise(word)) for word in words]
    return sum(picking.has_words(f"{line.title} {line.category}", part) for part in chain(*parts))


def reorder(turn: Turn) -> Outcome:
    with turn.tool("list_orders"):
        bought = OrderLine.objects.filter(order__customer=turn.customer).exclude(order__status=Status.CANCELLED)
        past = list(bought.exclude(item__isnull=False, item__product=None).order_by("-order__placed_at", "pk")[:RECENT])
    name = picking.stems(turn, picking.name_in(turn, turn.folded))
    if name:
        meant = [line for line in [max(past, key=lambda line: _fit(line, name), default=None)] if line]
        meant = [line for line in meant if _fit(line, name)]
    else:
        meant = [line for line in past if line.order_id == past[0].order_id]
    if not meant and (name or turn.state.focus) and not carts.says(turn, "past"):
        return adding.add(turn, buying=not carts.says(turn, "add"))
    if not meant:
        return Reply([turn.say("checkout.never_bought" if past else "checkout.no_orders")], Intent.CHECKOUT)
    on_sale = {each.shown.sku: each for each in listings_by_sku(turn.merchant, [line.sku for line in meant])}
    said = [turn.say("checkout.gone", name=line.name or line.title) for line in meant if line.sku not in on_sale]
    lines = []
    for old in (line for line in meant if line.sku in on_sale):
        listing = carts.as_theirs(turn, on_sale[old.sku])
        lines.append(adding.line_for(listing, old.quantity, exact=True))
        if len(meant) == 1:
            lines[0].quantity = amounts.quantity(turn.folded, turn.language) or old.quantity
            said += variants.choose(turn, lines[0], listing, turn.folded) or []
        if listing.shown.price != old.price:
            said.append(turn.say("checkout.new_price", name=lines[-1].name, price=turn.money(listing.shown.price)))
    if not lines:
        return Reply(said, Intent.CHECKOUT)
    adding.put(turn, lines, buying=not carts.says(turn, "add"), also=carts.says(turn, "add"))
    return advance(turn, *said, lead="added")
