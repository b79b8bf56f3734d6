"""Where a parcel is, and a ticket when it is lost, stalled, damaged or wrongly delivered, or its goods fail."""

from dataclasses import replace

from orders import lifecycle, rules
from orders.aftersales import problems
from orders.aftersales.models import Ticket
from orders.aftersales.tickets import ticket_json
from orders.models import OrderEvent, Status
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.aftersales import describing, refund
from sessions_app.orchestrator.branches.aftersales.matter import (
    UNSENT,
    Matter,
    Subject,
    about,
    first_of,
    offering_person,
    question,
    refused,
    says,
    status_in,
)
from sessions_app.orchestrator.branches.faq.articles import cite
from sessions_app.orchestrator.reply import Brief, Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Topic
from voiceshop.core.errors import Refused

RECEIVED = "received"
SHIPPED, DELIVERED = status_in(Status.SHIPPED), status_in(Status.DELIVERED)
KINDS = {
    Topic.PARCEL_LOST: Ticket.Kind.LOST,
    Topic.PARCEL_STALLED: Ticket.Kind.STALLED,
    Topic.PARCEL_DAMAGED: Ticket.Kind.DAMAGED,
    Topic.PARCEL_MISDELIVERED: Ticket.Kind.WRONG_DELIVERY,
    Topic.PRODUCT_FAULT: Ticket.Kind.DAMAGED,
}
CARRIED = (Status.SHIPPED, lifecycle.TRACKING, Status.DELIVERED)
SHOWN_EVENTS = 20


def _line(turn: Turn, event: OrderEvent) -> dict[str, str]:
    return {"at": event.at.isoformat(), "text": event.detail or turn.say(f"logistics.event.{event.type}")}


def where(turn: Turn, matter: Matter) -> Reply:
    order = matter.order
    sentences = [turn.say(f"order.status.{describing.state(order)}"), describing.which(turn, order)]
    if not (SHIPPED(order) or DELIVERED(order)):
        reply = about(matter, *sentences, aside=True)
        if UNSENT(order):
            reply = cite(turn, reply, turn.say("logistics.look_up.dispatch"))
        return offering_person(turn, reply) if UNSENT(order) and says(turn, "hurry") else reply
    with turn.tool("track_parcel"):
        events = list(order.events.filter(type__in=CARRIED).order_by("-at", "-pk")[:SHOWN_EVENTS])
        ticket = problems.open_one(order)
    latest = next((event for event in events if event.detail), None)
    sentences.append(describing.carriage(turn, order))
    if latest:
        text = latest.detail.rstrip(".。")
        sentences.append(turn.say("logistics.latest", day=describing.day(turn, latest.at), text=text))
    if ticket:
        sentences.append(turn.say("logistics.being_handled", number=ticket.number))
    reply = about(
        matter,
        *sentences,
        ticket=ticket_json(ticket) if ticket else None,
        extras={"timeline": [_line(turn, event) for event in reversed(events)]},
        aside=True,
        private=bool(latest),  # a carrier's line may name the doorstep or the courier's phone
        brief=None if latest else Brief("logistics", describing.facts(order)),
    )
    asks_when = SHIPPED(order) and says(turn, "arrival")
    return cite(turn, reply, turn.say("logistics.look_up.arrival")) if asks_when else reply


def _no_ticket(turn: Turn, matter: Matter, error: Refused) -> Reply:
    order = matter.order
    if error.code == "shown_delivered":
        sentences = turn.refusal(error), describing.which(turn, order), turn.say("logistics.did_it_arrive")
        return about(matter, *sentences, expect=question(matter, RECEIVED, shape="short"))
    return offering_person(turn, refused(turn, matter, error, describing.which(turn, order)))


def _reported(turn: Turn, matter: Matter, report: problems.Report) -> list[str]:
    subject = "fault" if matter.topic == Topic.PRODUCT_FAULT else report.ticket.kind
    how = "opened" if report.new else "reopened" if report.reopened else "still_open"
    values = {**describing.values(turn, matter.order), "number": report.ticket.number}
    sentences = [turn.say(f"logistics.sorry.{subject}"), turn.say(f"logistics.{how}", **values)]
    if report.earlier:
        sentences.append(turn.say("logistics.earlier", number=report.earlier.number))
    return sentences


def problem(turn: Turn, matter: Matter) -> Outcome:
    order, kind = matter.order, KINDS[matter.topic]
    try:
        problems.check(order, kind)
    except Refused as error:
        return _no_ticket(turn, matter, error)
    subject = "fault" if matter.topic == Topic.PRODUCT_FAULT else kind.value
    policy = cite(turn, Reply([]), turn.say(f"logistics.look_up.{subject}"))
    if not policy.citations:
        policy = Reply([turn.say(f"logistics.next.{subject}")])
        if kind == Ticket.Kind.DAMAGED and refund.is_possible(turn, order):
            days = rules.rules_of(turn.merchant).refund_days
            policy = policy.then(Reply([turn.say("logistics.or_refund", days=days)]))

    def report() -> Reply:
        with turn.tool("open_ticket"):
            found = problems.report(consenting.caller(turn), order, kind, matter.words)
        reply = about(matter, *_reported(turn, matter, found), ticket=ticket_json(found.ticket))
        return reply.then(policy)

    return Write(report, final=True)


def received(turn: Turn, matter: Matter, has_it: bool) -> Outcome:
    if has_it:
        return about(matter, turn.say("logistics.glad"))
    return problem(turn, replace(matter, topic=Topic.PARCEL_MISDELIVERED))


SUBJECTS = {
    Topic.PARCEL_WHERE: Subject(where, first_of(SHIPPED, UNSENT, DELIVERED), reads=True),
    Topic.PARCEL_LOST: Subject(problem, first_of(SHIPPED, DELIVERED, UNSENT)),
    Topic.PARCEL_STALLED: Subject(problem, first_of(SHIPPED, UNSENT, DELIVERED)),
    Topic.PARCEL_DAMAGED: Subject(problem, first_of(DELIVERED, SHIPPED, UNSENT)),
    Topic.PARCEL_MISDELIVERED: Subject(problem, first_of(DELIVERED, SHIPPED, UNSENT)),
    Topic.PRODUCT_FAULT: Subject(problem, first_of(DELIVERED, SHIPPED, UNSENT)),
}
