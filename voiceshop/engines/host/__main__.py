"""Starts the engine process."""

import os

# Before NumPy loads: its BLAS threads would spin on the cores that the models need.
os.environ["OPENBLAS_NUM_THREADS"] = "1"

import argparse
import asyncio
import logging
import sys
import threading

from filelock import FileLock, Timeout

from voiceshop.core.errors import ShopError
from voiceshop.core.home import make_private, socket_dir
from voiceshop.engines.host.server import serve
from voiceshop.engines.host.service import Service
from voiceshop.engines.prepare import prepare_models


def _exit_with_input() -> None:
    while os.read(0, 1024):
        pass
    os._exit(0)


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve local recognition and synthesis on a private socket.")
    parser.add_argument("--until-input-ends", action="store_true", help="stop when whoever started this is gone")
    if parser.parse_args().until_input_ends:
        threading.Thread(target=_exit_with_input, daemon=True).start()
    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    try:
        with FileLock(make_private(socket_dir()) / "engines.lock", timeout=5):
            prepare_models()
            asyncio.run(serve(Service()))
    except Timeout:
        sys.exit("The speech engine is already running for this VOICESHOP_HOME.")
    except ShopError as error:
        sys.exit(error.message)


if __name__ == "__main__":
    main()
