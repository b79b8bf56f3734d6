"""Gathers delivery details over as many turns as it takes, checks them, and keeps them for the next order."""

from collections.abc import Mapping

from orders import addresses, rules
from orders.addresses import Address
from sessions_app.orchestrator.branches.checkout.cart import Cart, question
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import addresses as hearing
from sessions_app.understanding.addresses import FIELDS, Heard
from sessions_app.understanding.cues import cues
from voiceshop.core.errors import Refused
from voiceshop.models.fields import fingerprint

SAME_START = 3  # digits by which a number said again from its start is told from the rest of one
_INPUTS = {"name": ("text", "name"), "phone": ("tel", "tel"), "address": ("text", "street-address")}


def _saved(turn: Turn) -> str:
    return fingerprint(str(sorted((turn.customer.address or {}).items())))


def details(turn: Turn) -> Mapping[str, str]:
    """The draft, or else what is saved. A draft is dropped once other details have been saved through the API."""
    cart = turn.state.of(Cart)
    if cart.draft and cart.draft_of != _saved(turn):
        cart.draft = {}
    return cart.draft or turn.customer.address or {}


def start_over(turn: Turn, *fields: str) -> None:
    """The other details stay as they are."""
    cart = turn.state.of(Cart)
    known, cart.draft_of = details(turn), _saved(turn)
    cart.draft = {name: "" if name in fields else known.get(name, "") for name in FIELDS}


def missing(turn: Turn) -> str:
    """What to ask for next: address, area, door, name or phone; empty if nothing."""
    cart = turn.state.of(Cart)
    address = cart.draft.get("address", "")
    if len(address) < 2:
        return "address"
    # Each is asked for once: some real addresses have no house number, or no town that we know.
    trusted = address == (turn.customer.address or {}).get("address")
    for part, has in (("door", hearing.has_door), ("area", hearing.has_area)):
        if not trusted and part not in cart.draft and not has(address, turn.language):
            return part
    if len(address) < addresses.MIN_ADDRESS:
        return "address"
    return next((name for name in FIELDS if not cart.draft.get(name)), "")


def ask(turn: Turn, *said: str) -> Reply:
    draft, part = turn.state.of(Cart).draft, missing(turn)
    key = part
    if not any(draft.values()):
        key = "everything"
    elif part == "phone" and draft.get("digits"):
        key = "more_digits"
    elif part == "name" and not draft.get("phone"):
        key = "name_and_phone"
    asked = turn.say(
        f"delivery.ask.{key}", digits=" ".join(draft.get("digits", "")), count=len(draft.get("digits", ""))
    )
    fields = [
        {"name": name, "label": turn.say(f"delivery.label.{name}"), "value": draft.get(name, "")}
        | {"type": kind, "autocomplete": complete}
        for name, (kind, complete) in _INPUTS.items()
    ]
    form = {"action": "address", "fields": fields} | {n: turn.say(f"delivery.form.{n}") for n in ("title", "submit")}
    expect = question("address", asked, "digits" if part == "phone" else "address", part=part)
    return Reply([*said, asked], expect=expect, extras={"form": form}, private=any(draft.values()))


def take(turn: Turn, heard: Heard, asked: str) -> list[str]:
    """Adds what was heard to the draft. Gives what must be said about it."""
    cart = turn.state.of(Cart)
    if not details(turn) or not cart.draft:
        start_over(turn)
    draft = cart.draft
    if heard.name:
        draft["name"] = heard.name[: addresses.MAX_NAME]
    if heard.address:
        draft["address"] = _extended(turn, draft["address"], heard.address, asked)[: addresses.MAX_ADDRESS]
        if asked in ("door", "area"):
            draft[asked] = "asked"
    return _take_digits(turn, draft, heard.phone) if heard.phone else []


def _extended(turn: Turn, known: str, new: str, asked: str) -> str:
    language = turn.language
    area, door = hearing.has_area(new, language), hearing.has_door(new, language)
    if (area and door) or not asked or asked == "address" or known in new:
        return new
    small_first = language != "zh"
    before = (door and not hearing.has_door(known, language)) if small_first else (asked == "area" or area)
    if before and not small_first and hearing.has_area(known, language):
        before = False
    return hearing.joined(new, known, language) if before else hearing.joined(known, new, language)


def _take_digits(turn: Turn, draft: dict[str, str], digits: str) -> list[str]:
    patterns, earlier = cues(turn.language, "addresses"), draft.pop("digits", "")
    if not patterns["whole_phone"].fullmatch(digits) and digits[:SAME_START] != earlier[:SAME_START]:
        digits = earlier + digits
    whole = patterns["whole_phone"].fullmatch(digits) or (not earlier and patterns["lone_phone"].fullmatch(digits))
    draft["phone"] = (whole and addresses.phone_number(digits, turn.language)) or ""
    if draft["phone"]:
        return []
    if patterns["unfinished_phone"].fullmatch(digits):
        draft["digits"] = digits
        return []
    return [turn.say("delivery.bad_phone", count=len(digits))]


def keep(turn: Turn, address: Address) -> None:
    """Inside a `Write`: makes these the customer's details, unless the shop does not deliver there."""
    if not rules.shipping_to(rules.rules_of(turn.merchant), address["address"]).deliverable:
        raise Refused("undeliverable", "The shop does not deliver to that address.")
    cart, customer, before = turn.state.of(Cart), turn.customer, turn.customer.address
    turn.on_undo(lambda: addresses.save_default(customer, before))
    with turn.tool("save_address"):
        addresses.save_default(customer, address)
    cart.draft, cart.unheard = {}, fingerprint(address["phone"])
