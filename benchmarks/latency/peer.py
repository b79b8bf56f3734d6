"""Installs and runs Pipecat, outside the project's environment, on the weights that Voiceshop uses."""

import json
import shutil
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator, Mapping
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks import ctranslate_whisper
from benchmarks.latency.clips import script
from benchmarks.latency.phone import Phone, dial
from tests.live import free_port, wait_for
from voiceshop.core.home import cache_home
from voiceshop.core.language import Language
from voiceshop.engines import store
from voiceshop.engines.tts import voices

REQUIREMENTS = ("pipecat-ai[websocket,whisper,piper,kokoro]==1.15.0", "uvicorn")


def environment() -> Path:
    """The Python of an environment in the cache folder, made on first use."""
    python = cache_home() / "pipecat/bin/python"
    uv = [sys.executable, "-m", "uv", "--quiet"]
    if not python.exists():
        subprocess.run([*uv, "venv", "--python", sys.executable, python.parents[1]], check=True)
    subprocess.run([*uv, "pip", "install", "--compile-bytecode", "--python", python, *REQUIREMENTS], check=True)
    return python


def _published_kokoro(source: Path, target: Path) -> None:
    shutil.copy(source / "onnx/model.onnx", target)
    voice = voices.MANDARIN[0]
    np.savez(target / "voices.npz", **{voice: np.load(store.ready(voices.kokoro_model()) / f"{voice}.npy")})


def _voice_folder(language: Language) -> Path:
    if language == "zh":
        return store.ready(replace(voices.kokoro_model(), kind="yardstick-1", build=_published_kokoro))
    voice = voices.local_voices("en")[0]
    ours = store.ready(voices.piper_model(voice))

    def rename(target: Path) -> None:
        shutil.copy(ours / "voice.onnx", target / f"{voice}.onnx")
        shutil.copy(ours / "voice.json", target / f"{voice}.onnx.json")

    return store.publish(store.models_home() / f"yardstick-1--{ours.name}", rename)


def _listens(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def serving(python: Path, options: Mapping[str, str]) -> Iterator[tuple[str, int]]:
    """A server's address and process id."""
    port = free_port()
    # -P keeps this folder's modules off its import path.
    command = [str(python), "-P", str(Path(__file__).with_name("pipecat_server.py")), str(port), json.dumps(options)]
    with subprocess.Popen(command) as server:
        try:
            wait_for(lambda: _listens(port) or server.poll() is not None)
            yield f"ws://127.0.0.1:{port}/", server.pid
        finally:
            server.kill()


@asynccontextmanager
async def pipecat_call(python: Path, language: Language) -> AsyncIterator[Phone]:
    """One call for all trials, because Pipecat loads its models for each connection."""
    options = {
        "language": language,
        "whisper": str(ctranslate_whisper.folder(language)),
        "voices": str(_voice_folder(language)),
        "voice": voices.local_voices(language)[0],
        "answer": script(language)["answer"],
    }
    with serving(python, options) as (url, _):
        async with dial(url) as phone:
            yield phone
