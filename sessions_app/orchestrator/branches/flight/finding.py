"""Gathers the need, asks for what is missing, and shows the flights that meet it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date, datetime, timedelta

from orders.flights import documents, names, searching, showing
from orders.flights.network import network_of
from orders.flights.searching import Query
from orders.flights.suppliers import Offer
from sessions_app.memory.profile import profile_of
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.flight import saying
from sessions_app.orchestrator.branches.flight.trip import Trip, asking, in_focus, let_go, on_show, show_slots
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.state import Card
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.travel import Wish
from voiceshop.core.errors import ShopError

SHOWN = 6
SPOKEN = 3
MINUTE = timedelta(minutes=1)


def _note_route(trip: Trip, wish: Wish, asked: str) -> None:
    route, before = wish.route, (trip.origin, trip.destination)
    trip.origin, trip.destination = route.origin or trip.origin, route.destination or trip.destination
    if place := route.loose:
        named = (route.refused or place).city
        if trip.origin and trip.origin.city == named and asked != "destination":
            trip.origin = place
        elif (trip.destination and trip.destination.city == named) or asked == "destination":
            trip.destination = place
        elif asked == "origin" or (trip.destination and not trip.origin) or (asked == "route" and not trip.origin):
            trip.origin = place
        else:
            trip.destination = place
    if trip.origin and trip.destination and trip.origin.city == trip.destination.city:
        # The end that was just named stands, and the other is asked for again.
        trip.origin, trip.destination = (trip.origin, None) if trip.origin != before[0] else (None, trip.destination)


def _note_step(turn: Turn, trip: Trip, wish: Wish) -> None:
    """Earlier and later count from the flight in focus; in a list they only turn its order."""
    focus = in_focus(turn)
    if not wish.asks & {"earlier", "later"}:
        return
    trip.sort = "latest" if ("later" in wish.asks) != bool(focus) else "earliest"
    if focus:
        leaves = datetime.fromisoformat(focus["flight"]["departs"])
        later = "later" in wish.asks
        trip.after, trip.before = ((leaves + MINUTE).time(), None) if later else (None, (leaves - MINUTE).time())


def note(turn: Turn, wish: Wish, asked: str = "") -> None:
    trip = turn.state.of(Trip)
    before, shown = trip.model_dump(), on_show(turn)
    _note_route(trip, wish, asked)
    # Another route, or a wish for a cheaper flight than the only one left, widens the search again.
    if (shown and wish.where) or (len(shown) == 1 and wish.sort):
        trip.after, trip.before = None, None
    if wish.days.dates:
        trip.day = wish.days.dates[-1]
    elif wish.days.shift is not None:
        trip.day = (trip.day or searching.today(turn.merchant)) + timedelta(wish.days.shift)
    trip.way_back = wish.days.way_back or trip.way_back
    if wish.passengers is not None and not trip.changing:
        documents.check_party(wish.passengers)
        trip.passengers = wish.passengers
    if wish.hours:
        trip.after, trip.before = wish.hours.after, wish.hours.before
    if wish.route.airline or wish.route.not_airline or "any_airline" in wish.asks:
        trip.airline, trip.not_airline = wish.route.airline, wish.route.not_airline
    trip.cabin, trip.at_most, trip.sort = wish.cabin or trip.cabin, wish.at_most or trip.at_most, wish.sort or trip.sort
    trip.number = wish.number or (trip.number if asked in ("origin", "destination", "day") else "")
    trip.skipped = trip.skipped + len(on_show(turn)) if wish.asks == {"more"} else 0
    _note_step(turn, trip, wish)
    trip.just_named = [name for name, value in trip.model_dump().items() if value != before[name]]


def ask(turn: Turn, what: str, *preface: str) -> Reply:
    question = turn.say(f"flight.ask.{what}")
    suggestions = turn.say("flight.suggest.day").split("|") if what == "day" else []
    show_slots(turn)
    return Reply([*preface, question], expect=asking(what, question), suggestions=suggestions)


def _nothing(turn: Turn, query: Query, everything: list[Offer]) -> Reply:
    trip, holder = turn.state.of(Trip), consenting.caller(turn).holder
    turn.state.shown, turn.state.focus = [], None
    with turn.tool("search_flights"):
        nearby = searching.nearby(turn.merchant, query, holder)[:SPOKEN]
    route = {"origin": query.origin.city, "destination": query.destination.city, "day": saying.day(turn, query.day)}
    said = turn.say("flight.sold_out" if everything and not trip.changing else "flight.none", **route)
    if not nearby:
        return replace(ask(turn, "day", said, turn.say("flight.none_nearby")), unsold=turn.say("flight.gap", **route))
    days = [
        turn.say("flight.nearby_day", day=saying.day(turn, o.flight.day), price=turn.money(o.price)) for o in nearby
    ]
    question = turn.say("flight.ask.nearby", day=saying.day(turn, nearby[0].flight.day))
    turn.state.shown = [showing.card(offer, turn.merchant) for offer in nearby]
    return Reply(
        [said, turn.say("flight.nearby", days=turn.listed(days)), question],
        cards=turn.state.shown,
        expect=asking("nearby", question, day=nearby[0].flight.day.isoformat()),
    )


def _as_usual(turn: Turn, query: Query, everything: list[Offer]) -> tuple[list[Offer], list[str]]:
    """The usual cabin stands in for one not named, and the usual airline leads a list in no order asked for."""
    trip, profile = turn.state.of(Trip), profile_of(turn)
    found, usual = query.among(everything), []
    if not query.cabin and profile.cabin and (in_cabin := replace(query, cabin=profile.cabin).among(everything)):
        found, usual = in_cabin, [names.cabin(profile.cabin, turn.language)] * (in_cabin != found)
    airline = network_of(turn.merchant).airline(profile.airline or "")
    if trip.airline is None and not trip.sort and any(offer.flight.airline.name == airline for offer in found):
        found, usual = sorted(found, key=lambda offer: offer.flight.airline.name != airline), [airline, *usual]
    return found, [turn.say("flight.as_usual", usual=turn.listed(usual))] if usual else []


def _matching(turn: Turn, everything: list[Offer]) -> tuple[list[Offer], list[str]]:
    """With what is to be said of them first. Wishes that no flight meets are dropped, and the shopper is told."""
    trip = turn.state.of(Trip)
    found, said = _as_usual(turn, trip.query(), everything)
    if found:
        return found, [turn.say("flight.found"), *said]
    if trip.query().loosened().among(everything):
        trip.loosen(keeping=trip.just_named)
        if found := trip.query().among(everything):
            return found, [turn.say("flight.partly")]
        trip.loosen()
        return trip.query().among(everything), [turn.say("flight.loosened")]
    if trip.cabin and (found := replace(trip.query(), cabin="").among(everything)):
        cabin, trip.cabin = names.cabin(trip.cabin, turn.language), ""
        return found, [turn.say("flight.other_cabin", cabin=cabin)]
    return [], []


def _listing(turn: Turn, found: list[Offer], said: list[str]) -> Reply:
    trip = turn.state.of(Trip)
    if trip.skipped >= len(found):
        trip.skipped, said = 0, [turn.say("flight.no_more")]
    page = found[trip.skipped : trip.skipped + SHOWN]
    cards = [showing.card(offer, turn.merchant) for offer in page]
    turn.state.shown, turn.state.focus = cards, cards[0] if len(cards) == 1 else None
    if len(found) == 1:
        said += [turn.say("flight.only", journey=saying.journey(turn, page[0].fare), price=turn.money(page[0].price))]
    else:
        query = trip.query()
        route = {"origin": query.origin.city, "destination": query.destination.city, "day": saying.day(turn, query.day)}
        said += [turn.say(f"flight.count.{trip.sort or 'plain'}", count=len(found), **route)]
        for place, offer in enumerate(page[:SPOKEN], 1):
            said += [saying.option(turn, offer, place, with_cabin=not trip.cabin and offer.fare.cabin != "economy")]
    question = turn.say("flight.ask.this_one" if len(cards) == 1 else "flight.ask.choice")
    suggestions = turn.say("flight.suggest.choice").split("|") if len(cards) > 1 else []
    return Reply([*said, question], cards=cards, expect=asking("choice", question), suggestions=suggestions)


def _refused(turn: Turn, error: ShopError) -> Reply:
    trip = turn.state.of(Trip)
    turn.state.shown, turn.state.focus = [], None
    if error.code == "past_day":
        trip.day = None
        return ask(turn, "day", turn.refusal(error))
    end = "origin" if trip.origin and str(error.details.get("city")).startswith(trip.origin.city) else "destination"
    setattr(trip, end, None)
    return replace(ask(turn, end, turn.refusal(error)), unsold=str(error.details.get("city", "")))


def search(turn: Turn) -> Reply:
    trip, network = turn.state.of(Trip), network_of(turn.merchant)
    for place in (trip.destination, trip.origin):
        if place and not network.serving(place):
            return _refused(turn, searching.no_airport(place))
    if not trip.origin and not trip.destination:
        return ask(turn, "route")
    if missing := next((what for what in ("destination", "origin", "day") if not getattr(trip, what)), None):
        return ask(turn, missing)
    show_slots(turn)
    try:
        with turn.tool("search_flights"):
            everything = searching.of_the_day(turn.merchant, trip.query(), consenting.caller(turn).holder)
    except ShopError as error:
        return _refused(turn, error)
    found, said = _matching(turn, everything)
    return _listing(turn, found, said) if found else _nothing(turn, trip.query(), everything)


def find(turn: Turn, wish: Wish, asked: str = "") -> Outcome:
    """Seats that were held are let go, since the shopper is looking again."""
    note(turn, wish, asked)
    remarks = ["direct"] * ("direct" in wish.asks) + ["one_way"] * bool("round_trip" in wish.asks or wish.days.way_back)

    def look() -> Reply:
        let_go(turn)
        if wish.days.impossible and not wish.days.dates:
            return ask(turn, "day", turn.say("flight.no_such_day"))
        reply = search(turn)
        return replace(reply, sentences=[*(turn.say(f"flight.{key}") for key in remarks), *reply.sentences])

    return Write(look) if turn.state.of(Trip).quote_id else look()


def recap(turn: Turn, cards: Sequence[Card]) -> Reply:
    """Reads flights on show out again, side by side."""
    holder, places = consenting.caller(turn).holder, {card["sku"]: n for n, card in enumerate(on_show(turn), 1)}
    with turn.tool("query_price"):
        offers = [searching.offer(turn.merchant, card["sku"], holder) for card in cards[:SPOKEN]]
    said = [saying.option(turn, offer, places[offer.sku], with_cabin=True) for offer in offers]
    return Reply([turn.say("flight.side_by_side"), *said], cards=on_show(turn), aside=True)


def on_day(turn: Turn, day: date) -> Reply:
    turn.state.of(Trip).day = day
    return search(turn)
