"""Serves /api/v1 without the pages' middleware, and with one visit to a thread that is already there.

Django's own handler starts a thread for each request, and goes to it four times and once more for each middleware.
"""

import asyncio
import contextvars
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from asgiref.sync import sync_to_async
from django.conf import settings
from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler, get_script_prefix
from django.core.handlers.exception import convert_exception_to_response
from django.db import close_old_connections
from django.http import HttpResponseBase
from django.urls import set_script_prefix

from sessions_app.voice.concurrency import unless
from voiceshop.engines import providers

WAITING_THREADS = 64  # far more than cores, since a typed turn waits in its thread for a remote model
# More requests at once only take the interpreter and the processor's caches from each other. One that has had its
# time is waiting for something else, and stops counting.
WORKING, WORKING_SECONDS = 2, 0.035


def _thread_count() -> int:
    """With local engines a rush waits its turn here. More threads would only time out on the database's pool."""
    return WAITING_THREADS if providers.any_remote() else max(2, settings.DATABASE_POOL * 2 // 3)


class ApiHandler(ASGIHandler):
    _threads = ThreadPoolExecutor(_thread_count(), thread_name_prefix="api")

    def __init__(self) -> None:
        super().__init__()
        self._working = asyncio.Semaphore(WORKING)

    def load_middleware(self, is_async: bool = False) -> None:
        self._view_middleware: list[object] = []
        self._template_response_middleware: list[object] = []
        self._exception_middleware: list[object] = []
        self._middleware_chain = convert_exception_to_response(self._get_response)  # type: ignore[attr-defined]

    async def handle(self, scope: dict[str, Any], receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        context = contextvars.copy_context()
        async with self._working:
            responding = asyncio.wrap_future(self._threads.submit(context.run, self._respond, scope, body))
            await asyncio.wait([responding], timeout=WORKING_SECONDS)
        response = await responding
        if not response.streaming:
            await self.send_response(response, send)
            return
        try:
            await unless(receive(), self.send_response(response, send))  # all that can come now is a disconnection
        finally:
            await sync_to_async(response.close)()

    def _respond(self, scope: dict[str, Any], body: IO[bytes]) -> HttpResponseBase:
        with body:
            set_script_prefix(get_script_prefix(scope))
            signals.request_started.send(sender=type(self), scope=scope)
            request, refusal = self.create_request(scope, body)
            response: HttpResponseBase = refusal if request is None else self.get_response(request)  # type: ignore[assignment]
        if response.streaming:
            close_old_connections()
        else:
            response.close()  # also gives the database connection back
        return response
