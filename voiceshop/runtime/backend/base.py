"""Django's PostgreSQL backend, with a pool that is whole again as soon as the server is back."""

import select
from typing import Any

import psycopg
from django.db.backends.postgresql import base


def _has_news(connection: Any) -> bool:
    """A server says nothing on an idle connection but goodbye. Looking is far cheaper than asking."""
    watcher = select.poll()
    watcher.register(connection.fileno(), select.POLLIN)
    return bool(watcher.poll(0))


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        connection = super().get_new_connection(conn_params)
        if (pool := self.pool) and _has_news(connection):  # type: ignore[attr-defined]
            try:
                pool.check_connection(connection)
            except psycopg.Error:
                # After a restart all are dead. CONN_HEALTH_CHECKS would find them one by one, with growing pauses.
                pool.putconn(connection)
                pool.check()
                return super().get_new_connection(conn_params)
        return connection
