"""Loopback stand-ins for DashScope and OpenAI-compatible servers: their wire protocols and documented limits.

`with serving() as provider:` runs one on a thread, and `python -m tests.stand_ins` as a process.
"""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from aiohttp import web

from tests.stand_ins import chat, realtime, rest, tasks
from tests.stand_ins.provider import Provider


async def listen(provider: Provider, port: int = 0) -> web.AppRunner:
    app = web.Application(client_max_size=25 << 20)
    provider_routes = {
        "/api-ws/v1/inference": tasks.serve,
        "/api-ws/v1/realtime": realtime.serve,
        "/api/v1/services/embeddings/text-embedding/text-embedding": rest.native_embeddings,
        "/compatible-mode/v1/chat/completions": chat.complete,
        "/v1/chat/completions": chat.complete,
        "/v1/embeddings": rest.embeddings,
        "/v1/audio/transcriptions": rest.transcribe,
        "/v1/audio/speech": rest.speak,
    }
    for path, handler in provider_routes.items():
        app.router.add_route("GET" if "-ws" in path else "POST", path, provider.handling(handler))
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.05, access_log=None)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", port, backlog=1024).start()
    provider.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
    return runner


@contextmanager
def serving(provider: Provider | None = None) -> Iterator[Provider]:
    provider, loop = provider or Provider(), asyncio.new_event_loop()
    thread = threading.Thread(target=loop.run_forever, daemon=True)
    thread.start()
    runner = asyncio.run_coroutine_threadsafe(listen(provider), loop).result()
    try:
        yield provider
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
