"""Answers requests on the engine socket."""

import asyncio
import logging
import signal
from contextlib import closing, suppress
from functools import partial

from voiceshop.core.errors import ShopError
from voiceshop.engines import wire
from voiceshop.engines.host.service import Service

log = logging.getLogger(__name__)


async def serve(service: Service) -> None:
    stop = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stop.set)
    server = await asyncio.start_unix_server(partial(_connection, service), wire.socket_path(), backlog=1024)
    background = asyncio.create_task(service.prerender_forever())
    try:
        await stop.wait()
    finally:
        background.cancel()
        server.close()
        wire.socket_path().unlink(missing_ok=True)


async def _connection(service: Service, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
    with closing(writer), suppress(OSError, ValueError, asyncio.IncompleteReadError, asyncio.CancelledError):
        work = asyncio.create_task(_answer(service, await wire.read(reader), writer))
        try:
            # The client hangs up once it has the answer, or as soon as it no longer wants one.
            await reader.read(1)
        finally:
            work.cancel()


async def _answer(service: Service, request: wire.Message, writer: asyncio.StreamWriter) -> None:
    try:
        answer = wire.pack(*await service.handle(*request))
    except ShopError as error:
        answer = wire.pack({"error": {"code": error.code, "message": error.message}})
    except Exception:
        log.exception("A speech request failed")
        answer = wire.pack({"error": {"code": "engine_failed", "message": "The speech engine failed; see its log."}})
    writer.write(answer)
