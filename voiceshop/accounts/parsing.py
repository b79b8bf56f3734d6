"""Reads JSON from callers, refusing what is too large, too deep or not storable as text."""

import json
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal, InvalidOperation
from typing import IO, Any, NoReturn

from rest_framework.negotiation import BaseContentNegotiation
from rest_framework.parsers import BaseParser
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from voiceshop.core.errors import Invalid

MAX_BODY_BYTES = 64 * 1024
MAX_DEPTH = 16
NOT_TEXT = re.compile("[\0\ud800-\udfff]")


class TooLarge(Invalid):
    status = 413


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(name)


def _too_deep() -> Invalid:
    return Invalid("too_deep", f"JSON may be nested at most {MAX_DEPTH} deep.")


def check_json(value: object, depth: int = 0) -> None:
    if depth > MAX_DEPTH:
        raise _too_deep()
    if isinstance(value, str) and NOT_TEXT.search(value):
        raise Invalid("bad_json", "Text may not hold NUL or a lone surrogate.")
    if isinstance(value, dict | list):
        for part in (*value, *value.values()) if isinstance(value, dict) else value:
            check_json(part, depth + 1)


def read_json(raw: bytes | str) -> Any:
    """Numbers with a fraction arrive as Decimal, so that prices stay exact."""
    try:
        value = json.loads(raw, parse_constant=_refuse_constant, parse_float=Decimal)
    except RecursionError as error:
        raise _too_deep() from error
    except (ValueError, InvalidOperation) as error:
        raise Invalid("bad_json", "This is not valid JSON text.") from error
    check_json(value)
    return value


class BoundedJsonParser(BaseParser):
    media_type = "application/json"

    def parse(
        self, stream: IO[Any], media_type: str | None = None, parser_context: Mapping[str, Any] | None = None
    ) -> Any:
        limit = getattr((parser_context or {}).get("view"), "max_body_bytes", MAX_BODY_BYTES)
        raw = stream.read(limit + 1)
        if len(raw) > limit:
            raise TooLarge("too_large", f"The body may have at most {limit} bytes.")
        return read_json(raw)


class AlwaysJson(BaseContentNegotiation):
    """The API speaks JSON whatever the headers say: `curl -d` and SSE clients both name other types."""

    def select_parser(self, request: Request, parsers: Iterable[BaseParser]) -> BaseParser | None:
        return next(iter(parsers), None)

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
