"""Tells open inboxes and calls what has been committed. A lost message costs only delay: the database has it all."""

import logging
from typing import Any
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction
from redis import RedisError

log = logging.getLogger(__name__)


def _send(message: dict[str, Any], *groups: str) -> None:
    async def to_groups() -> None:
        for group in groups:
            await get_channel_layer().group_send(group, message)

    def send() -> None:
        try:
            async_to_sync(to_groups)()
        except (RedisError, OSError):
            log.warning("Redis is out of reach; %s was not sent", message["type"])

    transaction.on_commit(send)


def nudge_inboxes(merchant_id: int) -> None:
    _send({"type": "inbox.changed"}, f"inbox.{merchant_id}", "inbox.all")


def tell_shopper(conversation_id: UUID, event: dict[str, Any]) -> None:
    _send({"type": "staff.event", "event": event}, f"conversation.{conversation_id}")
