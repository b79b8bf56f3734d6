"""The trip being planned, and the seats held for it."""

from collections.abc import Collection
from datetime import date, time
from decimal import Decimal

from orders import quoting
from orders.flights import booking, changing, searching
from orders.flights.network import Place, network_of
from orders.flights.searching import Query, Sort
from orders.flights.showing import KIND
from orders.models import Quote
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.state import Card, Expect, Section
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import travel
from sessions_app.understanding.cues import cues

NAME = KIND
EXECUTORS = (booking.BOOK, changing.CHANGE)


class Trip(Section):
    key = "flight"
    origin: Place | None = None
    destination: Place | None = None
    day: date | None = None
    passengers: int = 1
    cabin: str = ""
    airline: str | None = None  # None until the shopper has said; empty for any
    not_airline: str = ""
    number: str = ""
    after: time | None = None
    before: time | None = None
    at_most: Decimal | None = None
    sort: Sort | None = None
    just_named: list[str] = []  # the wishes of the latest turn, which are the last to be given up
    skipped: int = 0  # flights on earlier pages
    way_back: date | None = None
    changing: str = ""  # the number of the booking being moved
    besides: str = ""  # and its SKU
    sku: str = ""  # the chosen fare
    quote_id: int | None = None
    names: list[str] = []
    documents: list[str] = []
    spoken: list[str] = []  # documents that came by voice, and have no check digit to vouch for them

    @property
    def begun(self) -> bool:
        return bool(self.origin or self.destination or self.day)

    def loosen(self, *, keeping: Collection[str] = ()) -> None:
        """Forgets the wishes that a traveller can do without."""
        blank = {"airline": "", "not_airline": "", "number": "", "after": None, "before": None, "at_most": None}
        for name in blank.keys() - keeping:
            setattr(self, name, blank[name])

    def query(self) -> Query:
        assert self.origin and self.destination and self.day
        same = ("passengers", "cabin", "not_airline", "number", "after", "before", "at_most", "besides")
        more = {name: getattr(self, name) for name in same}
        return Query(
            self.origin, self.destination, self.day, airline=self.airline or "", sort=self.sort or "earliest", **more
        )


class Talked(Section):
    key = "booking"
    number: str = ""  # the booking last talked about
    way_back: date | None = None  # the day named for its return


def asking(what: str, question: str, shape: str = "short", **data: object) -> Expect:
    return Expect.model_validate({"branch": NAME, "what": what, "shape": shape, "again": (question,), "data": data})


def flies(turn: Turn) -> bool:
    return bool(network_of(turn.merchant).airports)


def says(turn: Turn, rule: str) -> bool:
    return cues(turn.language, "travel")[rule].search(turn.folded) is not None


def hear(turn: Turn) -> travel.Wish:
    return travel.hear(turn.text, network_of(turn.merchant), searching.today(turn.merchant))


def on_show(turn: Turn) -> list[Card]:
    return [card for card in turn.state.shown if card.get("kind") == KIND]


def in_focus(turn: Turn) -> Card | None:
    focus = turn.state.focus
    return focus if focus and focus.get("kind") == KIND else None


def show_slots(turn: Turn) -> None:
    trip = turn.state.of(Trip)
    turn.state.slots = {
        "origin": trip.origin and trip.origin.city,
        "destination": trip.destination and trip.destination.city,
        "date": trip.day and trip.day.isoformat(),
        "cabin": trip.cabin or None,
        "passengers": trip.passengers,
    }


def undo_to_held(turn: Turn) -> None:
    """Inside a `Write`: if the turn is taken back, the seats held and the action pending now will be so again."""
    caller, quote_id = consenting.caller(turn), turn.state.of(Trip).quote_id

    def restore() -> None:
        if quote := Quote.objects.filter(pk=quote_id or 0).first():
            quoting.reopen(caller, quote)
        elif not was_pending:
            quoting.release(caller)

    was_pending = bool(turn.state.pending)
    turn.on_undo(restore)


def let_go(turn: Turn) -> None:
    """Inside a `Write`: frees the trip's seats, and withdraws the question about them."""
    trip = turn.state.of(Trip)
    if trip.quote_id:
        undo_to_held(turn)
        if turn.state.of(consenting.Asked).executor in EXECUTORS:
            consenting.withdraw(turn)
        quoting.release(consenting.caller(turn), trip.quote_id)
    trip.sku, trip.quote_id = "", None


def finish(turn: Turn) -> None:
    turn.state.reset(Trip)
    turn.state.shown, turn.state.focus = [], None
