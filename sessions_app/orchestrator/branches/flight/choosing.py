"""Finds the flight that the shopper points at, tells its price and rules, and holds its seats."""

from dataclasses import replace
from datetime import datetime

from django.db import transaction

from orders.flights import booking, changing, limits, names, searching, showing
from orders.flights.network import Place
from orders.flights.suppliers import Offer
from sessions_app.handoff.calling import call_person
from sessions_app.handoff.models import Handoff
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.flight import finding, passengers, saying
from sessions_app.orchestrator.branches.flight.trip import (
    Trip,
    in_focus,
    let_go,
    on_show,
    says,
    show_slots,
    undo_to_held,
)
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.state import Card
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent
from sessions_app.understanding.references import Reference, resolve
from sessions_app.understanding.travel import Wish
from voiceshop.core.errors import Invalid, Refused, ShopError

FOR_A_PERSON = ("over_fare_cap", "over_limit")


def _departs(card: Card) -> datetime:
    return datetime.fromisoformat(card["flight"]["departs"])


def reference(turn: Turn, shown: list[Card]) -> Reference | None:
    """By the common ways to point at cards, once "flight" is replaced by the word that they expect."""
    if says(turn, "past_the_sixth"):  # the common rules count no further, and take all of these for the sixth
        return Reference((), "position", "", beyond=True)
    text = cues(turn.language, "travel")["counter"].sub(turn.say("flight.counter"), turn.folded)
    plain = [{**card, "title": card["sku"], "brand": ""} for card in shown]
    focus = next((card for card in plain if card["sku"] == (in_focus(turn) or {}).get("sku")), None)
    return resolve(text, turn.language, plain, focus)


def pointed(turn: Turn, shown: list[Card], how: tuple[str, ...]) -> Card | None:
    found = reference(turn, shown)
    if found and found.one and not (found.refused or found.plural) and found.how in how:
        return next(card for card in shown if card["sku"] == found.one["sku"])
    return None


def meant(turn: Turn, wish: Wish) -> Card | None:
    """The one card on show that the words pick out. A bare "the cheapest" sorts the list and picks nothing."""
    shown, picks = on_show(turn), says(turn, "pick") or says(turn, "details")
    if not shown or wish.where or wish.when:
        return None
    if card := pointed(turn, shown, ("position",)):
        return card
    if wish.asks or wish.route.not_airline or wish.at_most:
        return None
    exactly = wish.hours.exactly if wish.hours else ()
    fitting = [
        card
        for card in shown
        if wish.number in ("", card["flight"]["number"]) and wish.route.airline in ("", card["flight"]["airline"])
    ]
    if at_the_time := [card for card in fitting if _departs(card).time() in exactly]:
        fitting, picks = at_the_time, True
    elif wish.hours:
        fitting = [
            card for card in fitting if searching.within(_departs(card).time(), wish.hours.after, wish.hours.before)
        ]
    if wish.sort:
        return None
    if wish.number or wish.hours or wish.route.airline:
        return fitting[0] if len(fitting) == 1 and (picks or wish.number) else None
    return pointed(turn, shown, ("focus", "price"))


def offer_of(turn: Turn, card: Card, cabin: str = "") -> Offer:
    """The card's fare as it is now, or with `cabin` that cabin's on the same flight."""
    holder = consenting.caller(turn).holder
    with turn.tool("query_price"):
        offer = searching.offer(turn.merchant, card["sku"], holder)
        if cabin in ("", offer.fare.cabin):
            return offer
        if other := searching.in_cabin(turn.merchant, offer, cabin, holder):
            return other
    raise Refused("no_cabin", "That flight has no such cabin.", cabin=names.cabin(cabin, turn.language))


def describe(turn: Turn, offer: Offer) -> Reply:
    fare = offer.fare
    turn.state.focus = card = showing.card(offer, turn.merchant)
    amounts = {"price": offer.price, "tax": fare.tax, "total": offer.price + fare.tax}
    money = {name: turn.money(amount) for name, amount in amounts.items()}
    said = turn.say("flight.details", rules=card["flight"]["rules"], **money, **saying.values(turn, fare))
    return Reply([said], cards=[card], aside=True)


def _propose_change(turn: Turn, offer: Offer) -> Reply:
    trip, caller = turn.state.of(Trip), consenting.caller(turn)
    with turn.tool("hold_seat"):
        proposal, cost = changing.proposal(caller, booking.find(turn.customer, trip.changing), offer.sku)
    trip.quote_id = proposal.quote.pk if proposal.quote else None
    money = {"fee": turn.money(cost.fee), "difference": turn.money(cost.difference)}
    said = [
        turn.say("flight.change.read_back", journey=saying.journey(turn, offer.fare)),
        turn.say("flight.change.cost" if cost.difference else "flight.change.fee_only", **money),
    ]
    question = turn.say("flight.change.ask" if cost.total else "flight.change.ask_free", total=turn.money(cost.total))
    return consenting.ask(turn, proposal, Reply(said, cards=[showing.card(offer, turn.merchant)]), question)


def _hold(turn: Turn, offer: Offer) -> Reply:
    trip = turn.state.of(Trip)
    undo_to_held(turn)
    if trip.changing:
        return _propose_change(turn, offer)
    consenting.undo_to_current(turn)
    with turn.tool("hold_seat"):
        quote = booking.hold(consenting.caller(turn), offer.sku, trip.passengers)
    turn.state.pending, trip.quote_id = None, quote.pk
    amounts = {"price": offer.price, "tax": offer.fare.tax, "total": quote.total}
    money = {name: turn.money(amount) for name, amount in amounts.items()}
    values = {"count": trip.passengers, "minutes": booking.HOLD_MINUTES, **money, **saying.values(turn, offer.fare)}
    return passengers.next_step(
        turn, turn.say("flight.held.one" if trip.passengers == 1 else "flight.held.many", **values)
    )


def _adopt(trip: Trip, offer: Offer) -> None:
    """The card may be from a nearby day, or from a list that the conversation has left behind."""
    flight = offer.flight
    if not (trip.origin and trip.destination) or (trip.origin.city, trip.destination.city) != (
        flight.origin.city,
        flight.destination.city,
    ):
        trip.origin, trip.destination = Place(flight.origin.city), Place(flight.destination.city)
    trip.day, trip.sku, trip.number = flight.day, offer.sku, ""


def choose(turn: Turn, offer: Offer, *preface: str) -> Write:
    def hold() -> Reply:
        trip = turn.state.of(Trip)
        _adopt(trip, offer)
        show_slots(turn)
        turn.state.focus = showing.card(offer, turn.merchant)
        try:
            with transaction.atomic():
                reply = _hold(turn, offer)
        except ShopError as error:
            return _not_held(turn, error)
        return replace(reply, sentences=[*preface, *reply.sentences])

    return Write(hold, final=offer.price > limits.current().fare_cap)


def _not_held(turn: Turn, error: ShopError) -> Reply:
    let_go(turn)
    if error.code in FOR_A_PERSON:
        return call_person(turn, Handoff.Reason.LIMIT, turn.refusal(error), intent=Intent.FLIGHT).run()
    if error.code in ("no_seats", "flight_closed"):
        again = finding.search(turn)
        return replace(again, sentences=[turn.refusal(error), *again.sentences[bool(again.cards) :]])
    return Reply([turn.refusal(error)], failed=True, aside=True)


def again(turn: Turn, *preface: str) -> Outcome:
    """Holds the chosen flight anew: its hold has lapsed, or the party has changed."""
    return choose(turn, offer_of(turn, {"sku": turn.state.of(Trip).sku}), *preface)


def best(turn: Turn, wish: Wish) -> Outcome:
    """Searches, and takes the first of the list: "book the cheapest"."""
    finding.note(turn, wish)
    listing = finding.search(turn)
    if not (listing.expect and listing.expect.what == "choice") or turn.say("flight.found") not in listing.sentences:
        return listing
    return choose(turn, offer_of(turn, listing.cards[0]))


def button(turn: Turn) -> Outcome:
    sku = turn.request.data.get("sku")
    if not isinstance(sku, str) or len(sku) > 100:
        raise Invalid("invalid", "sku: Must be a flight's SKU.")
    return choose(turn, offer_of(turn, {"sku": sku}))
