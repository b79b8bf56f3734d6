"""Opens, extends and closes tickets."""

from typing import Any

from django.db import transaction

from orders.aftersales.models import Ticket
from voiceshop.accounts import audit
from voiceshop.accounts.notifying import notify_staff
from voiceshop.models import Customer, Merchant

MAX_NOTE_LENGTH = 20_000


@transaction.atomic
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


@transaction.atomic
def add_note(ticket_id: int, text: str) -> None:
    ticket = Ticket.objects.select_for_update().get(pk=ticket_id)
    ticket.note = f"{ticket.note}\n{text}".strip()[:MAX_NOTE_LENGTH]
    ticket.save(update_fields=["note"])


def close_ticket(ticket: Ticket, actor: audit.Actor) -> None:
    if Ticket.objects.filter(pk=ticket.pk, status=Ticket.Status.OPEN).update(status=Ticket.Status.CLOSED):
        audit.record(ticket.merchant_id, actor, "ticket.closed", ticket.number)


def tell_staff(merchant: Merchant, news: str) -> None:
    notify_staff(merchant, "refund", news)


def ticket_json(ticket: Ticket) -> dict[str, str]:
    return {"number": ticket.number, "kind": str(ticket.kind)}
