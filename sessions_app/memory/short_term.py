"""A conversation's recent turns and a running summary of the rest, kept in Redis and rebuilt from PostgreSQL."""

from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from uuid import UUID

from django.db import transaction
from pydantic import BaseModel, ValidationError
from redis import RedisError

from sessions_app.memory import stories
from sessions_app.models import Conversation, TurnRecord
from voiceshop.core import redis
from voiceshop.core.errors import Unavailable
from voiceshop.core.privacy import without_contacts
from voiceshop.models import Customer, Merchant
from voiceshop.models.fields import decrypt, encrypt

RECENT_TURNS = 6
MAX_TEXT = 400  # characters of either side of a turn
REBUILT_FROM = 200  # turns
LIFETIME = timedelta(hours=1)


class Exchange(BaseModel):
    number: int
    shopper: str
    shop: str  # as far as it was heard
    points: stories.Points


class Context(BaseModel):
    version: int = -1  # the conversation's
    earlier: stories.Points = {}  # of the turns before `turns`
    turns: list[Exchange] = []

    def summary(self, merchant: Merchant) -> str:
        return stories.summary(stories.merged(self.earlier, *(turn.points for turn in self.turns)), [], merchant)


def _key(conversation_id: UUID) -> str:
    return f"context:{conversation_id}"


def _cached(conversation: Conversation) -> Context:
    with suppress(RedisError, ValidationError, Unavailable, ValueError):
        if isinstance(stored := redis.client().get(_key(conversation.pk)), bytes):
            return Context.model_validate_json(decrypt(stored))
    return Context()


def _exchange(record: TurnRecord) -> Exchange:
    heard = record.reply if record.reply_heard is None else record.reply_heard
    shopper, shop = (without_contacts(text[:MAX_TEXT]) for text in (record.text, heard))
    return Exchange(number=record.number, shopper=shopper, shop=shop, points=stories.points_of(record))


def context(conversation: Conversation) -> Context:
    """Holds no private turn. It is brought up to date when read, so a turn that needs no context pays nothing."""
    known = _cached(conversation)
    if known.version == conversation.version:
        return known
    # The last known turn is read again, as it may have been taken back or cut short since.
    settled = known.turns[:-1]
    records = TurnRecord.objects.filter(conversation=conversation, private=False).order_by("-number")
    fresh = records.filter(number__gt=settled[-1].number if settled else 0)[:REBUILT_FROM]
    turns = [*settled, *map(_exchange, reversed(list(fresh)))]
    earlier = stories.merged(known.earlier, *(turn.points for turn in turns[:-RECENT_TURNS]))
    current = Context(version=conversation.version, earlier=earlier, turns=turns[-RECENT_TURNS:])
    with suppress(RedisError):
        redis.client().set(_key(conversation.pk), encrypt(current.model_dump_json()), ex=LIFETIME)
    return current


def drop(conversation_ids: Iterable[UUID]) -> None:
    if keys := [*map(_key, conversation_ids)]:
        with suppress(RedisError):
            redis.client().delete(*keys)


def drop_all(customer: Customer) -> None:
    """Also after the commit, in case a reader rebuilt one from rows that were about to change."""
    ids = list(Conversation.objects.filter(customer=customer).values_list("pk", flat=True))
    drop(ids)
    transaction.on_commit(lambda: drop(ids))
