"""Serves turns that name passengers, and keeps document numbers out of every record and model."""

from dataclasses import replace

from orders.flights import booking, documents
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.flight import choosing, finding, passengers
from sessions_app.orchestrator.branches.flight.trip import Trip, flies, hear, on_show, says
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.routing import then
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.spotting import blank
from sessions_app.understanding.travel import people
from voiceshop.core.errors import Refused
from voiceshop.core.text import fold


def _numbers(turn: Turn, text: str) -> list[people.Number]:
    """Unless one was asked for, a number is a document's only by its check digit or by the words around it."""
    found, trip = people.numbers(text, turn.language), turn.state.of(Trip)
    expected = (trip.sku and not trip.changing) or says(turn, "document_word")
    return [
        number
        for number in found
        if documents.is_id_card(number.value)
        or (trip.begun and len(number.value) >= people.ID_LENGTH - 1)
        or (expected and not (number.value.isdigit() and says(turn, "order_word")))
    ]


def proceed(turn: Turn, *complaints: str) -> Outcome:
    """Goes on with what is known of the passengers. More of them than seats held, or a lapsed hold, means a new one."""
    trip = turn.state.of(Trip)
    party = max(trip.passengers, len(trip.documents))
    documents.check_party(party)
    if party != trip.passengers or not booking.held(consenting.caller(turn), trip.quote_id):
        trip.passengers = party
        return choosing.again(turn, *complaints)
    if not complaints:
        return Write(lambda: passengers.next_step(turn))
    if turn.state.pending:
        trip.documents = trip.documents[:-1]
        return choosing.again(turn, *complaints)
    return passengers.ask(turn, *complaints)


def intercept(turn: Turn) -> Outcome | None:
    """Comes before the classifier and the intent agent, so that neither sees a document number."""
    if not flies(turn) or not (found := _numbers(turn, turn.folded)):
        return None
    trip, rest = turn.state.of(Trip), turn.about(blank(turn.folded, (number.span for number in found)))
    wish = hear(rest)
    if trip.changing or not (trip.begun or wish.where):
        return Reply([turn.say("flight.documents_later")], aside=True)
    trip.passengers = wish.passengers or (trip.passengers if trip.sku else max(trip.passengers, len(found)))
    complaints = passengers.note_spoken(turn, found)
    if trip.sku:
        return proceed(turn, *complaints)
    if card := choosing.meant(rest, wish):
        return choosing.choose(turn, choosing.offer_of(turn, card, wish.cabin), *complaints)
    said = complaints or [turn.say("flight.noted")]
    if on_show(turn) and not wish:
        return Reply(said, aside=True)
    return then(finding.find(turn, wish), lambda reply: replace(reply, sentences=[*said, *reply.sentences]))


def named(turn: Turn) -> Outcome | None:
    """Words with no number, while seats are held: a name, or that the details are wrong."""
    trip, cued = turn.state.of(Trip), says(turn, "name_cue")
    wrong = says(turn, "wrong_details")
    if people.names(turn.folded, turn.language, cued=cued and not wrong) and not says(turn, "question"):
        passengers.note_spoken(turn, [])
        return proceed(turn)
    if wrong:
        trip.names, trip.documents = [], []
        return choosing.again(turn)
    return None


def button(turn: Turn) -> Outcome:
    trip = turn.state.of(Trip)
    if not trip.sku or trip.changing:
        raise Refused("no_flight_chosen", turn.say("flight.documents_later"))
    passengers.note_form(turn)
    if len(trip.documents) != trip.passengers:
        trip.passengers = len(trip.documents)
        return choosing.again(turn)
    return proceed(turn)


def after(turn: Turn, reply: Reply) -> Reply:
    """The transcript keeps only a number's last four characters."""
    if not turn.text or not flies(turn):
        return reply
    text = fold(turn.text)
    if found := _numbers(turn, text):
        turn.text = people.hidden(text, found)
        return replace(reply, private=True, brief=None)
    return reply
