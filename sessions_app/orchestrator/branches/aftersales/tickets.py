"""Tells how a shopper's ticket stands."""

from orders.aftersales.models import Ticket
from orders.aftersales.tickets import ticket_json
from sessions_app.orchestrator.branches.aftersales import refund
from sessions_app.orchestrator.branches.aftersales.matter import Matter, offering_person
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.purchases import codes

RECENT = 50


def status(turn: Turn) -> Reply:
    """The ticket whose number was said, or else the latest, an open one first."""
    with turn.tool("find_ticket"):
        own = Ticket.objects.filter(customer=turn.customer).select_related("order")
        tickets = list(own.order_by("-status", "-pk")[:RECENT])
    if said := codes.hear(turn.folded, turn.language).said:
        tickets = [
            t for t in tickets if t.number.endswith(said) or (t.order and codes.bare(t.order.number).endswith(said))
        ]
    if not tickets:
        return offering_person(turn, Reply([turn.say("order.ticket.none")], Intent.ORDER))
    ticket = tickets[0]
    if ticket.kind == Ticket.Kind.REFUND and ticket.order:
        return refund.progress(turn, Matter(Topic.REFUND_STATUS, ticket.order, turn.text))
    sentences = [turn.say(f"order.ticket.{ticket.status}"), turn.say("refund.ticket", number=ticket.number)]
    return Reply(sentences, Intent.ORDER, ticket=ticket_json(ticket), aside=True)
