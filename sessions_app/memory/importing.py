"""Saves past conversations, and distils them as it would live ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from sessions_app.memory import distilling
from sessions_app.memory.transcripts import Message
from sessions_app.models import Conversation, TurnRecord
from voiceshop.accounts import audit
from voiceshop.accounts.customers import customers_by_id
from voiceshop.models import Customer, Merchant
from voiceshop.models.fields import fingerprint


@dataclass
class Report:
    conversations: int = 0
    messages: int = 0
    known: int = 0  # imported before
    expired: int = 0  # older than the retention period, so the patrol will delete them


def conversation_id(customer: Customer, name: str, messages: Sequence[Message]) -> UUID:
    return UUID(fingerprint(f"conversation:{customer.pk}:{name or messages[0].text}")[:32])


def _turns(conversation: Conversation, messages: Sequence[Message]) -> list[TurnRecord]:
    """Each message of the shopper's opens a turn, and the shop's messages after it are the reply."""
    turns: list[TurnRecord] = []
    at = conversation.started_at
    for message in messages:
        at = message.at or at
        if message.from_shopper or not turns:
            number = len(turns) + 1
            turns.append(
                TurnRecord(
                    merchant_id=conversation.merchant_id,
                    conversation=conversation,
                    number=number,
                    at=at + timedelta(microseconds=number),  # of two facts with one time, the later must win
                    channel=distilling.IMPORTED,
                    text=message.text if message.from_shopper else "",
                )
            )
        if not message.from_shopper:
            turns[-1].reply = f"{turns[-1].reply} {message.text}".strip()
    return turns


@transaction.atomic
def _save(customer: Customer, pk: UUID, messages: Sequence[Message]) -> Conversation:
    started = min((message.at for message in messages if message.at), default=timezone.now())
    conversation = Conversation(pk=pk, merchant_id=customer.merchant_id, customer=customer, started_at=started)
    turns = _turns(conversation, messages)
    conversation.turn_count = len(turns)
    conversation.active_at = conversation.ended_at = max(turn.at for turn in turns)
    conversation.save(force_insert=True)
    TurnRecord.objects.bulk_create(turns)
    distilling.distil(pk, with_agent=False)
    return conversation


def import_conversations(
    merchant: Merchant, conversations: Mapping[tuple[str, str], Sequence[Message]], actor: audit.Actor
) -> Report:
    """Each conversation is saved whole or not at all, and once: a stopped import can simply be run again."""
    customers, report = customers_by_id(merchant, {customer for customer, _ in conversations}), Report()
    cutoff = timezone.now() - timedelta(days=merchant.retention_days)
    for (who, name), messages in conversations.items():
        if not messages:
            continue
        if all(message.at for message in messages):
            messages = sorted(messages, key=lambda message: message.at or cutoff)
        pk = conversation_id(customers[who], name, messages)
        if Conversation.objects.filter(pk=pk).exists():
            report.known += 1
            continue
        report.expired += _save(customers[who], pk, messages).active_at < cutoff
        report.conversations += 1
        report.messages += len(messages)
    audit.record(merchant, actor, "conversations.imported", count=report.conversations)
    return report
