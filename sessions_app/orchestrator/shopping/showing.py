"""Puts products on show, and finds again the ones that the shopper points at."""

from collections.abc import Sequence
from decimal import Decimal

from catalog.cards import card
from catalog.listings import Listing, listings
from sessions_app.orchestrator.shopping.needs import Browsing
from sessions_app.orchestrator.state import Card
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.references import Reference, resolve

EARLIER = 9  # cards that can still be named after they have left the screen
_REMEMBERED = ("sku", "product_id", "title", "name", "brand", "price", "currency", "selected")


def on_show(turn: Turn) -> list[Card]:
    """Flights are shown as cards too, and are not ours."""
    return [each for each in turn.state.shown if "product_id" in each and each.get("kind") != "flight"]


def in_focus(turn: Turn) -> Card | None:
    focus = turn.state.focus
    return focus if focus and "product_id" in focus and focus.get("kind") != "flight" else None


def show(turn: Turn, cards: Sequence[Card]) -> None:
    browsing, before = turn.state.of(Browsing), on_show(turn)
    if before and [each["sku"] for each in before] != [each["sku"] for each in cards]:
        browsing.previous = [each["sku"] for each in before]
        kept = {each["product_id"]: each for each in (*browsing.earlier, *before)}
        browsing.earlier = [{key: each.get(key) for key in _REMEMBERED} for each in kept.values()][-EARLIER:]
    if (asked := turn.state.expect) and asked.what == "aisle":
        turn.state.expect = None  # whatever is shown answers "what are you looking for?"
    turn.state.shown, turn.state.focus = list(cards), cards[0] if len(cards) == 1 else None


def pointed_at(turn: Turn, *, loose: bool = False) -> Reference | None:
    earlier = turn.state.of(Browsing).earlier
    return resolve(turn.text, turn.language, on_show(turn), in_focus(turn), earlier=earlier, loose=loose)


def reread(turn: Turn, cards: Sequence[Card]) -> list[Listing]:
    """Price and stock as they are now. A product that has since been withdrawn is left out."""
    skus = {each["product_id"]: each["sku"] for each in cards}
    with turn.tool("get_product"):
        return [listing.showing(skus[listing.product.pk]) for listing in listings(turn.merchant, skus)]


def card_of(turn: Turn, listing: Listing) -> Card:
    """With the reason that it was first shown for."""
    reasons = (each.get("reason", "") for each in on_show(turn) if each["product_id"] == listing.product.pk)
    return card(turn.merchant, listing, next(reasons, ""))


def price_of(shown: Card) -> Decimal:
    return Decimal(shown["price"])
