"""Starts conversations and finds a caller's own."""

from uuid import UUID

from django.db import transaction
from django.utils import timezone

from sessions_app.models import Conversation
from voiceshop.accounts import audit, tokens
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import metrics
from voiceshop.core.errors import NotFound
from voiceshop.models import Customer


def start(customer: Customer) -> Conversation:
    metrics.CONVERSATIONS.inc()
    return Conversation.objects.create(merchant=customer.merchant, customer=customer)


def load(claims: tokens.Claims, conversation_id: UUID) -> Conversation:
    """The conversation with its merchant and customer, in one query that also checks the token."""
    with merchant_scope(claims.merchant_id):
        rows = Conversation.objects.select_related("merchant", "customer")
        try:
            conversation = rows.get(pk=conversation_id, customer=claims.customer_id)
        except Conversation.DoesNotExist:
            tokens.customer_of(claims)
            raise NotFound("no_session", "There is no such session.") from None
    claims.check(conversation.customer)
    if not conversation.merchant.active or claims.expires_at < timezone.now():
        raise tokens.bad_token()
    conversation.customer.merchant = conversation.merchant
    return conversation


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
