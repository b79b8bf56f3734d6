"""Runs the catalog's own SQL. It bypasses the merchant scope, so every statement names its merchant."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np
from django.db import connection
from numpy.typing import NDArray


def rows(statement: str, values: Mapping[str, Any]) -> list[tuple[Any, ...]]:
    with connection.cursor() as cursor:
        cursor.execute(statement, values)
        return cursor.fetchall() if cursor.description else []


def integers(numbers: Iterable[int]) -> str:
    """An array literal, which is several times quicker to send than a list."""
    return "{" + ",".join(map(str, numbers)) + "}"


def copy(table: str, columns: Mapping[str, str], records: Iterable[Sequence[Any]]) -> None:
    """Appends records to a table; `columns` maps names to PostgreSQL types."""
    statement = f"COPY {table} ({', '.join(columns)}) FROM STDIN (FORMAT BINARY)"
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(statement) as stream:
        stream.set_types(list(columns.values()))
        for record in records:
            stream.write_row(record)


def parsed(jsonb: str | None) -> Any:
    """Django's cursors leave JSON as text."""
    return None if jsonb is None else {} if jsonb == "{}" else json.loads(jsonb)


def vector(values: NDArray[np.float32]) -> str:
    return "[" + ",".join(f"{value:.4f}" for value in values.tolist()) + "]"
