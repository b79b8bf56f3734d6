"""Makes the statements of a turn cheap: PostgreSQL plans each once, and those of every turn skip the ORM's compiler.

Hand-written SQL bypasses the merchant scope, so it has to name its merchant.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from itertools import islice
from typing import Any, Generic, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections, models
from django.db.backends.postgresql.base import ServerBindingCursor  # type: ignore[attr-defined]

M = TypeVar("M", bound=models.Model)

KEPT_PLANS = 300  # per connection


@contextmanager
def prepared() -> Iterator[None]:
    """Statements that recur in such blocks are prepared.

    It is not the default, because bulk writes can pass the 65,535 parameters that a prepared statement may have.
    """
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    driver = database.connection
    usual, driver.cursor_factory, driver.prepared_max = driver.cursor_factory, ServerBindingCursor, KEPT_PLANS
    try:
        yield
    finally:
        driver.cursor_factory = usual


class Columns(Generic[M]):
    """All of a model's columns: as text for a SELECT, and the way from their values to an instance."""

    def __init__(self, model: type[M], alias: str) -> None:
        fields = model._meta.concrete_fields
        self._model, self._names = model, [field.attname for field in fields]
        self._text = ", ".join(f'{alias}."{field.column}"' for field in fields)
        self._converters = [(at, f.from_db_value) for at, f in enumerate(fields) if hasattr(f, "from_db_value")]

    def __str__(self) -> str:
        return self._text

    def read(self, row: Iterator[Any]) -> M:
        """Takes its own values from the row, and leaves the rest."""
        values = list(islice(row, len(self._names)))
        for at, convert in self._converters:
            values[at] = convert(values[at], None, None)
        return self._model.from_db(DEFAULT_DB_ALIAS, self._names, values)


@cache
def _inserted(model: type[models.Model]) -> Sequence[Any]:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


def insert(*instances: models.Model) -> None:
    """`bulk_create` for a few rows of one model whose key the database generates."""
    if not instances:
        return
    database, model = connections[DEFAULT_DB_ALIAS], type(instances[0])
    fields = _inserted(model)
    columns, row = ", ".join(f'"{field.column}"' for field in fields), f"({', '.join(['%s'] * len(fields))})"
    values = [field.get_db_prep_save(field.pre_save(each, True), database) for each in instances for field in fields]
    with database.cursor() as cursor:
        rows = ", ".join([row] * len(instances))
        cursor.execute(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES {rows} RETURNING id", values)
        for instance, (key,) in zip(instances, cursor.fetchall(), strict=True):
            instance.pk, instance._state.adding, instance._state.db = key, False, DEFAULT_DB_ALIAS
