"""The command line and environment of each process that `up` runs."""

import os
import socket
from pathlib import Path
from typing import Any

from voiceshop.core.home import data_home, make_private
from voiceshop.runtime.supervisor import Service, child_environment, python_module

MESSAGE_BYTES = 1 << 20  # of a WebSocket frame or message: 32 s of microphone audio
BACKGROUND = 10  # niceness: live calls come first
WORKER_THREADS = 4
WEB_NUMBER = "WEB_PROCESS_NUMBER"
# Every thread would otherwise keep a heap of its own, and BLAS would spin a thread per core for tiny matrices.
LEAN = {"MALLOC_ARENA_MAX": "2", "OPENBLAS_NUM_THREADS": "1"}
# Celery's advice is an option that `up` does not have; docs/operations.md gives ours.
ROOT_WARNING = "ignore:You're running the worker with superuser privileges"


def metrics_folder() -> Path:
    """Where the processes leave their Prometheus samples for each other."""
    return data_home() / "metrics"


def _options(**variables: str) -> dict[str, Any]:
    metrics = {"PROMETHEUS_MULTIPROC_DIR": str(make_private(metrics_folder()))}
    return {"env": {**LEAN, **child_environment(), **metrics, **variables}}


def command(name: str) -> Service:
    return Service(name, python_module("voiceshop", name), _options(), grace=2)


def engines() -> Service:
    return Service("engines", python_module("voiceshop.engines.host"), _options(), grace=3)


def web(number: int, listener: socket.socket) -> Service:
    # Verbosity 0 turns off the access log, whose query strings hold what shoppers search for.
    daphne = python_module("voiceshop.runtime.bounded_daphne", f"--fd={listener.fileno()}", "--verbosity=0")
    limits = [f"--websocket-max-{part}-size={MESSAGE_BYTES}" for part in ("frame", "message")]
    options = {**_options(**{WEB_NUMBER: str(number)}), "pass_fds": [listener.fileno()]}
    return Service(f"web {number}", [*daphne, *limits, "voiceshop.asgi:application"], options, grace=5)


def _celery(name: str, *arguments: str) -> Service:
    celery = python_module("celery", "--app", "voiceshop.celery", "--quiet", name, *arguments)
    # Django's checks import every view, and with them libraries that no task needs.
    options = _options(CELERY_SKIP_CHECKS="1", PYTHONWARNINGS=ROOT_WARNING)
    return Service(name, celery, options, niceness=BACKGROUND)


def worker() -> Service:
    # Threads share one copy of the embedding model; forked children would each load their own.
    pool = ["--pool", "threads", "--concurrency", str(WORKER_THREADS)]
    alone = ["--without-gossip", "--without-mingle", "--without-heartbeat"]
    return _celery("worker", *pool, *alone, "--hostname", f"voiceshop-{os.getpid()}@%h")


def beat() -> Service:
    return _celery("beat", "--schedule", str(make_private(data_home() / "beat") / "schedule"))
