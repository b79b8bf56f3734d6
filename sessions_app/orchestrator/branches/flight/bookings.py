"""Finds a customer's booking by its number, passenger, city or day, and tells, changes or cancels it."""

import re
from collections.abc import Callable
from dataclasses import replace

from orders.flights import booking, cancelling, changing, names, showing
from orders.flights.models import Booking, Flight
from orders.flights.network import Place
from orders.flights.suppliers import Offer
from sessions_app.handoff.calling import OFFER
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.flight import choosing, finding, saying
from sessions_app.orchestrator.branches.flight.trip import Talked, Trip, asking, finish, let_go, says
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.routing import settle
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Topic
from sessions_app.understanding.travel import Wish
from sessions_app.understanding.travel.places import Route
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO
from voiceshop.core.numbers import digit_strings
from voiceshop.core.text import pinyin

RECENT = 50
LISTED = 3
_SPACED = " {} ".format


def _named(turn: Turn, row: Booking) -> bool:
    """By sound, since a recogniser cannot know how a name is written."""
    said = _SPACED(" ".join(pinyin(turn.text)))
    return any(_SPACED(" ".join(pinyin(person.name))) in said for person in row.passengers.all())


def _fitting(turn: Turn, rows: list[Booking], wish: Wish, topic: Topic) -> list[Booking]:
    """A number or a name must fit. A city or a day only narrows, since it may be where the shopper wants to move to."""
    text = re.sub(rf"(?i){wish.number[:2]} ?{wish.number[2:]}", "", turn.text) if wish.number else turn.text
    runs = [run for run in digit_strings(text, turn.language, 4) if len(run) >= 7 or not (wish.when or wish.hours)]
    if runs:
        return [row for row in rows if any(row.order.number.endswith(run[:8]) for run in runs)]
    if named := [row for row in rows if _named(turn, row)]:
        rows = named
    elif says(turn, "somebodys") and not (wish.where or wish.when or wish.narrows):
        return []
    route, dates = wish.route, wish.days.dates
    days = dates[:-1] if topic == Topic.FLIGHT_CHANGE else dates
    tests: list[Callable[[Flight], object]] = [
        lambda flight: flight.number == wish.number,
        lambda flight: route.origin and flight.origin.city == route.origin.city,
        lambda flight: route.destination and flight.destination.city == route.destination.city,
        lambda flight: route.loose and route.loose.city in (flight.origin.city, flight.destination.city),
        lambda flight: flight.day in days,
    ]
    for test in tests:
        rows = [row for row in rows if test(row.fare.flight)] or rows
    return rows


def _summary(turn: Turn, row: Booking) -> str:
    people = turn.listed([person.name for person in row.passengers.all()])
    status = turn.say(f"flight.status.{'cancelled' if row.order.status in booking.ENDED else 'issued'}")
    values = {"people": people, "status": status, "tail": saying.tail(row.order.number)}
    return turn.say("flight.booking", journey=saying.journey(turn, row.fare), **values)


def tell(turn: Turn, row: Booking) -> Reply:
    with turn.tool("query_order_by_id"):
        order = showing.order(row, turn.merchant)
    said = [turn.say("flight.looked_up"), _summary(turn, row)]
    if says(turn, "details"):
        rules = names.rules(row, turn.merchant, row.fare.baggage)
        said += [turn.say("flight.arrives", rules=rules, **saying.values(turn, row.fare))]
    return Reply(said, order=order, private=True)


def _several(turn: Turn, rows: list[Booking], topic: Topic) -> Reply:
    rows = rows[:LISTED]
    question = turn.say("flight.ask.booking")
    numbers = [row.order.number for row in rows]
    expect = asking("booking", question, topic=topic.value, numbers=numbers, text=turn.text)
    said = [turn.say("flight.several"), *(_summary(turn, row) for row in rows), question]
    orders = [showing.order(row, turn.merchant) for row in rows]
    return Reply(said, expect=expect, extras={"orders": orders}, private=True)


def _start_change(turn: Turn, row: Booking, wish: Wish) -> Reply:
    changing.check_changeable(row, turn.customer)
    let_go(turn)
    finish(turn)
    trip, flight = turn.state.of(Trip), row.fare.flight
    trip.origin, trip.destination, trip.day = Place(flight.origin.city), Place(flight.destination.city), flight.day
    trip.passengers, trip.cabin = len(row.passengers.all()), row.fare.cabin
    trip.changing, trip.besides = row.order.number, row.fare.item.sku
    turn.state.focus = showing.card(Offer(row.fare, 0), turn.merchant)
    # The booking's own day and number only said which booking was meant.
    dates = [day for day in wish.days.dates if day != flight.day]
    wish = replace(
        wish, days=replace(wish.days, dates=dates), number="" if wish.number == flight.number else wish.number
    )
    if wish.route.destination and wish.route.destination.city != flight.destination.city:
        raise changing.other_route()
    wish = replace(wish, route=Route(airline=wish.route.airline), passengers=None)
    if wish:
        return settle(finding.find(turn, wish))
    fee = turn.money((row.change_fee or ZERO) * trip.passengers)
    return finding.ask(
        turn, "new_day", turn.say("flight.change.can" if row.change_fee else "flight.change.free", fee=fee)
    )


def _start_cancel(turn: Turn, row: Booking) -> Reply:
    with turn.tool("cancel_order"):
        fee, back = cancelling.cost(row.order)
        proposal = cancelling.proposal(consenting.caller(turn), row.order)
    let_go(turn)
    finish(turn)
    people = turn.listed([person.name for person in row.passengers.all()])
    said = [
        turn.say("flight.cancel.read_back", journey=saying.journey(turn, row.fare), people=people),
        turn.say("flight.cancel.back" if row.order.paid_at else "flight.cancel.unpaid", amount=turn.money(back)),
    ]
    question = turn.say("flight.cancel.ask" if fee else "flight.cancel.ask_free", total=turn.money(fee))
    return consenting.ask(turn, proposal, Reply(said, order=showing.order(row, turn.merchant), private=True), question)


def serve_booking(turn: Turn, row: Booking, topic: Topic, wish: Wish) -> Outcome:
    turn.state.of(Talked).number = row.order.number
    if topic == Topic.FLIGHT_LOOKUP:
        return tell(turn, row)

    def start() -> Reply:
        try:
            return _start_change(turn, row, wish) if topic == Topic.FLIGHT_CHANGE else _start_cancel(turn, row)
        except Refused as refusal:
            order, said = showing.order(row, turn.merchant), turn.refusal(refusal)
            if refusal.code == "booking_cancelled":
                return Reply([said], order=order)
            return Reply([said, turn.say("human.offer")], order=order, expect=OFFER)

    return Write(start)


def serve(turn: Turn, topic: Topic, wish: Wish) -> Outcome:
    with turn.tool("list_orders"):
        own = list(booking.own(turn.customer)[:RECENT])
    if not own:
        return Reply([turn.say("flight.no_bookings")])
    rows = _fitting(turn, own, wish, topic)
    if not rows:
        return Reply([turn.say("refusals.no_booking")], private=True)
    live = [row for row in rows if not changing.closed(row)] or rows[:1]
    talked = [row for row in live if row.order.number == turn.state.of(Talked).number]
    if len(live) > 1 and not (talked and topic != Topic.FLIGHT_LOOKUP):
        return _several(turn, live, topic)
    return serve_booking(turn, (talked or live)[0], topic, wish)


def which(turn: Turn, numbers: list[str], wish: Wish) -> Booking | None:
    """The answer to "which booking?"."""
    own = {row.order.number: row for row in booking.own(turn.customer).filter(order__number__in=numbers)}
    cards = [{"sku": number, "price": "0"} for number in numbers if number in own]
    if card := choosing.pointed(turn, cards, ("position",)):
        return own[card["sku"]]
    rows = _fitting(turn, list(own.values()), wish, Topic.FLIGHT_LOOKUP)
    return rows[0] if len(rows) == 1 else None
