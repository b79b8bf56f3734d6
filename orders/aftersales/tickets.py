"""Opens, extends and closes tickets."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy as _

from orders.aftersales.models import Refund, Ticket
from orders.aftersales.notices import tell_staff
from voiceshop.accounts import audit
from voiceshop.core.errors import Refused
from voiceshop.core.privacy import mask_numbers
from voiceshop.models import Customer

MAX_NOTE_LENGTH = 20_000


@transaction.atomic(savepoint=False)
def open_ticket(customer: Customer, kind: Ticket.Kind, matter: str, **fields: Any) -> tuple[Ticket, bool]:
    """The one open ticket on this matter, and whether it is new."""
    ticket, new = Ticket.objects.get_or_create(
        merchant_id=customer.merchant_id,
        matter=matter,
        status=Ticket.Status.OPEN,
        defaults={"customer": customer, "kind": kind, **fields},
    )
    if new:
        audit.record(customer.merchant_id, customer, "ticket.opened", ticket.number, kind=kind)
    return ticket, new


@transaction.atomic(savepoint=False)
def add_note(ticket_id: int, text: str) -> None:
    ticket = Ticket.objects.select_for_update().get(pk=ticket_id)
    ticket.note = f"{ticket.note}\n{text}".strip()[:MAX_NOTE_LENGTH]
    ticket.save(update_fields=["note"])


def close_ticket(ticket: Ticket, actor: audit.Actor) -> None:
    if Ticket.objects.filter(pk=ticket.pk, status=Ticket.Status.OPEN).update(status=Ticket.Status.CLOSED):
        audit.record(ticket.merchant_id, actor, "ticket.closed", ticket.number)


def resolve(ticket: Ticket, actor: audit.Actor) -> None:
    """Closes a ticket by hand."""
    if ticket.refunds.filter(status=Refund.Status.REQUESTED).exists():
        raise Refused("refund_waiting", str(_("Approve or reject its refund. That closes the ticket.")))
    close_ticket(ticket, actor)


@transaction.atomic
def report_failure(customer: Customer, conversation_id: UUID, words: str, trace: str) -> Ticket:
    """One ticket for a conversation's failures. It keeps the first trace, and all that the shopper asked for."""
    ticket, new = open_ticket(
        customer,
        Ticket.Kind.HUMAN,
        f"failure:{conversation_id}",
        conversation_id=conversation_id,
        urgent=True,
        trace=mask_numbers(trace)[-MAX_NOTE_LENGTH:],
    )
    add_note(ticket.pk, words)
    if new:
        news = _("The assistant failed to serve a shopper. See ticket %(ticket)s.")
        tell_staff(customer.merchant, ticket, news, ticket=ticket.number)
    return ticket


def ticket_json(ticket: Ticket) -> dict[str, str]:
    return {"number": ticket.number, "kind": str(ticket.kind)}
