"""What is said once a ticket is issued, changed or cancelled, or the shopper has said no."""

from decimal import Decimal
from typing import Any

from orders.flights import booking, cancelling, changing
from orders.models import PendingAction
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.flight import choosing, saying
from sessions_app.orchestrator.branches.flight.trip import NAME, Talked, Trip, finish
from sessions_app.orchestrator.consenting import Ending
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent


def _to_pay(turn: Turn, order: dict[str, Any], amount: Decimal) -> list[str]:
    way = order["payment"]
    how = "link" if way.get("url") else "code" if way.get("codes") else "later"
    return [turn.say(f"flight.pay.{how}", total=turn.money(amount))] if amount and not way["paid"] else []


def _issued(turn: Turn, action: PendingAction) -> Reply:
    order, way_back = action.result["order"], turn.state.of(Trip).way_back
    finish(turn)
    turn.state.of(Talked).number, turn.state.of(Talked).way_back = order["number"], way_back
    said = [turn.say("flight.issued", tail=saying.tail(order["number"])), *_to_pay(turn, order, action.total)]
    suggestions = turn.say("flight.suggest.booked").split("|")
    return Reply([*said, *([turn.say("flight.way_back")] if way_back else [])], order=order, suggestions=suggestions)


def _changed(turn: Turn, action: PendingAction) -> Reply:
    order, charge = action.result["order"], action.result["charge"]
    finish(turn)
    fare = booking.find(turn.customer, order["number"]).fare
    owed = _to_pay(turn, charge or order, Decimal((charge or order)["total"])) if action.total else []
    said = [turn.say("flight.change.done", journey=saying.journey(turn, fare)), *owed]
    return Reply(said, order=order, extras={"orders": [charge]} if charge else {})


def _cancelled(turn: Turn, action: PendingAction) -> Reply:
    result, said = action.result, [turn.say("flight.cancel.done")]
    if returned := Decimal(result["returned"]):
        said.append(turn.say("flight.cancel.refund", amount=turn.money(returned)))
    return Reply(said, order=result["order"], ticket=result["ticket"])


def _declined(turn: Turn, action: PendingAction) -> Reply:
    trip = turn.state.of(Trip)
    trip.sku, trip.quote_id = "", None
    if trip.changing:
        finish(turn)
    return Reply([turn.say(f"flight.declined.{action.kind}")])


def _expired(turn: Turn) -> Outcome:
    if turn.state.of(Trip).sku:
        return choosing.again(turn, turn.say("flight.lapsed"))
    turn.state.pending = None
    return Reply([turn.say("consent.expired")])


def register() -> None:
    consenting.register(booking.BOOK, Ending(NAME, Intent.FLIGHT, _issued, _declined, _expired))
    consenting.register(changing.CHANGE, Ending(NAME, Intent.FLIGHT, _changed, _declined, _expired))
    consenting.register(cancelling.CANCEL, Ending(NAME, Intent.FLIGHT, _cancelled, _declined))
