"""Brings the staff's events for a conversation to its call, whichever process holds it."""

import asyncio
import contextlib
import logging
from collections.abc import Callable
from uuid import UUID

from channels.layers import get_channel_layer
from redis import RedisError

from sessions_app import events
from sessions_app.voice.concurrency import unless

log = logging.getLogger(__name__)

REJOIN_SECONDS = 15  # a restarted Redis has forgotten its groups
RETRY_SECONDS = 2


async def follow(conversation_id: UUID, deliver: Callable[[events.Event], None]) -> None:
    """Runs until it is cancelled. While Redis is down the call goes on without it."""
    layer, group = get_channel_layer(), f"conversation.{conversation_id}"
    channel = await layer.new_channel()

    async def stay_joined() -> None:
        while True:
            try:
                await layer.group_add(group, channel)
                await asyncio.sleep(REJOIN_SECONDS)
            except (RedisError, OSError):
                await asyncio.sleep(RETRY_SECONDS)

    async def receive() -> None:
        while True:
            try:
                message = await layer.receive(channel)
            except (RedisError, OSError):
                log.info("Redis is out of reach; staff events are delayed")
                await asyncio.sleep(RETRY_SECONDS)
                continue
            if message.get("type") == "staff.event":
                deliver(message["event"])

    try:
        await unless(stay_joined(), receive())
    finally:
        with contextlib.suppress(RedisError, OSError):
            await layer.group_discard(group, channel)
