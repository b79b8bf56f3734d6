"""Starts conversations, finds a caller's own, and moves them on."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from catalog import sql
from sessions_app.models import Conversation
from voiceshop.accounts import audit, tokens
from voiceshop.core import metrics, statements
from voiceshop.core.errors import NotFound
from voiceshop.models import Customer, Merchant

_CONVERSATION, _MERCHANT = statements.Columns(Conversation, "c"), statements.Columns(Merchant, "m")
_CUSTOMER = statements.Columns(Customer, "u")
# Owners are checked after the look-up by id, or a plan made while the table was small would scan all of a shop's.
_THIS = "c.id = %(id)s AND c.merchant_id + 0 = %(merchant)s"
_LOAD = f"""SELECT {_CONVERSATION}, {_MERCHANT}, {_CUSTOMER} FROM sessions_app_conversation c
    JOIN voiceshop_merchant m ON m.id = c.merchant_id JOIN voiceshop_customer u ON u.id = c.customer_id
    WHERE {_THIS} AND c.customer_id = %(customer)s"""
_LOCK = f"SELECT version FROM sessions_app_conversation c WHERE {_THIS} FOR NO KEY UPDATE"
_ADVANCE = f"""UPDATE sessions_app_conversation c SET state = %(state)s, turn_count = %(turns)s, version = version + 1,
    active_at = %(now)s, ended_at = NULL, converted = converted OR %(bought)s
    WHERE {_THIS} AND version = %(version)s RETURNING version"""


def start(customer: Customer) -> Conversation:
    metrics.CONVERSATIONS.inc()
    return Conversation.objects.create(merchant=customer.merchant, customer=customer)


def load(claims: tokens.Claims, conversation_id: UUID) -> Conversation:
    """The conversation with its merchant and customer, in one query that also checks the token."""
    with statements.prepared():
        found = sql.rows(_LOAD, {"id": conversation_id, "merchant": claims.merchant_id, "customer": claims.customer_id})
    if not found:
        tokens.customer_of(claims)
        raise NotFound("no_session", "There is no such session.")
    row = iter(found[0])
    conversation = _CONVERSATION.read(row)
    conversation.merchant, conversation.customer = _MERCHANT.read(row), _CUSTOMER.read(row)
    claims.check(conversation.customer)
    if not conversation.merchant.active or claims.expires_at < timezone.now():
        raise tokens.bad_token()
    conversation.customer.merchant = conversation.merchant
    return conversation


def lock(conversation: Conversation) -> int | None:
    """Keeps other turns out until the transaction ends. Gives the stored version, or None if the row is gone."""
    found = sql.rows(_LOCK, {"id": conversation.pk, "merchant": conversation.merchant_id})
    return found[0][0] if found else None


def advance(conversation: Conversation, state: dict[str, Any], turns: int, *, bought: bool) -> bool:
    """Stores what a turn leaves, unless the conversation has changed since it was read. Tells whether it did."""
    read = {"id": conversation.pk, "merchant": conversation.merchant_id, "version": conversation.version}
    sealed = Conversation._meta.get_field("state").get_prep_value(state)
    return bool(sql.rows(_ADVANCE, {**read, "state": sealed, "turns": turns, "now": timezone.now(), "bought": bought}))


@transaction.atomic
def merge_guest(guest: Customer, account: Customer) -> None:
    """Gives everything that a guest had to the account that they signed in to."""
    if not guest.is_guest or account.is_guest or guest.merchant_id != account.merchant_id:
        return
    if not Customer.objects.select_for_update().filter(pk=guest.pk):
        return
    for relation in Customer._meta.get_fields(include_hidden=True):
        if relation.one_to_many and relation.related_model:
            name = relation.remote_field.name  # type: ignore[union-attr]
            relation.related_model._base_manager.filter(**{name: guest}).update(**{name: account})  # type: ignore[union-attr]
    account.address = account.address or guest.address
    account.memory_enabled = account.memory_enabled and guest.memory_enabled
    account.save(update_fields=["address", "memory_enabled"])
    audit.record(account.merchant_id, account, "customer.merged", str(guest))
    guest.delete()
