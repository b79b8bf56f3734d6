"""Changes the address of an order that has not been shipped."""

from dataclasses import replace

from orders import addresses
from orders.addresses import Address
from orders.aftersales import changes
from orders.aftersales.owning import own_order
from orders.models import PendingAction
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.aftersales import describing
from sessions_app.orchestrator.branches.aftersales.matter import NAME, Matter, Subject, about, first_of, question
from sessions_app.orchestrator.branches.aftersales.order import UNDER_WAY, UNSENT, too_late
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Refused

ADDRESS, FORM = "address", "order_address"
FIELDS = ("name", "phone", "address")


def _propose(turn: Turn, matter: Matter, address: Address) -> Outcome:
    try:
        with turn.tool("check_address"):
            proposal = changes.address_change(consenting.caller(turn), matter.order, address)
    except Refused as error:
        return replace(too_late(turn, matter, error), private=True)
    values = {**describing.values(turn, matter.order), **address}
    read_back = about(matter, turn.say("order.address.lead"), turn.say("order.address.to", **values), private=True)
    return Write(lambda: consenting.ask(turn, proposal, read_back))


def start(turn: Turn, matter: Matter) -> Outcome:
    try:
        changes.check_movable(consenting.caller(turn), matter.order)
    except Refused as error:
        return too_late(turn, matter, error)
    return about(matter, turn.say("order.address.can"), expect=question(matter, ADDRESS, shape="address"))


def submit(turn: Turn) -> Outcome:
    given = {name: str(turn.request.data.get(name, "")) for name in (*FIELDS, "number")}
    order = own_order(turn.customer, given.pop("number"))
    return _propose(turn, Matter(Topic.ORDER_ADDRESS, order, ""), addresses.checked(**given, language=turn.language))


def _changed(turn: Turn, action: PendingAction) -> Reply:
    return Reply([turn.say("order.address.changed")], order=action.result["order"])


consenting.register(changes.CHANGE_ADDRESS, consenting.Ending(NAME, Intent.ORDER, _changed))
SUBJECTS = {Topic.ORDER_ADDRESS: Subject(start, first_of(UNSENT, UNDER_WAY))}


def before(turn: Turn) -> str:
    return turn.text


def amend(turn: Turn, matter: Matter, given: dict[str, str], asked: str = "") -> Outcome | None:
    return None
