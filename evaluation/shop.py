"""Reaches an installation in this process through its public interfaces: the HTTP API and the commands."""

import contextvars
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from importlib import import_module
from typing import Any
from unittest import mock

from celery import current_app
from django.core.management import call_command
from django.db import connections, transaction
from django.test import Client, TestCase

from voiceshop.core import redis


@cache
def _tasks() -> Any:
    import_module("voiceshop.celery")
    current_app.loader.import_default_modules()
    return current_app.tasks


def run_task(name: str, args: Any = (), **_: object) -> None:
    with _jobs_at_once():
        _tasks()[name].run(*args)


@contextmanager
def _jobs_at_once() -> Iterator[None]:
    """Does the worker's part: background jobs run as soon as the call that queued them is over."""
    with mock.patch.object(type(current_app._get_current_object()), "send_task", staticmethod(run_task)):  # type: ignore[attr-defined]  # noqa: SIM117
        with TestCase.captureOnCommitCallbacks(execute=True):
            yield


@contextmanager
def leaving_no_trace() -> Iterator[None]:
    with transaction.atomic():
        try:
            yield
        finally:
            transaction.set_rollback(True)
            redis.client().flushdb()


def command(*arguments: object) -> str:
    printed = io.StringIO()
    with _jobs_at_once():
        call_command(*map(str, arguments), stdout=printed, stderr=io.StringIO())
    return printed.getvalue().strip()


@cache
def _client() -> Client:
    return Client(headers={"Host": "127.0.0.1"})


def call(method: str, path: str, token: str = "", body: Any = None) -> tuple[int, Any]:
    """The status and JSON of a call under /api/v1."""
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    extra = {} if method == "GET" else {"content_type": "application/json"}
    shared = connections["default"]

    def send() -> Any:
        connections["default"] = shared
        return getattr(_client(), method.lower())(f"/api/v1{path}", body, headers=headers, **extra)

    with _jobs_at_once():
        response = contextvars.Context().run(send)
    return response.status_code, response.json() if "json" in response.get("Content-Type", "") else None


class Shopper:
    """One conversation. Without a customer's token it is a new guest's."""

    def __init__(self, shop: str, token: str = "") -> None:
        status, self.session = call("POST", "/sessions", token, {"merchant": shop})
        if status >= 400:
            raise LookupError(f"No conversation with {shop}: {self.session}")

    def post(self, path: str, **body: object) -> tuple[int, Any]:
        return call("POST", path, self.session["token"], {"session_id": self.session["session_id"], **body})

    def say(self, text: str) -> dict[str, Any]:
        return dict(self.post("/chat", text=text)[1])
