"""Changes the address, recipient or phone of an order that has not been shipped."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from orders import addresses
from orders.addresses import Address
from orders.aftersales import changes
from orders.aftersales.owning import own_order
from orders.models import PendingAction
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.aftersales import describing
from sessions_app.orchestrator.branches.aftersales.matter import (
    NAME,
    UNSENT,
    Matter,
    Subject,
    about,
    first_of,
    question,
)
from sessions_app.orchestrator.branches.aftersales.order import UNDER_WAY, too_late
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import addresses as hearing
from sessions_app.understanding.addresses import FIELDS, Heard
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Refused

ADDRESS, FORM = "address", "order_address"
OTHER_REQUEST = 0.8  # the confidence from which words that hold no details are left to other branches
Details = Mapping[str, str]  # those of an address's fields that are to change


def halves(turn: Turn, words: str) -> tuple[str, str]:
    """The words about the order and those that give new details. A door number must not be taken for an order's."""
    written = hearing.as_written(words)
    if cut := cues(turn.language, "purchases")["new_details"].search(written.lower()):
        return written[: cut.start()], written[cut.start() if cut["label"] else cut.end() :]
    heard = hearing.hear(written, turn.language)
    return ("", written) if heard.phone or hearing.has_door(heard.address, turn.language) else (written, "")


def _whole(matter: Matter, given: Details) -> Address:
    """An imported order may have no details here; the merchant then still has those that are not given."""
    merged = {**dict.fromkeys(FIELDS, ""), **(matter.order.address or {}), **given}
    return {"name": merged["name"], "phone": merged["phone"], "address": merged["address"]}


def _ask(turn: Turn, matter: Matter, given: Details, part: str, *said: str) -> Reply:
    known: dict[str, Any] = {**(turn.customer.address or {}), **(matter.order.address or {}), **given}
    fields = [
        {"name": name, "label": turn.say(f"delivery.label.{name}"), "value": known.get(name, "")} for name in FIELDS
    ]
    form = {"action": FORM, "fields": fields} | {key: turn.say(f"order.address.{key}") for key in ("title", "submit")}
    shape = "digits" if part == "phone" else "address"
    expect = question(matter, ADDRESS, shape=shape, data={"given": dict(given), "part": part})
    return about(
        matter, *said, turn.say(f"order.address.ask.{part}"), expect=expect, extras={"form": form}, private=True
    )


def _propose(turn: Turn, matter: Matter, address: Address) -> Outcome:
    try:
        with turn.tool("check_address"):
            proposal = changes.address_change(consenting.caller(turn), matter.order, address)
    except Refused as error:
        return replace(too_late(turn, matter, error), private=True)
    details = [turn.say(f"order.address.is.{name}", value=value) for name, value in address.items() if value]
    lead = turn.say("order.address.lead"), describing.which(turn, matter.order)
    read_back = about(matter, *lead, *details, private=True)
    return Write(lambda: consenting.ask(turn, proposal, read_back))


def _take(turn: Turn, matter: Matter, given: Details, heard: Heard, part: str) -> Outcome:
    given, language = dict(given), turn.language
    if heard.name:
        given["name"] = addresses.one_line(heard.name)[: addresses.MAX_NAME]
    if heard.address:
        given["address"] = addresses.one_line(heard.address)[: addresses.MAX_ADDRESS]
    if heard.phone and not (phone := addresses.phone_number(heard.phone, language)):
        return _ask(turn, matter, given, "phone", turn.say("order.address.bad_phone"))
    if heard.phone and phone:
        given["phone"] = phone
    place = given.get("address", "")
    whole = hearing.has_door(place, language) and hearing.has_area(place, language)
    # It is asked for once: some real addresses have no house number, or no town that we know.
    if heard.address and not whole and (part != "whole" or len(place) < addresses.MIN_ADDRESS):
        return _ask(turn, matter, {name: given[name] for name in given if name != "address"}, "whole")
    return _propose(turn, matter, _whole(matter, given))


def amend(turn: Turn, matter: Matter, given: Details, part: str = "", words: str = "") -> Outcome | None:
    """New details or a correction to them, if the words are either. `part` is what we asked for."""
    words, patterns = words or turn.text, cues(turn.language, "addresses")
    if changed := hearing.swapped(_whole(matter, given)["address"], words, turn.language):
        return _propose(turn, matter, _whole(matter, {**given, "address": changed}))
    heard = hearing.hear(words, turn.language, part if part in ("name", "phone") else "")
    if turn.customer.address and not heard.address and patterns["saved"].search(turn.folded):
        return _propose(turn, matter, turn.customer.address)
    asks = turn.guess.intent in (Intent.FAQ, Intent.HUMAN, Intent.FLIGHT) and turn.guess.sure
    if heard and (heard.phone or heard.labelled or not asks or hearing.has_door(heard.address, turn.language)):
        return _take(turn, matter, given, heard, part)
    if heard.labelled and not asks:
        return _ask(turn, matter, given, heard.labelled[0])
    return None


def answer(turn: Turn, matter: Matter, given: Details, part: str) -> Outcome | None:
    if outcome := amend(turn, matter, given, part):
        return outcome
    if turn.state.failures or turn.guess.confidence > OTHER_REQUEST:
        return None
    return replace(_ask(turn, matter, given, part if part in ("name", "phone") else "whole"), failed=True)


def start(turn: Turn, matter: Matter) -> Outcome:
    try:
        changes.check_movable(consenting.caller(turn), matter.order)
    except Refused as error:
        return replace(too_late(turn, matter, error), private=True)
    before, details = halves(turn, matter.words.partition("\n")[0])
    part = next(reversed(hearing.hear(before, turn.language).labelled), "any")
    if details and (outcome := amend(turn, matter, {}, part, details)):
        return outcome
    return _ask(turn, matter, {}, part, turn.say("order.address.can"))


def submit(turn: Turn) -> Outcome:
    data, expect = turn.request.data, turn.state.expect
    number = data.get("number") or (expect.data.get("number") if expect and expect.what == ADDRESS else "")
    order = own_order(turn.customer, str(number))
    address = addresses.checked(**{name: str(data.get(name, "")) for name in FIELDS}, language=turn.language)
    return _propose(turn, Matter(Topic.ORDER_ADDRESS, order, ""), address)


def _changed(turn: Turn, action: PendingAction) -> Reply:
    return Reply([turn.say("order.address.changed")], order=action.result["order"])


consenting.register(changes.CHANGE_ADDRESS, consenting.Ending(NAME, Intent.ORDER, _changed))
SUBJECTS = {Topic.ORDER_ADDRESS: Subject(start, first_of(UNSENT, UNDER_WAY))}
