"""Books flights: gathers the need, searches, quotes, holds, asks consent, and then looks up, changes or cancels."""

import re
from datetime import date

from catalog.vocabulary import vocabulary
from orders.flights import booking, names
from orders.flights.network import network_of
from sessions_app import wording
from sessions_app.memory.hearing import heard_in
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.branches.flight import boarding, bookings, choosing, endings, finding
from sessions_app.orchestrator.branches.flight.planning import go_on, new_trip
from sessions_app.orchestrator.branches.flight.trip import NAME, Talked, Trip, flies, hear, says
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.consent import yes_or_no
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import TOPICS, Intent, Topic
from sessions_app.understanding.travel import Wish
from voiceshop.models import Merchant

ABOUT_A_BOOKING = (Topic.FLIGHT_LOOKUP, Topic.FLIGHT_CHANGE, Topic.FLIGHT_CANCEL)
# What the order branch hands over; it keeps questions about payments and refunds already asked for.
HANDED = {
    Topic.ORDER_CANCEL: Topic.FLIGHT_CANCEL,
    Topic.REFUND_REQUEST: Topic.FLIGHT_CANCEL,
    Topic.ORDER_CHANGE: Topic.FLIGHT_CHANGE,
    Topic.ORDER_STATUS: Topic.FLIGHT_LOOKUP,
    Topic.ORDER_LIST: Topic.FLIGHT_LOOKUP,
    Topic.PARCEL_WHERE: Topic.FLIGHT_LOOKUP,
}
# While a trip is planned in a shop that has nothing else, these guesses are wrong.
OF_GOODS = {*TOPICS[Intent.RECOMMEND], Topic.GIVE_ADDRESS, Topic.CART_CHANGE}
NOT_OURS = (Intent.HUMAN, Intent.MEMORY, Intent.PAYMENT)


def _elsewhere(turn: Turn, wish: Wish) -> bool:
    """Whether the words are another branch's, although they name a place, a day or a flight."""
    guess, told = turn.guess, heard_in(turn)
    if told.facts and not told.rest and not (wish.where or wish.when or turn.state.of(Trip).begun):
        return True
    if (
        not guess.sure
        or guess.confidence < 0.5
        or (wish and wish.plain)
        or (wish.route.origin and wish.route.destination)
    ):
        return False
    if guess.intent == Intent.MEMORY:
        return not (wish.where or wish.when)
    return guess.intent in NOT_OURS or guess.topic == Topic.REFUND_STATUS


def _booking_topic(turn: Turn, wish: Wish) -> Topic | None:
    """What the words ask about a ticket that has been issued, if anything."""
    trip, guess = turn.state.of(Trip), turn.guess
    if says(turn, "change"):
        return Topic.FLIGHT_CHANGE
    if says(turn, "cancel"):
        return Topic.FLIGHT_CANCEL
    if _asks_the_rules(turn, wish):
        return Topic.FLIGHT_LOOKUP
    if trip.begun:
        return Topic.FLIGHT_LOOKUP if says(turn, "lookup") and not says(turn, "book") else None
    if says(turn, "alter") and turn.state.of(Talked).number and wish:
        return Topic.FLIGHT_CHANGE
    if says(turn, "book") and (wish.where or not says(turn, "lookup")):
        return None
    if guess.sure and guess.topic in ABOUT_A_BOOKING and not (wish.route.origin and wish.route.destination):
        return guess.topic
    return Topic.FLIGHT_LOOKUP if says(turn, "lookup") or (says(turn, "somebodys") and not wish) else None


def _asks_the_rules(turn: Turn, wish: Wish) -> bool:
    return not wish and says(turn, "flying") and says(turn, "rules") and says(turn, "question")


def _serve(turn: Turn, wish: Wish) -> Outcome:
    if says(turn, "not_air") and not says(turn, "flying"):
        return Reply([turn.say("flight.only_flights")], aside=True)
    if _asks_the_rules(turn, wish) and not booking.own(turn.customer).exists():
        return Reply([turn.say("flight.rules_vary")], aside=True)
    if topic := _booking_topic(turn, wish):
        return bookings.serve(turn, topic, wish)
    return new_trip(turn, wish)


def _repeats_the_action(turn: Turn) -> bool:
    """A yes with one word misheard, as in 考的，确认改签, is no consent, but no new request either."""
    rule = {"order": "issue", "change": "change", "cancel": "cancel"}[turn.state.of(consenting.Asked).kind]
    others = any(says(turn, name) for name in ("question", "somebodys", "name_cue", "give_up"))
    return bool(turn.state.pending) and says(turn, rule) and not others and not re.search(r"\d", turn.text)


def answer(turn: Turn, expect: Expect) -> Outcome | None:
    wish, data = hear(turn), expect.data
    if expect.what == "order":
        topic = HANDED.get(Topic(data["topic"]))
        handed = booking.find(turn.customer, data["number"])
        return bookings.serve_booking(turn, handed, topic, wish) if topic else None
    if expect.what == "booking":
        row = bookings.which(turn, data["numbers"], wish)
        topic = _booking_topic(turn, wish) if says(turn, "change") or says(turn, "cancel") else None
        asked = wish if topic else hear(turn.about(data["text"]))
        return bookings.serve_booking(turn, row, topic or Topic(data["topic"]), asked) if row else None
    if expect.what == consenting.CONSENT and not wish and _repeats_the_action(turn):
        return consenting.with_question(turn, Reply([turn.say("consent.need_clear_answer")]))
    if expect.what == consenting.CONSENT and says(turn, "rules") and not wish and not turn.state.of(Trip).begun:
        return consenting.with_question(turn, Reply([turn.say("consent.once_more")]))
    if expect.what == "nearby" and yes_or_no(turn.text, turn.language):
        return finding.on_day(turn, date.fromisoformat(data["day"]))
    if _elsewhere(turn, wish):
        return None
    outcome = go_on(turn, wish, expect.what)
    if not outcome and expect.again and turn.guess.topic in OF_GOODS and not vocabulary(turn.merchant).categories:
        return Reply([turn.say("common.unclear")], aside=True, failed=True)
    return outcome


def claim(turn: Turn) -> Outcome | None:
    if not flies(turn):
        return None
    wish, leading = hear(turn), turn.state.branch in (NAME, "consent")
    if _elsewhere(turn, wish):
        return None
    if leading and not turn.state.expect and (outcome := go_on(turn, wish, "")):
        return outcome
    guess = turn.guess
    if _asks_the_rules(turn, wish):
        return _serve(turn, wish)
    if guess.sure and guess.intent in (Intent.FAQ, Intent.LOGISTICS) and not (wish.where and says(turn, "flying")):
        return None
    if leading and wish and wish.plain and guess.topic in OF_GOODS and not says(turn, "alter"):
        return _serve(turn, wish)
    just_booked = leading and turn.state.of(Talked).number and says(turn, "alter") and wish
    route = wish.route.origin and wish.route.destination
    if (
        route
        or just_booked
        or "way_back" in wish.asks
        or (says(turn, "flying") and (wish or _booking_topic(turn, wish)))
    ):
        return _serve(turn, wish)
    return _serve(turn, wish) if wish.route.destination and wish.plain else None


def handle(turn: Turn) -> Outcome:
    if not flies(turn):
        return Reply([turn.say("flight.not_sold")], aside=True, unsold=turn.say("flight.tickets"))
    return _serve(turn, hear(turn))


def warm() -> None:
    for language in names.LANGUAGES:
        cues(language, "travel")


def hints(merchant: Merchant) -> list[str]:
    network = network_of(merchant)
    called = [*(row.city for row in network.airports.values()), *(row.name for row in network.airlines.values())]
    return list(dict.fromkeys([*wording.say(merchant.speaks, "flight.hints").split("|"), *called])) if called else []


endings.register()

BRANCH = Branch(
    NAME,
    [Intent.FLIGHT],
    priority=15,
    actions={"flight_select": choosing.button, "passengers": boarding.button},
    intercept=boarding.intercept,
    answer=answer,
    claim=claim,
    handle=handle,
    warm=warm,
    after=boarding.after,
    hints=hints,
)
