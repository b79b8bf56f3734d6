"""Opens ONNX Runtime sessions with the options that all local models share."""

import os
import threading
from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from voiceshop.core.cores import core_count

Floats = NDArray[np.float32]


def thread_count() -> int:
    """Threads for one speech model; past eight, graphs this small gain nothing."""
    return int(os.environ.get("VOICESHOP_ENGINE_THREADS") or min(core_count(), 8))


@cache
def _has_vnni() -> bool:
    cpu = Path("/proc/cpuinfo")
    return cpu.exists() and "_vnni" in cpu.read_text()


@cache
def _share_memory() -> None:
    """One pool of working memory for all sessions, instead of each keeping its own peak."""
    place = onnxruntime.OrtMemoryInfo(
        "Cpu", onnxruntime.OrtAllocatorType.ORT_ARENA_ALLOCATOR, 0, onnxruntime.OrtMemType.DEFAULT
    )
    onnxruntime.create_and_register_allocator(place, onnxruntime.OrtArenaCfg(0, -1, -1, -1))


def open_session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4  # Failures are raised; a run that is stopped on purpose would be logged as one.
    options.enable_mem_pattern = False  # Shapes differ from run to run.
    # Without VNNI, signed 8-bit weights overflow x86's 16-bit sums. Unsigned ones do not, but run at half the speed.
    options.add_session_config_entry("session.x64quantprecision", "0" if _has_vnni() else "1")
    # Idle workers must not spin on a core that the web process is about to need.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    _share_memory()
    options.add_session_config_entry("session.use_env_allocators", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Table:
    """An embedding table, memory-mapped so that processes share it and load only the rows they use."""

    def __init__(self, folder: Path) -> None:
        self._rows = np.asarray(np.load(folder / "table.npy", mmap_mode="r"))

    def __getitem__(self, ids: list[int]) -> Floats:
        rows: Floats = self._rows[ids].astype(np.float32)
        return rows


class Stopped(Exception):
    """The work was cancelled from another thread."""


class Run:
    """One job's use of sessions. Another thread can pause or cancel it between any two operators."""

    def __init__(self) -> None:
        self._changed = threading.Condition()
        self._options = onnxruntime.RunOptions()
        self._paused = self._cancelled = False

    def pause(self) -> None:
        """The session call under way is abandoned, and made again after `resume`; earlier ones are kept."""
        with self._changed:
            self._paused = self._options.terminate = True

    def resume(self) -> None:
        with self._changed:
            self._paused = False
            self._changed.notify_all()

    def cancel(self) -> None:
        with self._changed:
            self._cancelled = self._options.terminate = True
            self._changed.notify_all()

    def wait(self) -> onnxruntime.RunOptions:
        """Return once the job may go on."""
        with self._changed:
            self._changed.wait_for(lambda: self._cancelled or not self._paused)
            if self._cancelled:
                raise Stopped
            if self._options.terminate:
                # New options, since a call on another thread has yet to see that the old ones were stopped.
                self._options = onnxruntime.RunOptions()
            return self._options

    def __call__(self, session: onnxruntime.InferenceSession, inputs: Mapping[str, object]) -> list[Floats]:
        while True:
            options = self.wait()
            try:
                return list(session.run(None, inputs, options))
            except Exception:  # ONNX Runtime's errors share no narrower base.
                if not options.terminate:
                    raise
