"""The cart, which lives in the dialogue's state and holds no stock until it is quoted."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, cast

from pydantic import BaseModel

from catalog.listings import Listing, Offer, listings
from orders import actions, placing
from sessions_app.orchestrator.consenting import Asked
from sessions_app.orchestrator.state import Expect, Section
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.cues import cues
from voiceshop.core.money import ZERO, as_json

NAME = "checkout"
Shelf = Mapping[int, Listing]  # by product id


class Line(BaseModel):
    product_id: int
    name: str
    chosen: dict[str, str] = {}
    sku: str = ""  # empty while an option is still to be chosen
    open: list[str] = []  # options that must be asked for, because what was wanted cannot be had
    quantity: int = 1
    kept: bool = False  # put in the cart; otherwise asked for with "buy", which another "buy" replaces
    named: bool = False  # in a question about its options
    fresh: bool = False  # added, and not yet told


class Cart(Section):
    key = NAME
    lines: list[Line] = []
    latest: int = 0  # the place of the line that "make it two" means
    wanted: int = 1  # the quantity that was named in the latest search
    remarks: list[tuple[list[int], str]] = []  # lately said while looking, each with the products that it brought up
    paying: bool = False  # each change leads on to the read-back
    coupon: str = ""
    wrong_codes: int = 0
    note: str = ""
    draft: dict[str, str] = {}  # delivery details, while they are incomplete
    draft_of: str = ""  # the fingerprint of the saved details that the draft is to replace
    unheard: str = ""  # the fingerprint of a phone number that was just given, and is to be read back whole

    @property
    def current(self) -> Line | None:
        return self.lines[min(self.latest, len(self.lines) - 1)] if self.lines else None

    def touch(self, line: Line) -> None:
        self.latest = next(place for place, other in enumerate(self.lines) if other is line)

    def drop(self, lines: Iterable[Line]) -> None:
        gone = {id(line) for line in lines}
        self.lines = [line for line in self.lines if id(line) not in gone]

    def merge(self) -> None:
        """Makes one line of those for the same variant."""
        first: dict[str, Line] = {}
        for line in [line for line in self.lines if line.sku]:
            if (same := first.setdefault(line.sku, line)) is not line:
                same.quantity, same.kept = same.quantity + line.quantity, same.kept or line.kept
                self.drop([line])
                self.touch(same)


def says(turn: Turn, cue: str) -> bool:
    return cues(turn.language, NAME)[cue].search(turn.folded) is not None


def question(what: str, asked: str, shape: Literal["short", "digits", "address"] = "short", **data: Any) -> Expect:
    return Expect(branch=NAME, what=what, shape=shape, again=(asked,), data=data)


def is_quoted(turn: Turn) -> bool:
    """Whether the pending action is this cart's order."""
    asked = turn.state.of(Asked)
    return bool(turn.state.pending) and asked.executor == placing.PLACE_ORDER


def held(turn: Turn) -> dict[str, int]:
    """What this cart's quote holds, by SKU."""
    pending = turn.state.pending
    if not pending or not is_quoted(turn) or actions.has_expired(pending):
        return {}
    return {line["sku"]: line["quantity"] for line in pending["lines"]}


def as_theirs(turn: Turn, listing: Listing) -> Listing:
    """What this conversation holds is still available to it."""
    own = held(turn)
    offers = tuple(
        offer if offer.available is None else replace(offer, available=offer.available + own.get(offer.sku, 0))
        for offer in listing.offers
    )
    return replace(listing, offers=offers).showing(listing.shown.sku)


def shelf_of(turn: Turn, product_ids: Iterable[int]) -> dict[int, Listing]:
    """Each product is read once a turn. A quote checks price and stock again, under its locks."""
    wanted, read = list(product_ids), _read(turn)
    remember(turn, listings(turn.merchant, set(wanted) - set(read)))
    return {pk: as_theirs(turn, read[pk]) for pk in wanted if pk in read}


def _read(turn: Turn) -> dict[int, Listing]:
    return cast(dict[int, Listing], vars(turn).setdefault("shelf", {}))


def remember(turn: Turn, found: Iterable[Listing]) -> None:
    _read(turn).update((each.product.pk, each) for each in found)


def shelf(turn: Turn) -> dict[int, Listing]:
    return shelf_of(turn, (line.product_id for line in turn.state.of(Cart).lines))


def offers(cart: Cart, stocked: Shelf) -> list[tuple[Line, Offer]]:
    """The lines that are settled, each with its variant."""
    return [
        (line, offer)
        for line in cart.lines
        if line.product_id in stocked
        for offer in stocked[line.product_id].offers
        if offer.sku == line.sku
    ]


def shown(turn: Turn, goods: Sequence[tuple[Line, Offer]]) -> dict[str, Any]:
    lines = [
        {
            "sku": offer.sku,
            "title": offer.product.title,
            "options": dict(offer.options),
            "quantity": line.quantity,
            "price": as_json(offer.price),
            "amount": as_json(offer.price * line.quantity),
            "image": offer.image_url or next(iter(offer.product.images), ""),
        }
        for line, offer in goods
    ]
    subtotal = sum((offer.price * line.quantity for line, offer in goods), ZERO)
    return {"cart": {"lines": lines, "subtotal": as_json(subtotal), "currency": turn.merchant.currency}}
