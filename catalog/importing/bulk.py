"""Inserts and updates many rows a statement at a time, without building a model instance for each."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from django.db import connection
from django.db.models import Model

BATCH = 5000


def _batches(rows: Sequence[Mapping[str, Any]], defaults: Mapping[str, Any]) -> Iterator[str]:
    for start in range(0, len(rows), BATCH):
        yield json.dumps([{**defaults, **row} for row in rows[start : start + BATCH]], ensure_ascii=False, default=str)


def insert(model: type[Model], rows: Sequence[Mapping[str, Any]], clash: str = "", /, **common: Any) -> list[int]:
    """The new rows' ids, in order. A field that a row leaves out gets the model's default."""
    fields = [field for field in model._meta.concrete_fields if not field.primary_key]
    defaults = {field.attname: field.get_default() for field in fields} | common
    table, columns = model._meta.db_table, ", ".join(f'"{name}"' for name in defaults)
    statement = f"""INSERT INTO {table} ({columns})
        SELECT {columns} FROM json_populate_recordset(NULL::{table}, %s) {clash} RETURNING id"""
    ids: list[int] = []
    with connection.cursor() as cursor:
        for batch in _batches(rows, defaults):
            cursor.execute(statement, [batch])
            ids.extend(pk for (pk,) in cursor.fetchall())
    return ids


def upsert(instances: Sequence[Model], unique: Sequence[str], changing: Sequence[str]) -> None:
    """`bulk_create` with `update_conflicts`, without compiling each value. The names are of columns."""
    if not instances:
        return
    model = type(instances[0])
    names = [field.attname for field in model._meta.concrete_fields if not field.primary_key]
    changes = ", ".join(f'"{name}" = excluded."{name}"' for name in changing)
    rows = [{name: values[name] for name in names} for values in map(vars, instances)]
    keys = insert(model, rows, f"ON CONFLICT ({', '.join(unique)}) DO UPDATE SET {changes}")
    for instance, key in zip(instances, keys, strict=True):
        instance.pk, instance._state.adding = key, False


def update(model: type[Model], merchant_id: int, changes: Mapping[int, Mapping[str, Any]], **common: Any) -> None:
    """Writes to each row only the fields named for it, so that what others changed meanwhile stays."""
    groups: dict[tuple[str, ...], list[dict[str, Any]]] = defaultdict(list)
    for pk, values in changes.items():
        groups[(*sorted(values), *common)].append({**values, "id": pk})
    table = model._meta.db_table
    with connection.cursor() as cursor:
        for names, rows in groups.items():
            statement = f"""UPDATE {table} t SET {", ".join(f'"{name}" = new."{name}"' for name in names)}
                FROM json_populate_recordset(NULL::{table}, %s) new WHERE t.id = new.id AND t.merchant_id = %s"""
            for batch in _batches(rows, common):
                cursor.execute(statement, [batch, merchant_id])
