"""Checks that the stores answer, and brings the database's schema up to date."""

from collections.abc import Iterator
from contextlib import contextmanager

import psycopg
import redis
from django.core.management import call_command
from django.db import connection, connections
from django.db.migrations.executor import MigrationExecutor

from voiceshop.core.errors import Unavailable
from voiceshop.runtime import stores

SCHEMA_LOCK = 0x766F696365  # any number that no other advisory lock uses


def connect() -> psycopg.Connection:
    """A connection outside Django's pool, which hides the cause of a failure behind a long time-out."""
    try:
        return psycopg.connect(stores.database_url(), autocommit=True, connect_timeout=10)
    except psycopg.Error as error:
        # A parsing error quotes the URL, password and all.
        cause = str(error).splitlines()[0] if isinstance(error, psycopg.OperationalError) else "malformed URL"
        raise Unavailable("no_database", f"Cannot reach PostgreSQL ({cause}). Check DATABASE_URL.") from error


def check_redis() -> None:
    try:
        with redis.Redis.from_url(stores.redis_url(), socket_connect_timeout=10) as client:
            client.ping()
    except (redis.RedisError, ValueError) as error:
        raise Unavailable("no_redis", f"Cannot reach Redis ({error}). Check REDIS_URL.") from error


@contextmanager
def schema_lock() -> Iterator[psycopg.Connection]:
    """Exclude other processes, on any machine, from migrating or setting up."""
    with connect() as guard:
        guard.execute("SELECT pg_advisory_lock(%s)", [SCHEMA_LOCK])
        yield guard


def migrate() -> None:
    with schema_lock() as guard:
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            _create_extensions(guard)
            call_command("migrate", interactive=False, verbosity=0)


def _create_extensions(guard: psycopg.Connection) -> None:
    """Ahead of the migrations, for the sake of a message that says what to do."""
    try:
        guard.execute("CREATE EXTENSION IF NOT EXISTS vector; CREATE EXTENSION IF NOT EXISTS pg_trgm")
    except psycopg.Error as error:
        raise Unavailable(
            "no_extension",
            f"PostgreSQL lacks an extension ({error.diag.message_primary}). Install pgvector, and have a superuser "
            "run CREATE EXTENSION vector and CREATE EXTENSION pg_trgm in this database.",
        ) from error


def disconnect() -> None:
    """Close Django's connections and pool, which would otherwise complain when the server stops."""
    connections.close_all()
    connection.close_pool()  # type: ignore[attr-defined]


def is_empty() -> bool:
    with connect() as probe:
        return not probe.execute("SELECT 1 FROM pg_tables WHERE schemaname = 'public' LIMIT 1").fetchone()
