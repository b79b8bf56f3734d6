"""Runs queries from async code on a bounded pool of threads, so that one slow query stalls nobody else."""

import asyncio
import contextvars
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections

P = ParamSpec("P")
R = TypeVar("R")


@cache
def _threads() -> ThreadPoolExecutor:
    # Fewer than the pool's connections, which HTTP views share.
    return ThreadPoolExecutor(max(2, settings.DATABASE_POOL // 2), thread_name_prefix="query")


async def in_thread(function: Callable[P, R], *args: P.args, **kwargs: P.kwargs) -> R:
    """The function sees the caller's merchant scope. Once started, cancelling does not stop it."""

    def call() -> R:
        try:
            return function(*args, **kwargs)
        finally:
            close_old_connections()

    return await asyncio.get_running_loop().run_in_executor(_threads(), contextvars.copy_context().run, call)
