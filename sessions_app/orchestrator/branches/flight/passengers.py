"""Takes the passengers' names and documents, in a form or in words, and reads the booking back."""

from dataclasses import replace
from itertools import zip_longest
from typing import Any

from orders.flights import booking, documents, names, showing
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.flight import saying
from sessions_app.orchestrator.branches.flight.trip import Trip, asking, says, undo_to_held
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.spotting import blank
from sessions_app.understanding.travel import people
from voiceshop.core.errors import Invalid, Refused


def _form(turn: Turn) -> dict[str, Any]:
    """Documents are never sent back to fill it."""
    trip, fields = turn.state.of(Trip), []
    for place in range(1, trip.passengers + 1):
        suffix = f" {place}" if trip.passengers > 1 else ""
        known = trip.names[place - 1] if place <= len(trip.names) else ""
        fields += [
            {"name": f"name_{place}", "label": turn.say("flight.form.name") + suffix, "value": known},
            {"name": f"document_{place}", "label": turn.say("flight.form.document") + suffix, "autocomplete": "off"},
        ]
    labels = {key: turn.say(f"flight.form.{key}") for key in ("title", "submit")}
    return {"action": "passengers", **labels, "fields": fields}


def ask(turn: Turn, *preface: str) -> Reply:
    trip = turn.state.of(Trip)
    done = min(len(trip.names), len(trip.documents))
    if len(trip.names) > done:
        question = turn.say("flight.ask.document", name=trip.names[done])
    elif len(trip.documents) > done:
        question = turn.say("flight.ask.name")
    else:
        question = turn.say("flight.ask.next_passenger" if done else "flight.ask.passenger", place=done + 1)
    expect = asking("passengers", question, "digits")
    return Reply([*preface, question], expect=expect, extras={"form": _form(turn)}, private=True)


def _person(turn: Turn, person: documents.Traveller) -> str:
    if person.document in turn.state.of(Trip).spoken:
        return turn.say("flight.person_in_full", name=person.name, document=" ".join(person.document))
    return turn.say("flight.person", name=person.name, tail=saying.tail(person.document))


def next_step(turn: Turn, *held: str) -> Reply:
    """Inside a `Write`, with the seats held. `held` says so, unless the read-back makes that needless."""
    trip, caller = turn.state.of(Trip), consenting.caller(turn)
    if max(len(trip.names), len(trip.documents)) > trip.passengers:
        trip.names, trip.documents = [], []
    if min(len(trip.names), len(trip.documents)) < trip.passengers:
        cards = [turn.state.focus] if held and turn.state.focus else []
        return replace(ask(turn, *held), cards=cards)
    travellers = documents.travellers(list(zip(trip.names, trip.documents, strict=True)))
    try:
        proposal = booking.proposal(caller, trip.quote_id, travellers)
    except Refused as refusal:
        if refusal.code != "already_booked":
            raise
        trip.names, trip.documents = [], []
        return ask(turn, turn.refusal(refusal))
    with turn.tool("query_price"):
        offer = booking.bookable(caller, trip.sku)
    assert proposal.quote
    said = [
        turn.say("flight.read_back", journey=saying.journey(turn, offer.fare)),
        turn.say("flight.people", people=turn.listed([_person(turn, person) for person in travellers])),
        turn.say("flight.rules", rules=names.rules(offer.fare, turn.merchant)),
    ]
    question = turn.say("flight.ask.book", total=turn.money(proposal.total), tax=turn.money(proposal.quote.tax))
    undo_to_held(turn)
    reply = Reply(said, cards=[showing.card(offer, turn.merchant)], private=True)
    return consenting.ask(turn, proposal, reply, question)


def note_spoken(turn: Turn, found: list[people.Number]) -> list[str]:
    """Keeps the names and the valid numbers that were said, and returns what to say of the others."""
    trip = turn.state.of(Trip)
    rest = blank(turn.folded, (number.span for number in found))
    called = people.names(rest, turn.language, cued=bool(found) or says(turn, "name_cue"))
    valid, complaints = [], []
    for number in found:
        try:
            valid.append(documents.document(number.value))
        except Invalid as error:
            complaints = [turn.refusal(error)]
            break  # those after it would be paired with the wrong names
    if turn.request.channel == "voice":
        trip.spoken = [*trip.spoken, *(number for number in valid if not documents.is_id_card(number))]
    called = called[: max(len(found), trip.passengers)]
    for name in called if not valid else ():
        if name not in trip.names:
            # With no room left, a name is a correction of the last one.
            trip.names = [*trip.names[: trip.passengers - 1], name]
    for document, name in zip_longest(valid, called if valid else ()):
        _put(trip, name, document, room=max(trip.passengers, len(valid)))
    return complaints


def _put(trip: Trip, name: str | None, number: str | None, room: int) -> None:
    """A known name or number is corrected where it stands; a new one goes to the next passenger who lacks it."""
    if number in trip.documents and not (name and trip.passengers > len(trip.documents) and name not in trip.names):
        place = trip.documents.index(number)
    elif name in trip.names:
        place = trip.names.index(name)
    else:
        place = min(len(trip.documents) if number else len(trip.names), room - 1)
    if name:
        trip.names[place : place + 1] = [name]
    if number and number not in trip.documents:
        trip.documents[place : place + 1] = [number]


def note_form(turn: Turn) -> None:
    data = turn.request.data
    flat = range(1, documents.MAX_PASSENGERS + 2)
    rows = data.get("passengers") or [
        {"name": data[f"name_{place}"], "document": data.get(f"document_{place}")}
        for place in flat
        if f"name_{place}" in data
    ]
    if not isinstance(rows, list) or not all(
        isinstance(row, dict) and isinstance(row.get("name"), str) and isinstance(row.get("document"), str)
        for row in rows
    ):
        raise Invalid("invalid", "passengers: Must be a list of {name, document}.")
    try:
        travellers = documents.travellers([(row["name"], row["document"]) for row in rows])
    except Invalid as error:
        raise Invalid(error.code, turn.refusal(error)) from error
    trip = turn.state.of(Trip)
    trip.names, trip.documents = [person.name for person in travellers], [person.document for person in travellers]
    trip.spoken = []
