"""`doctor`: tries every store and engine, and says what is wrong."""

import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from voiceshop.core import redis
from voiceshop.core.errors import ShopError, Unavailable
from voiceshop.core.home import data_home, make_private
from voiceshop.core.language import LANGUAGES
from voiceshop.engines import checks, launch, llm
from voiceshop.engines.llm import loop
from voiceshop.engines.usage import Usage
from voiceshop.runtime import database, stores

MIN_FREE_GB = 1


def _disk() -> str:
    free = shutil.disk_usage(make_private(data_home())).free / 2**30
    if free < MIN_FREE_GB:
        raise Unavailable("disk_full", f"Only {free:.1f} GB are free in {data_home()}.")
    return f"{data_home()}, {free:.0f} GB free"


def _database() -> str:
    database.connect().close()
    with connection.cursor() as cursor:
        cursor.execute("SELECT name FROM pg_available_extensions WHERE name IN ('vector', 'pg_trgm')")
        if missing := {"vector", "pg_trgm"} - {name for (name,) in cursor.fetchall()}:
            raise Unavailable("no_extension", f"The server lacks the extension {' and '.join(sorted(missing))}.")
    executor = MigrationExecutor(connection)
    waiting = len(executor.migration_plan(executor.loader.graph.leaf_nodes()))
    return f"{waiting} migrations will run at the next start" if waiting else "up to date"


def _redis() -> str:
    database.check_redis()
    redis.client().set("doctor", 1, ex=1)
    return "takes writes"


def _chat() -> str:
    from sessions_app.agents import running, speaking

    pieces: list[str] = []
    loop.submit(running.warm()).result()
    asking = running.stream("speaking", running.prompt("greeting"), {}, Usage(), speaking.SECONDS, pieces.append)
    loop.submit(asking).result()
    if not "".join(pieces).strip():
        raise Unavailable("no_text", f"{checks.described('llm')} wrote nothing. If it thinks first, turn that off.")
    return checks.described("llm")


def _tool_calls() -> str:
    from sessions_app.agents.intent import topic_of

    return f"took a greeting for “{loop.submit(topic_of(checks.SAMPLES['en'].split(',')[0], Usage())).result()}”"


class Command(BaseCommand):
    help = "Try every configured store and engine, and say what is wrong. Remote engines get one short request each."
    requires_system_checks = ()

    def handle(self, *args: Any, **options: Any) -> None:
        self.problems = 0
        self.attempt("Data folder", _disk)
        with ExitStack() as started:
            if self.attempt("Embedded servers", lambda: started.enter_context(stores.running()), quiet=True):
                started.callback(database.disconnect)
                self.attempt("PostgreSQL", _database)
                self.attempt("Redis", _redis)
            if self.attempt("Providers", checks.settings):
                self.try_engines(started)
        if self.problems:
            raise CommandError(f"{self.problems} of the checks failed.")

    def try_engines(self, started: ExitStack) -> None:
        if llm.is_set() and self.attempt("Language model", _chat):
            self.attempt("Language model, tool calls", _tool_calls)
        if not self.attempt("Local models", checks.models):
            return
        self.attempt("Embeddings", checks.embeddings)
        if self.attempt("Engine process", lambda: started.enter_context(launch.running()), quiet=True):
            for language in LANGUAGES:
                self.attempt(f"Synthesis, {language}", partial(checks.synthesis, language))
                self.attempt(f"Recognition, {language}", partial(checks.recognition, language))

    def attempt(self, name: str, check: Callable[[], object], *, quiet: bool = False) -> bool:
        began = time.monotonic()
        try:
            seen = check()
        except Exception as error:
            cause = error.message if isinstance(error, ShopError) else f"{type(error).__name__}: {error}"
            self.stdout.write(self.style.ERROR(f"FAIL  {name}: {' '.join(cause.split())}"))
            self.problems += 1
            return False
        if not quiet:
            self.stdout.write(f"ok    {name}: {seen} ({(time.monotonic() - began) * 1000:.0f} ms)")
        return True
