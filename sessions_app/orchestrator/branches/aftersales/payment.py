"""Whether an order is paid, how to pay it, and what to do when paying goes wrong."""

from orders import payments
from orders.models import Order, Payment, Status
from sessions_app.orchestrator.branches.aftersales import describing
from sessions_app.orchestrator.branches.aftersales.matter import Matter, Subject, about, first_of, offering_person
from sessions_app.orchestrator.branches.aftersales.order import UNDER_WAY
from sessions_app.orchestrator.reply import Brief, Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Topic


def is_due(order: Order) -> bool:
    return not order.paid_at and UNDER_WAY(order)


def _standing(order: Order) -> str:
    if order.status == Status.REFUNDED:
        return "refunded"
    if order.paid_at:
        return "paid"
    if order.status == Status.CANCELLED:
        return "cancelled"
    return "on_delivery" if order.payment == Payment.ON_DELIVERY else "unpaid"


def status(turn: Turn, matter: Matter) -> Reply:
    order, standing = matter.order, _standing(matter.order)
    with turn.tool("payment_status"):
        way = payments.how_to_pay(order)
    sentences = [turn.say(f"payment.status.{standing}"), turn.say("order.summary", **describing.values(turn, order))]
    if way.get("url") or way.get("codes"):
        sentences.append(turn.say(f"payment.pay_by.{order.payment}"))
    if standing == "unpaid":
        sentences.append(turn.say("payment.may_lag"))
    if order.refunded and standing == "paid":
        sentences.append(turn.say("payment.part_refunded", amount=turn.money(order.refunded, order.currency)))
    facts = {**describing.facts(order), "payment": standing}
    return about(matter, *sentences, aside=True, brief=Brief("payment", facts))


def problem(turn: Turn, matter: Matter) -> Reply:
    return offering_person(turn, status(turn, matter).then(Reply([turn.say("payment.staff_can_check")])))


SUBJECTS = {
    Topic.PAYMENT_STATUS: Subject(status, first_of(is_due, UNDER_WAY), reads=True),
    Topic.PAYMENT_METHODS: Subject(status, first_of(is_due), reads=True),
    Topic.PAYMENT_PROBLEM: Subject(problem, first_of(is_due, UNDER_WAY), reads=True),
}
