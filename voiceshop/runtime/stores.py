"""Where PostgreSQL and Redis are: outside servers if the environment names them, else embedded ones."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import quote

from voiceshop.runtime.keeper import Lease
from voiceshop.runtime.servers import NAME, POSTGRES, SERVERS, VALKEY, Server, postgres_socket_dir, valkey_socket


def database_url() -> str:
    host = quote(str(postgres_socket_dir()), safe="")
    return os.environ.get(POSTGRES.variable) or f"postgresql://{NAME}@{host}:5432/{NAME}"


def redis_url() -> str:
    return os.environ.get(VALKEY.variable) or f"unix://{valkey_socket()}"


def embedded() -> list[Server]:
    return [server for server in SERVERS.values() if not os.environ.get(server.variable)]


@contextmanager
def running() -> Iterator[list[Lease]]:
    """Keep the embedded servers up for the block. They stop when the last process that uses them has left."""
    with ExitStack() as stack:
        leases = [stack.enter_context(Lease(server).held()) for server in embedded()]
        for lease in leases:
            lease.wait_until_ready()
        yield leases
