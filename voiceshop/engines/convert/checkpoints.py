"""Reads the tensors of a `pytorch_model.bin` without PyTorch, and without running anything that the file names."""

import pickle
import zipfile
from collections import OrderedDict
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

TYPES = {"FloatStorage": "<f4", "HalfStorage": "<f2", "BFloat16Storage": "bfloat16", "LongStorage": "<i8"}


def _tensor(values: NDArray[Any], offset: int, shape: tuple[int, ...], strides: tuple[int, ...], *_: object) -> Any:
    # The constructor checks that the view lies inside the buffer.
    size = values.itemsize
    return np.ndarray(shape, values.dtype, values.view(np.uint8), offset * size, [step * size for step in strides])


class _Reader(pickle.Unpickler):
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive, self._root = archive, archive.namelist()[0].split("/")[0]
        super().__init__(archive.open(f"{self._root}/data.pkl"))

    def find_class(self, module: str, name: str) -> Any:
        if module == "torch" and name in TYPES:
            return TYPES[name]
        known = {("collections", "OrderedDict"): OrderedDict, ("torch._utils", "_rebuild_tensor_v2"): _tensor}
        if (module, name) not in known:
            raise ValueError(f"its weights hold {module}.{name}, which is not a tensor")
        return known[module, name]

    def persistent_load(self, pid: Any) -> NDArray[Any]:
        _, kind, key, *_ = pid
        if kind not in TYPES.values():
            raise ValueError("its weights are of an unknown type")
        values: NDArray[Any] = np.frombuffer(self._archive.read(f"{self._root}/data/{key}"), kind)
        return values


def load(file: Path) -> dict[str, NDArray[Any]]:
    try:
        with zipfile.ZipFile(file) as archive:
            return {name: np.asarray(tensor) for name, tensor in _Reader(archive).load().items()}
    except (zipfile.BadZipFile, pickle.UnpicklingError, EOFError, TypeError, IndexError, AttributeError) as error:
        raise ValueError(f"{file.name} is damaged, or older than PyTorch 1.6") from error
