"""Reads past conversations from JSON Lines or a table."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from django.utils import timezone

from sessions_app.memory import words
from voiceshop.accounts.customers import MAX_ID_LENGTH
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.core.language import LANGUAGES
from voiceshop.core.tables import CellError, Problem
from voiceshop.models import Merchant

MAX_MESSAGE = 4000  # characters; the rest is cut
MAX_MESSAGES = 2000  # in one conversation

Record = tuple[int, Mapping[str, str] | CellError]


@dataclass(frozen=True)
class Message:
    from_shopper: bool
    text: str
    at: datetime | None


@dataclass
class Transcripts:
    conversations: dict[tuple[str, str], list[Message]] = field(default_factory=dict)  # by customer and conversation
    problems: list[Problem] = field(default_factory=list)


def _names(table: str) -> dict[str, list[str]]:
    files = [words.table(language, table) for language in LANGUAGES]
    return {name: [said for file in files for said in file[name]] for name in files[0]}


def _fields(record: Mapping[str, Any], aliases: Mapping[str, str]) -> dict[str, str]:
    plain = {tables.header_key(name): value for name, value in record.items() if isinstance(value, str | int | float)}
    return {aliases[name]: tables.tidy(str(value)) for name, value in plain.items() if name in aliases}


def _json_lines(data: bytes) -> Iterator[Record]:
    """A line is one message, or a conversation with a list of `messages`."""
    aliases = {tables.header_key(said): name for name, all_ in _names("columns").items() for said in (name, *all_)}
    for number, line in enumerate(data.split(b"\n"), 1):
        try:
            record = json.loads(line) if line.strip() else {"messages": []}
            outer = _fields(record, aliases)
            if "messages" in record:
                outer.setdefault("conversation", str(record.get("id", "")))
            inner = [_fields(message, aliases) for message in record.get("messages", [{}])]
        except (ValueError, AttributeError, TypeError, RecursionError):
            yield number, CellError("It is not a JSON object in UTF-8, with objects as its messages.", number)
        else:
            yield from ((number, outer | message) for message in inner)


def _table_rows(data: bytes) -> Iterator[Record]:
    columns = _names("columns")
    for row in tables.read_table(data, columns, required=["customer", "text"]):
        try:
            yield row.number, {name: row[name] for name in columns}
        except CellError as error:
            yield row.number, error


def read(source: tables.Source, merchant: Merchant) -> Transcripts:
    """A row that cannot be read is reported, and the others are kept."""
    data, found = tables.read_bytes(source).removeprefix(b"\xef\xbb\xbf"), Transcripts()
    if data.lstrip().startswith(b"["):
        raise Invalid("not_json_lines", "The file is one JSON array. Write each conversation on a line of its own.")
    records = list(_json_lines(data) if data.lstrip().startswith(b"{") else _table_rows(data))
    day_first = tables.day_first(cells.get("at", "") for _, cells in records if not isinstance(cells, CellError))
    roles = {said: role == "shopper" for role, names in _names("roles").items() for said in names}
    for number, cells in records:
        try:
            if isinstance(cells, CellError):
                raise cells
            customer, role = cells.get("customer", ""), cells.get("role", "").lower() or "shopper"
            if not 0 < len(customer) <= MAX_ID_LENGTH or not customer.isprintable():
                raise CellError(f"It needs a customer ID of up to {MAX_ID_LENGTH} printable characters.", number)
            if role not in roles:
                raise CellError("The role must be shopper or shop.", number, "role", role)
            if "text" not in cells:
                raise CellError("It has no text.", number)
            at = tables.parse_moment(cells["at"], merchant.zone, day_first) if cells.get("at") else None
            # Without an ID, a customer's messages of one day are one conversation.
            name = cells.get("conversation") or (f"{at.astimezone(merchant.zone):%F}" if at else "")
            messages = found.conversations.setdefault((customer, name), [])
            if len(messages) >= MAX_MESSAGES:
                raise CellError(f"A conversation has at most {MAX_MESSAGES} messages.", number)
            if cells["text"]:
                messages.append(Message(roles[role], cells["text"][:MAX_MESSAGE], at and min(at, timezone.now())))
        except CellError as error:
            found.problems.append(replace(error.problem, row=number))
    return found
