"""An order's status, the list of orders, and cancelling or changing one."""

from collections.abc import Sequence

from orders.aftersales import changes
from orders.models import Order, PendingAction, Status
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.aftersales import describing, finding
from sessions_app.orchestrator.branches.aftersales.matter import (
    NAME,
    UNSENT,
    Matter,
    Subject,
    about,
    first_of,
    offering_person,
    refused,
    says,
    status_in,
)
from sessions_app.orchestrator.reply import Brief, Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.core.errors import Refused

UNDER_WAY = status_in(*changes.UNSENT, Status.SHIPPED)


def status(turn: Turn, matter: Matter) -> Reply:
    order = matter.order
    address = (order.address or {}).get("address") if says(turn, "recipient") else None
    return about(
        matter,
        turn.say(f"order.status.{describing.state(order)}"),
        turn.say("order.summary", **describing.values(turn, order)),
        describing.carriage(turn, order) if order.status == Status.SHIPPED else "",
        *(describing.options(turn, order) if says(turn, "as_bought") else ()),
        turn.say("order.address.is.address", value=address) if address else "",
        aside=True,
        private=bool(address),
        brief=None if address else Brief("orders", describing.facts(order)),
    )


def overview(turn: Turn, orders: Sequence[Order], intent: Intent = Intent.ORDER) -> Reply:
    more = [turn.say("order.more")] if len(orders) > finding.SPOKEN else []
    sentences = [turn.say("order.list"), *finding.entries(turn, orders), *more]
    return Reply(sentences, intent, extras=finding.cards(turn, orders), aside=True)


def too_late(turn: Turn, matter: Matter, error: Refused) -> Reply:
    reply = refused(turn, matter, error, describing.which(turn, matter.order))
    if matter.order.status in (Status.SHIPPED, Status.DELIVERED) and matter.topic == Topic.ORDER_CANCEL:
        return reply.then(Reply([turn.say("order.return_instead")]))
    return reply if matter.order.status in (Status.CANCELLED, Status.REFUNDED) else offering_person(turn, reply)


def cancel(turn: Turn, matter: Matter, lead: str = "order.can_cancel") -> Outcome:
    try:
        with turn.tool("check_cancellation"):
            proposal = changes.cancellation(consenting.caller(turn), matter.order)
    except Refused as error:
        return too_late(turn, matter, error)
    read_back = about(matter, turn.say(lead), describing.which(turn, matter.order))
    return Write(lambda: consenting.ask(turn, proposal, read_back))


def _cancelled(turn: Turn, action: PendingAction) -> Reply:
    result, sentences = action.result, [turn.say("order.cancelled")]
    if result["refund"]:
        sentences.append(turn.say("order.money_follows", amount=turn.money(action.total, action.currency)))
    return Reply(sentences, order=result["order"], ticket=result["ticket"])


def change(turn: Turn, matter: Matter) -> Reply:
    try:
        changes.check_unsent(matter.order)
    except Refused as error:
        return too_late(turn, matter, error)
    return offering_person(turn, about(matter, turn.say("order.goods_are_fixed"), turn.say("order.order_again")))


consenting.register(changes.CANCEL_ORDER, consenting.Ending(NAME, Intent.ORDER, _cancelled))
SUBJECTS = {
    Topic.ORDER_STATUS: Subject(status, first_of(UNDER_WAY), reads=True),
    Topic.ORDER_LIST: Subject(status, first_of(), reads=True),
    Topic.ORDER_CANCEL: Subject(cancel, first_of(UNSENT, UNDER_WAY)),
    Topic.ORDER_CHANGE: Subject(change, first_of(UNSENT, UNDER_WAY)),
}
