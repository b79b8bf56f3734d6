"""Log lines as JSON, tagged with the conversation and turn that they belong to."""

import json
import logging
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from datetime import UTC, datetime
from types import MappingProxyType

from voiceshop.core.privacy import mask_numbers

_tags: ContextVar[Mapping[str, object]] = ContextVar("log_tags", default=MappingProxyType({}))
_TOKEN = re.compile(r"eyJ[\w-]+\.[\w-]+\.[\w-]+|vsk_[\w-]+")


@contextmanager
def tagged(**tags: object) -> Iterator[None]:
    previous = _tags.set({**_tags.get(), **tags})
    try:
        yield
    finally:
        _tags.reset(previous)


def scrub(text: str) -> str:
    return mask_numbers(_TOKEN.sub("***", text))


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname,
            "logger": record.name,
            "message": scrub(record.getMessage()),
            **_tags.get(),
        }
        if record.exc_info:
            line["trace"] = scrub(self.formatException(record.exc_info))
        return json.dumps(line, ensure_ascii=False, default=str)
