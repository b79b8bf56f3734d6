"""Opens ONNX Runtime sessions with the options that all local models share."""

import os
from pathlib import Path

import numpy as np
import onnxruntime
from numpy.typing import NDArray

Floats = NDArray[np.float32]


def thread_count() -> int:
    """Threads for one speech model; past eight, graphs this small gain nothing."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(os.environ.get("VOICESHOP_ENGINE_THREADS") or min(cores, 8))


def open_session(path: Path, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 4  # Failures are raised; a run that is stopped on purpose would be logged as one.
    options.enable_mem_pattern = False  # Shapes differ from run to run.
    # Without VNNI, signed 8-bit weights overflow the 16-bit sums; this switches to unsigned ones on such CPUs.
    options.add_session_config_entry("session.x64quantprecision", "1")
    # Idle workers must not spin on a core that the web process is about to need.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])


class Table:
    """An embedding table, memory-mapped so that processes share it and load only the rows they use."""

    def __init__(self, folder: Path) -> None:
        self._rows = np.asarray(np.load(folder / "table.npy", mmap_mode="r"))

    def __getitem__(self, ids: list[int]) -> Floats:
        rows: Floats = self._rows[ids].astype(np.float32)
        return rows
