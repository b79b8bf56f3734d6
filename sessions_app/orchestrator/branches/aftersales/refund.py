"""Requests a refund of a whole order or a part, and tells how earlier requests stand."""

from collections.abc import Sequence
from dataclasses import replace

from orders import rules
from orders.aftersales import claims, refunds
from orders.aftersales.claims import Claim
from orders.aftersales.models import Refund
from orders.aftersales.tickets import ticket_json
from orders.models import Order, OrderLine, PendingAction, Status
from sessions_app.orchestrator import consenting
from sessions_app.orchestrator.branches.aftersales import describing
from sessions_app.orchestrator.branches.aftersales.matter import (
    NAME,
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
from sessions_app.orchestrator.branches.aftersales.order import cancel
from sessions_app.orchestrator.branches.faq.articles import cite
from sessions_app.orchestrator.reply import Brief, Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.purchases import returns
from sessions_app.understanding.purchases.returns import Wanted
from voiceshop.core.errors import Refused
from voiceshop.core.text import fold

PART = "part"
SPOKEN_REFUNDS = 2


def is_possible(turn: Turn, order: Order) -> bool:
    try:
        claims.claim(order, rules.rules_of(turn.merchant))
    except Refused:
        return False
    return True


def _ask_part(turn: Turn, matter: Matter, lines: Sequence[OrderLine], wanted: Wanted) -> Reply:
    names = [" ".join([describing.name(line), *map(str, line.options.values())]) for line in lines]
    expect = question(matter, PART, data={"quantity": wanted.quantity})
    ask = turn.say("refund.which_part", goods=turn.listed(names[:5], "or"))
    return about(matter, turn.say("refund.part_is_fine"), ask, expect=expect, suggestions=names[:5])


def _read_back(turn: Turn, matter: Matter, claim: Claim) -> Reply:
    lines = {line.pk: line for line in matter.order.lines.all()}
    values = describing.values(turn, matter.order)
    names = [
        turn.say(
            "refund.units" if lines[part["line"]].quantity > 1 else "refund.unit",
            name=describing.name(lines[part["line"]]),
            count=part["quantity"],
        )
        for part in claim.lines
    ]
    left_out = turn.listed([describing.name(line) for line in claim.left_out])
    return about(
        matter,
        turn.say("refund.can_request"),
        turn.say("refund.of_goods" if names else "refund.money_only", **values, parts=describing.listed(turn, names)),
        turn.say("refund.left_out", goods=left_out) if left_out else "",
        turn.say("refund.capped") if claim.capped else "",
    )


def _refusal(turn: Turn, matter: Matter, error: Refused) -> Outcome:
    order = matter.order
    if error.code in ("already_requested", "already_refunded"):
        return progress(turn, matter)
    if error.code == "nothing_paid" and order.status == Status.PLACED:
        return cancel(turn, matter, "refund.cancel_instead")
    reply = refused(turn, matter, error, describing.which(turn, order))
    return reply if order.status == Status.CANCELLED else offering_person(turn, reply)


def propose(turn: Turn, matter: Matter, wanted: Wanted) -> Outcome:
    order, lines = matter.order, list(matter.order.lines.all())
    chosen = wanted.lines or (lines if len(lines) == 1 and wanted.quantity else [])
    units = {line.pk: (wanted.quantity if len(chosen) == 1 else None) or line.quantity for line in chosen}
    try:
        with turn.tool("check_refund"):
            claim = claims.claim(order, rules.rules_of(turn.merchant), units, wanted.amount)
    except Refused as error:
        return _refusal(turn, matter, error)
    one_of_several = wanted.quantity == 1 and len(chosen) > 1
    if len(lines) > 1 and not wanted.amount and (one_of_several or (wanted.partial and not chosen)):
        return _ask_part(turn, matter, chosen or lines, wanted)
    read_back = _read_back(turn, matter, claim if wanted.quantity or wanted.amount else replace(claim, capped=False))
    return Write(lambda: consenting.ask(turn, refunds.proposal(order, claim, matter.words), read_back))


def wanted_in(turn: Turn, order: Order, words: str) -> Wanted:
    return returns.hear(fold(words), turn.language, list(order.lines.all()))


def request(turn: Turn, matter: Matter) -> Outcome:
    if says(turn, "exchange") and not says(turn, "money_back"):
        reply = about(matter, turn.say("refund.exchange"), describing.which(turn, matter.order))
        return offering_person(turn, cite(turn, reply, turn.say("refund.look_up.exchange")))
    return propose(turn, matter, wanted_in(turn, matter.order, matter.words))


def _requested(turn: Turn, action: PendingAction) -> Reply:
    result = action.result
    sentences = [
        turn.say("refund.requested"),
        turn.say("refund.next", amount=turn.money(action.total, action.currency)),
    ]
    if result["ticket"]:
        sentences.append(turn.say("refund.ticket", number=result["ticket"]["number"]))
    return Reply(sentences, order=result["order"], ticket=result["ticket"])


def _standing(turn: Turn, order: Order, refund: Refund) -> list[str]:
    amount, day = (
        turn.money(refund.amount, order.currency),
        describing.day(turn, refund.decided_at or refund.created_at),
    )
    said = turn.say(f"refund.stands.{refund.status}", amount=amount, day=day, order=describing.label(turn, order))
    answer = refund.answer.rstrip(".。") if refund.decided_at else ""
    return [said, turn.say("refund.answer", answer=answer) if answer else ""]


def progress(turn: Turn, matter: Matter) -> Reply:
    order = matter.order
    with turn.tool("refund_status"):
        found = list(order.refunds.select_related("ticket").order_by("-pk")[:SPOKEN_REFUNDS])
    if not found:
        values = {**describing.values(turn, order), "amount": turn.money(order.refunded, order.currency)}
        key = "refund.given" if order.refunded else "refund.none"
        return about(matter, turn.say(f"{key}.lead"), turn.say(f"{key}.detail", **values), aside=True)
    latest = found[0]
    reply = about(
        matter,
        turn.say(f"refund.status.{latest.status}"),
        *(sentence for refund in found for sentence in _standing(turn, order, refund)),
        ticket=ticket_json(latest.ticket) if latest.ticket else None,
        aside=True,
        brief=Brief("refunds", {**describing.facts(order), "refunds": [refunds.shown(refund) for refund in found]}),
    )
    if latest.status == Refund.Status.REJECTED:
        return offering_person(turn, reply)
    return cite(turn, reply, turn.say("refund.look_up.timing")) if matter.topic == Topic.REFUND_STATUS else reply


def _paid_for(order: Order) -> bool:
    return bool(order.refundable) and order.status != Status.CANCELLED


def _with_refunds(orders: Sequence[Order]) -> Sequence[Order]:
    asked = list(Refund.objects.filter(order__in=orders).values_list("order", "status"))
    waiting = [order for order in orders if (order.pk, Refund.Status.REQUESTED) in asked]
    return waiting or [order for order in orders if order.pk in dict(asked) or order.refunded] or orders[:1]


consenting.register(refunds.REQUEST_REFUND, consenting.Ending(NAME, Intent.REFUND, _requested))
SUBJECTS = {
    Topic.REFUND_REQUEST: Subject(request, first_of(_paid_for, status_in(Status.PLACED, Status.SHIPPED))),
    Topic.REFUND_STATUS: Subject(progress, _with_refunds, reads=True),
}
