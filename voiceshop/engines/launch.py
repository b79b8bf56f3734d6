"""Runs the engine process for the length of a test, benchmark or command."""

import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from voiceshop.core.errors import Unavailable
from voiceshop.engines import client


@contextmanager
def running() -> Iterator[None]:
    """Use the process that is already there, or start one and stop it afterwards."""
    if client.is_ready():
        yield
        return
    command = [sys.executable, "-m", "voiceshop.engines.host", "--until-input-ends"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, cwd=Path(__file__).parents[2]) as process:
        try:
            while not client.is_ready():
                if process.poll() is not None:
                    raise Unavailable("engine_down", "The speech engine could not start; its message is above.")
                time.sleep(0.05)
            yield
        finally:
            process.terminate()
