"""Where PostgreSQL and Redis are: outside servers if the environment names them, else embedded ones."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from urllib.parse import quote, urlsplit

from voiceshop.core.errors import Invalid
from voiceshop.runtime.keeper import Lease
from voiceshop.runtime.servers import NAME, POSTGRES, SERVERS, VALKEY, Server, postgres_socket_dir, valkey_socket


def _outside(server: Server, *schemes: str) -> str:
    url = os.environ.get(server.variable, "")
    try:
        valid = url.startswith(schemes) and urlsplit(url).port != 0
    except ValueError:
        valid = False
    if url and not valid:
        raise Invalid(
            "bad_url",
            f"{server.variable} is malformed. Write it as {schemes[0]}USER:PASSWORD@HOST:PORT/DATABASE, "
            "and percent-encode any punctuation in the password.",
        )
    return url


def database_url() -> str:
    host = quote(str(postgres_socket_dir()), safe="")
    return _outside(POSTGRES, "postgresql://", "postgres://") or f"postgresql://{NAME}@{host}:5432/{NAME}"


def redis_url() -> str:
    return _outside(VALKEY, "redis://", "rediss://", "unix://") or f"unix://{valkey_socket()}"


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
