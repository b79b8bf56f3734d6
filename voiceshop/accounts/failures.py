"""Turns any exception into the one error format that callers see."""

import logging
from collections.abc import Iterator
from typing import Any

from django.core.exceptions import SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, JsonResponse
from redis import RedisError
from rest_framework.exceptions import APIException

from voiceshop.core import metrics
from voiceshop.core.errors import Invalid, NotFound, ShopError, Unavailable

log = logging.getLogger(__name__)

STORE_ERRORS = (OperationalError, InterfaceError, RedisError)


def _messages(detail: Any, path: str = "") -> Iterator[str]:
    if isinstance(detail, dict):
        for key, part in detail.items():
            yield from _messages(part, path if key == "non_field_errors" else f"{path}.{key}".lstrip("."))
    elif isinstance(detail, list):
        for index, part in enumerate(detail):
            yield from _messages(part, path if isinstance(part, str) else f"{path}[{index}]")
    else:
        yield f"{path}: {detail}" if path else str(detail)


def explain(error: Exception) -> ShopError:
    """What to tell the caller. An unexpected error is logged, and its text stays here."""
    if isinstance(error, ShopError):
        return error
    if isinstance(error, Http404):
        return NotFound("not_found", "There is nothing at this address.")
    if isinstance(error, SuspiciousOperation):
        return Invalid("bad_request", "The request is malformed or past a limit.")
    if isinstance(error, STORE_ERRORS):
        log.warning("A store is out of reach (%s)", type(error).__name__)
        metrics.ERRORS.labels("store").inc()
        return Unavailable("unavailable", "The shop cannot be reached right now. Please try again in a moment.")
    if isinstance(error, APIException):
        told = ShopError(error.default_code, " ".join(list(_messages(error.detail))[:20]))
        told.status = error.status_code
        return told
    log.error("Unexpected error", exc_info=error)
    metrics.ERRORS.labels("request").inc()
    told = ShopError("server_error", "Something went wrong on our side.")
    told.status = 500
    return told


def error_response(error: Exception) -> JsonResponse:
    told = explain(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "60"}}.get(told.status)
    return JsonResponse({"error": {"code": told.code, "message": told.message}}, status=told.status, headers=headers)


def api_failure(error: Exception, context: object) -> JsonResponse:
    return error_response(error)
