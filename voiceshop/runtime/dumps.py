"""Streams the database to and from plain SQL, which any later PostgreSQL can read."""

import contextlib
import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from typing import IO

from psycopg.conninfo import conninfo_to_dict, make_conninfo

from voiceshop.core.errors import Unavailable
from voiceshop.runtime import stores
from voiceshop.runtime.programs import program

# pg_dump 18 writes this setting, which servers before 17 do not know.
TOO_NEW = b"SET transaction_timeout = 0;\n"


@contextlib.contextmanager
def _client(name: str, *arguments: str) -> Iterator[tuple[IO[bytes], IO[bytes]]]:
    """The input and output of a PostgreSQL client program, which has to succeed."""
    address = {key: str(value) for key, value in conninfo_to_dict(stores.database_url()).items()}
    # Other users of the machine can read a command line.
    secret = {"PGPASSWORD": address.pop("password")} if "password" in address else {}
    command = [program(name), "--no-password", "--dbname", make_conninfo("", **address), *arguments]
    pipe = subprocess.PIPE
    with tempfile.TemporaryFile() as complaints:
        process = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=complaints, env=os.environ | secret)
        assert process.stdin and process.stdout
        with contextlib.suppress(BrokenPipeError), process:
            yield process.stdin, process.stdout
        if process.wait():
            complaints.seek(0)
            cause = complaints.readline().decode(errors="replace").strip()
            raise Unavailable("dump_failed", f"{name} failed ({cause}). The database is unchanged.")


def dump(target: IO[bytes]) -> None:
    """Write one consistent snapshot, while the shop goes on selling."""
    with _client("pg_dump", "--no-owner", "--no-privileges", "--no-comments", "--no-tablespaces") as (_, sql):
        shutil.copyfileobj(sql, target)


def load(source: IO[bytes], *, wipe: bool) -> None:
    """All or nothing: COMMIT is sent only after the last line has been read."""
    with _client("psql", "--no-psqlrc", "--quiet", "--set=ON_ERROR_STOP=1", f"--output={os.devnull}") as (sql, _):
        sql.write(b"SET client_min_messages = error;\nBEGIN;\n")
        if wipe:
            sql.write(b"DROP SCHEMA public CASCADE;\nCREATE SCHEMA public;\n")
        sql.writelines(line for line in source if line != TOO_NEW)
        sql.write(b"\nCOMMIT;\nANALYZE;\n")
