"""Calls the engine process. Each request has a connection of its own, and closing it cancels the work."""

import asyncio
import socket
from typing import Any

from voiceshop.core.errors import Unavailable
from voiceshop.engines import wire

RETRY_DELAYS = (0.05, 0.15, 0.3, 0.5)  # Seconds. A turn has a deadline, so a longer outage is reported.
TIMEOUT = 60


async def ask(action: str, fields: dict[str, Any], audio: bytes = b"") -> wire.Message:
    """Every action is safe to repeat, so a request that meets a restart is sent again."""
    request = wire.pack({"action": action, **fields}, audio)
    for delay in RETRY_DELAYS:
        try:
            async with asyncio.timeout(TIMEOUT):
                answer, audio = await _exchange(request)
        except TimeoutError:
            raise Unavailable("engine_busy", "The speech engine is overloaded. Try again shortly.") from None
        except (OSError, asyncio.IncompleteReadError):
            await asyncio.sleep(delay)
            continue
        if error := answer.get("error"):
            raise Unavailable(error["code"], error["message"])
        return answer, audio
    raise Unavailable("engine_down", "The speech engine is not running. Start it with `voiceshop up`.")


async def _exchange(request: bytes) -> wire.Message:
    reader, writer = await asyncio.open_unix_connection(wire.socket_path())
    try:
        writer.write(request)
        return await wire.read(reader)
    finally:
        writer.transport.abort()


def is_ready() -> bool:
    """The process listens only once its models are warm. Never waits."""
    with socket.socket(socket.AF_UNIX) as probe:
        probe.setblocking(False)
        return probe.connect_ex(str(wire.socket_path())) == 0


async def ready() -> bool:
    return is_ready()
