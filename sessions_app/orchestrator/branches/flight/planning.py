"""Decides what words mean for a trip that is being planned."""

from orders.flights import booking
from orders.flights.network import Place
from sessions_app.orchestrator.branches.flight import boarding, choosing, finding
from sessions_app.orchestrator.branches.flight.trip import Talked, Trip, finish, in_focus, let_go, on_show, says
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.consent import yes_or_no
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.travel import Wish
from voiceshop.core.errors import ShopError

CERTAIN = 0.8  # the classifier knows few names and cities, so it must be this sure that words are something else


def _give_up(turn: Turn) -> Write:
    def stop() -> Reply:
        said = turn.say("flight.declined.change" if turn.state.of(Trip).changing else "flight.given_up")
        let_go(turn)
        finish(turn)
        return Reply([said])

    return Write(stop)


def new_trip(turn: Turn, wish: Wish) -> Outcome:
    """A whole route starts afresh, but for the day and the party. Less than that adds to the trip so far."""
    old, talked = turn.state.of(Trip), turn.state.of(Talked)
    if old.changing or (wish.route.origin and wish.route.destination):
        kept = (
            {} if old.changing else {name: getattr(old, name) for name in ("day", "passengers", "names", "documents")}
        )
        trip = turn.state.reset(Trip)
        for name, value in {**kept, "quote_id": old.quote_id}.items():
            setattr(trip, name, value)
    trip = turn.state.of(Trip)
    if "way_back" in wish.asks and not wish.where and not trip.begun and talked.number:
        out = booking.find(turn.customer, talked.number)
        trip.origin, trip.destination = Place(out.fare.flight.destination.city), Place(out.fare.flight.origin.city)
        trip.day, trip.passengers = talked.way_back, len(out.passengers.all())
        trip.names = [person.name for person in out.passengers.all() if out.order.customer_id == turn.customer.pk]
        trip.documents = [person.document for person in out.passengers.all()][: len(trip.names)]
    return choosing.best(turn, wish) if _takes_the_best(turn, wish) and not wish.where else finding.find(turn, wish)


def _takes_the_best(turn: Turn, wish: Wish) -> bool:
    return bool(wish.sort and on_show(turn) and says(turn, "pick") and not says(turn, "question"))


def _about_a_card(turn: Turn, wish: Wish, asked: str) -> Outcome | None:
    trip, focus = turn.state.of(Trip), in_focus(turn)
    card, inquires = choosing.meant(turn, wish), says(turn, "details") and says(turn, "question")
    if inquires and not (card or wish.where or wish.when or wish.sort or wish.hours or wish.route.airline):
        if not focus and len(on_show(turn)) > 1 and not says(turn, "rules"):
            return finding.recap(turn, on_show(turn))
        card = focus or next(iter(on_show(turn)), None)
    if card and (inquires or (says(turn, "question") and not says(turn, "pick"))):
        return choosing.describe(turn, choosing.offer_of(turn, card, wish.cabin))
    agrees = asked == "choice" and not wish and (yes_or_no(turn.text, turn.language) or turn.guess.topic == Topic.BUY)
    first = next(iter(on_show(turn)), None) if trip.sort else None
    if card := card or ((focus or first) if agrees else None):
        if wish.passengers is not None and not trip.changing:
            trip.passengers = wish.passengers
        return choosing.choose(turn, choosing.offer_of(turn, card, wish.cabin))
    if wish or not (shown := on_show(turn)):
        return None
    found = choosing.reference(turn, shown)
    if turn.guess.sure and turn.guess.topic == Topic.COMPARE:
        return finding.recap(turn, found.cards if found and len(found.cards) > 1 else shown)
    if found and found.beyond:
        return Reply([turn.say("flight.beyond", count=len(shown))], aside=True)
    return finding.ask(turn, "choice") if agrees or (found and asked == "choice" and says(turn, "pick")) else None


def _same_flight(turn: Turn, wish: Wish) -> Outcome | None:
    """Another cabin or more seats on the flight that is held."""
    trip = turn.state.of(Trip)
    others = wish.where or wish.when or wish.hours or wish.sort or wish.asks or wish.number or wish.route.airline
    if not trip.sku or others or not (wish.cabin or wish.passengers is not None):
        return None
    offer = choosing.offer_of(turn, {"sku": trip.sku}, wish.cabin)
    finding.note(turn, wish)
    return choosing.choose(turn, offer)


def go_on(turn: Turn, wish: Wish, asked: str) -> Outcome | None:
    """None if the words are not about this trip."""
    trip = turn.state.of(Trip)
    if (not trip.begun and asked != "route") or says(turn, "not_air"):
        return None
    about_a_booking = not trip.changing and (says(turn, "change") or (says(turn, "cancel") and says(turn, "flying")))
    if about_a_booking and not says(turn, "question") and booking.own(turn.customer).exists():
        return None
    if trip.changing and says(turn, "cancel") and says(turn, "flying") and not says(turn, "change"):
        return None
    if not wish and (says(turn, "give_up") or (asked and yes_or_no(turn.text, turn.language) is False)):
        return _give_up(turn)
    try:
        if outcome := _about_a_card(turn, wish, asked) or _same_flight(turn, wish):
            return outcome
    except ShopError as error:
        return Reply([turn.refusal(error)], aside=True, failed=True)
    named = says(turn, "name_cue") or says(turn, "wrong_details")
    # The classifier takes a bare name for a brand or for chatter, however sure it is.
    otherwise = turn.guess.confidence > CERTAIN and turn.guess.intent not in (Intent.RECOMMEND, Intent.OUT_OF_SCOPE)
    plain = asked == "passengers" and not wish and not otherwise
    if trip.sku and not trip.changing and (named or plain) and (outcome := boarding.named(turn)):
        return outcome
    if not wish or (says(turn, "lookup") and not trip.changing and not says(turn, "book")):
        return None
    if not wish.plain and turn.guess.intent in (Intent.OUT_OF_SCOPE, Intent.FAQ) and turn.guess.confidence > CERTAIN:
        return None
    if "way_back" in wish.asks and not wish.where and not trip.changing:
        trip.origin, trip.destination, trip.day = trip.destination, trip.origin, trip.way_back
    if wish.route.origin and wish.route.destination and not says(turn, "change"):
        return new_trip(turn, wish)
    if trip.changing and wish.route.destination and trip.destination != wish.route.destination:
        return new_trip(turn, wish)
    return choosing.best(turn, wish) if _takes_the_best(turn, wish) else finding.find(turn, wish, asked)
