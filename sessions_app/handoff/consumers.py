"""The inbox's socket. It marks the operator as online and says when to look again; it carries no data."""

from contextlib import suppress
from typing import Any

from channels.generic.websocket import AsyncWebsocketConsumer
from redis import RedisError

from sessions_app.handoff import presence
from voiceshop.accounts.origins import is_own_origin
from voiceshop.core.blocking import in_thread
from voiceshop.models import User


class InboxConsumer(AsyncWebsocketConsumer):
    group = ""

    async def connect(self) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in self.scope["headers"]}
        self.user: User = self.scope["user"]
        # The session cookie is what signs this socket in, so another site must not be able to open it.
        ours = is_own_origin(headers.get("origin", ""), headers.get("host", ""))
        if not ours or not self.user.is_staff or not self.user.has_perm("handoff.view_handoff"):
            await self.close()
            return
        self.group = f"inbox.{presence.desk(self.user)}"
        await self.receive()
        await self.accept()

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        """Any message is a heartbeat. Joining again repairs the group after Redis has lost it."""
        await self.channel_layer.group_add(self.group, self.channel_name)
        if self.user.has_perm("handoff.change_handoff"):
            await in_thread(presence.arrive, self.user, self.channel_name)

    async def inbox_changed(self, message: dict[str, Any]) -> None:
        await self.send(text_data='{"type": "changed"}')

    async def disconnect(self, code: int) -> None:
        if self.group:
            await in_thread(presence.leave, self.user, self.channel_name)
            with suppress(RedisError):
                await self.channel_layer.group_discard(self.group, self.channel_name)
