"""Writes transformer layers as ONNX nodes with 8-bit weights."""

import json
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401 - teaches NumPy the bfloat16 that some checkpoints use
import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import helper, numpy_helper
from safetensors import SafetensorError
from safetensors.numpy import load_file

from voiceshop.engines.convert import checkpoints
from voiceshop.engines.inference import Floats

Weights = dict[str, Floats]
FUSED = "com.microsoft"


def read_json(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def read_weights(folder: Path, *prefixes: str) -> Weights:
    """All tensors of a checkpoint, with the names of wrapping classes taken off."""
    weights = {}
    files = sorted(folder.glob("model*.safetensors")) or sorted(folder.glob("pytorch_model.bin"))
    if not files:
        raise ValueError("it has no model.safetensors or pytorch_model.bin")
    for file in files:
        try:
            tensors = checkpoints.load(file) if file.suffix == ".bin" else load_file(file)
        except SafetensorError as error:
            raise ValueError(f"{file.name} is damaged") from error
        for name, tensor in tensors.items():
            for prefix in prefixes:
                name = name.removeprefix(prefix)
            weights[name] = tensor.astype(np.float32, copy=False)
    return weights


def quantize(weight: Floats) -> tuple[NDArray[np.int8], Floats]:
    """Symmetric 8-bit values, and a scale for each slice along the last axis."""
    scale = np.maximum(np.abs(weight).max(axis=-1), 1e-12) / np.float32(127)
    return np.rint(weight / scale[..., None]).astype(np.int8), scale


class Graph:
    """Each method adds nodes and returns the name of their result. Arrays given as inputs become constants."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[onnx.TensorProto] = []
        self.inputs: list[onnx.ValueInfoProto] = []
        self.outputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, *shape: int | str, kind: int = onnx.TensorProto.FLOAT) -> str:
        self.inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def output(self, name: str, value: str) -> None:
        self.nodes.append(helper.make_node("Identity", [value], [name]))
        self.outputs.append(helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None))

    def ops(self, kind: str, count: int, *inputs: str | NDArray[Any], **attributes: Any) -> list[str]:
        names = [value if isinstance(value, str) else self._constant(value) for value in inputs]
        results = [f"{kind}.{len(self.nodes)}.{index}" for index in range(count)]
        self.nodes.append(helper.make_node(kind, names, results, name=results[0], **attributes))
        return results

    def op(self, kind: str, *inputs: str | NDArray[Any], **attributes: Any) -> str:
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def norm(self, value: str, name: str, epsilon: float = 1e-5) -> str:
        scale, bias = self.weights[f"{name}.weight"], self.weights[f"{name}.bias"]
        return self.op("LayerNormalization", value, scale, bias, epsilon=epsilon)

    def stacked(self, *names: str) -> tuple[Floats, Floats]:
        """Weight and bias of the named layers side by side, so that one product computes them all."""
        weights = [self.weights[f"{name}.weight"] for name in names]
        biases = [
            self.weights.get(f"{name}.bias", np.zeros(len(weight), np.float32))
            for name, weight in zip(names, weights, strict=True)
        ]
        return np.concatenate(weights), np.concatenate(biases)

    def dense(self, value: str, weight: Floats, bias: Floats) -> str:
        """A linear layer whose input is quantised with one scale: the fastest for many rows."""
        values, scale = quantize(weight)
        return self.op("DynamicQuantizeMatMul", value, values.T, scale, "", bias, domain=FUSED)

    def rowwise(self, value: str, weight: Floats, bias: Floats) -> str:
        """Like `dense`, but each row is scaled first, so that a few huge rows do not flatten the others."""
        last = np.array([-1])
        spread = self.op("Sub", self.op("ReduceMax", value, last), self.op("ReduceMin", value, last))
        spread = self.op("Add", spread, np.array(1e-9, np.float32))
        product = self.dense(self.op("Div", value, spread), weight, np.zeros_like(bias))
        return self.op("Add", self.op("Mul", product, spread), bias)

    def blockwise(self, value: str, weight: Floats, bias: Floats, block: int = 128) -> str:
        """A linear layer with a scale per block of each row: the most exact, and the fastest for a few rows."""
        rows, columns = weight.shape
        values, scale = quantize(weight.reshape(rows, columns // block, block))
        unsigned = (values.astype(np.int16) + 128).astype(np.uint8)
        options = {"K": columns, "N": rows, "bits": 8, "block_size": block, "accuracy_level": 4}
        return self.op("MatMulNBits", value, unsigned, scale, "", "", bias, domain=FUSED, **options)

    def convolve(self, value: str, weight: Floats, bias: Floats, dilation: int = 1) -> str:
        """A convolution over (time, channel) rows as one integer product, several times faster than ConvInteger.

        `weight` is (out, in, taps), and the input is padded with zeros so that an odd kernel keeps its length.
        """
        outputs, channels, taps = weight.shape
        reach = dilation * (taps // 2)
        rows, step, zero = self.ops("DynamicQuantizeLinear", 3, value)
        if taps > 1:
            rows = self.op("Pad", rows, np.array([reach, 0, reach, 0]), zero)
            length = self.op("Squeeze", self.op("Shape", rows, end=1))
            starts = self.op("Range", np.array(0), self.op("Sub", length, np.array(dilation * (taps - 1))), np.array(1))
            under_kernel = self.op("Add", self.op("Unsqueeze", starts, np.array([1])), np.arange(taps) * dilation)
            rows = self.op("Reshape", self.op("Gather", rows, under_kernel), np.array([-1, taps * channels]))
        values, scale = quantize(weight.transpose(0, 2, 1).reshape(outputs, -1))
        return self.op("MatMulIntegerToFloat", rows, values.T, step, scale, zero, "", bias, domain=FUSED)

    def attend(self, query: str, key: str, value: str, heads: int, bias: str = "") -> str:
        return self.op("MultiHeadAttention", query, key, value, "", "", bias, num_heads=heads, domain=FUSED)

    def save(self, path: Path) -> None:
        graph = helper.make_graph(self.nodes, path.stem, self.inputs, self.outputs, self.constants)
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(FUSED, 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=10)
        # Weights in a file of their own load faster and have no 2 GB limit.
        onnx.save(model, path, save_as_external_data=True, location=f"{path.stem}.weights")

    def _constant(self, array: NDArray[Any]) -> str:
        name = f"constant.{len(self.constants)}"
        self.constants.append(numpy_helper.from_array(np.array(array, order="C"), name))
        return name
