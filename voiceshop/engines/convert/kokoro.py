"""Cuts Kokoro's published graph into stages with 8-bit weights, which can run side by side and be paused cheaply."""

import json
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
from onnx import helper, numpy_helper

from voiceshop.engines.convert.graph import Graph, read_json
from voiceshop.engines.convert.kokoro_voices import read_voices
from voiceshop.engines.inference import Floats

GENERATOR = "/decoder/decoder/generator"
STYLE = "/decoder/Slice_output_0"
SOUNDS, PITCH, ENERGY = (
    "/encoder/MatMul_1_output_0",
    "/decoder/decoder/Unsqueeze_output_0",
    "/decoder/decoder/Unsqueeze_1_output_0",
)
WORTH_QUANTIZING = 100_000  # Weights.


def convert(source: Path, target: Path, voices: Sequence[str]) -> None:
    for name, data in read_voices(source, voices).items():
        np.save(target / f"{name}.npy", np.frombuffer(data, "<f4").reshape(-1, 1, 256))
    (target / "symbols.json").write_text(json.dumps(read_json(source / "tokenizer.json")["model"]["vocab"]))
    published = _Published(onnx.load(source / "onnx/model.onnx"))
    stages = {
        "prosody": _prosody(published),
        "excitation": _excitation(published),
        "decoder": _decoder(published),
        "upsample": _upsample(published),
        "waveform": _waveform(published),
        **{f"noise.{index}": _noise(published, index) for index in range(2)},
        **{f"block.{index}": _block(published, index) for index in range(6)},
    }
    for name, graph in stages.items():
        graph.save(target / f"{name}.onnx")


class _Published:
    def __init__(self, model: onnx.ModelProto) -> None:
        self.arrays = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
        self._makers = {output: node for node in model.graph.node for output in node.output}

    def layer(self, name: str) -> tuple[Floats, Floats]:
        """Weight and bias of one of the generator's layers."""
        _, weight, bias = self._makers[f"{GENERATOR}/{name}_output_0"].input
        return self.arrays[weight], self.arrays[bias]

    def copy(self, graph: Graph, wanted: str, known: dict[str, str]) -> str:
        """Add what computes the tensor `wanted` from those in `known`, which maps published names to new ones."""
        pending = [wanted]
        while pending:
            name = pending[-1]
            if name in known:
                pending.pop()
            elif missing := [i for i in self._makers[name].input if i and i not in known and i not in self.arrays]:
                pending += missing
            else:
                node = self._makers[name]
                known.update(zip(node.output, self._quantized(graph, node, known), strict=True))
        return known[wanted]

    def _quantized(self, graph: Graph, node: onnx.NodeProto, known: dict[str, str]) -> list[str]:
        inputs = [self.arrays[name] if name in self.arrays else known.get(name, "") for name in node.input]
        attributes = {attribute.name: helper.get_attribute_value(attribute) for attribute in node.attribute}
        match node.op_type, inputs:
            case "MatMul", [str(value), np.ndarray(ndim=2) as weight] if weight.size > WORTH_QUANTIZING:
                return [graph.rowwise(value, weight.T, np.zeros(weight.shape[1], np.float32))]
            case "Conv", [str(value), np.ndarray() as weight, *rest] if weight.size > WORTH_QUANTIZING:
                bias = np.asarray(rest[0]) if rest else np.zeros(len(weight), np.float32)
                # Raw pitch, in hertz, is among the channels here and would swamp a shared scale.
                if "conv1x1" not in node.name:
                    return [_by_channel(graph, graph.convolve(_by_time(graph, value), weight, bias))]
        return graph.ops(node.op_type, len(node.output), *inputs, **attributes)


def _by_time(graph: Graph, value: str) -> str:
    return graph.op("Transpose", graph.op("Squeeze", value, np.array([0])))


def _by_channel(graph: Graph, value: str) -> str:
    return graph.op("Unsqueeze", graph.op("Transpose", value), np.array([0]))


def _prosody(published: _Published) -> Graph:
    graph = Graph({})
    known = {
        "input_ids": graph.input("ids", 1, "symbols", kind=onnx.TensorProto.INT64),
        "style": graph.input("style", 1, 256),
        "speed": graph.input("speed", 1),
    }
    for name, tensor in (("sounds", SOUNDS), ("pitch", PITCH), ("energy", ENERGY)):
        graph.output(name, published.copy(graph, tensor, known))
    return graph


def _excitation(published: _Published) -> Graph:
    graph = Graph({})
    known = {PITCH: graph.input("pitch", 1, 1, "half_frames")}
    graph.output("y", published.copy(graph, f"{GENERATOR}/Concat_3_output_0", known))
    return graph


def _decoder(published: _Published) -> Graph:
    graph = Graph({})
    known = {
        SOUNDS: graph.input("sounds", 1, 512, "frames"),
        PITCH: graph.input("pitch", 1, 1, "half_frames"),
        ENERGY: graph.input("energy", 1, 1, "half_frames"),
        STYLE: graph.input("timbre", 1, 128),
    }
    x = _by_time(graph, published.copy(graph, f"{GENERATOR}/LeakyRelu_output_0", known))
    graph.output("y", _stretch(graph, x, *published.layer("ups.0/ConvTranspose")))
    return graph


def _upsample(published: _Published) -> Graph:
    graph = Graph({})
    x = graph.op("LeakyRelu", graph.input("x", "time", 256), alpha=0.1)
    x = _stretch(graph, x, *published.layer("ups.1/ConvTranspose"))
    graph.output("y", graph.op("Pad", x, np.array([1, 0, 0, 0]), mode="reflect"))
    return graph


def _stretch(graph: Graph, x: str, weight: Floats, bias: Floats) -> str:
    """A transposed convolution whose kernel is twice its stride, as a plain one that writes many rows at once."""
    inputs, outputs, kernel = weight.shape
    stride = kernel // 2
    taps = weight.reshape(inputs, outputs, 2, stride)[:, :, ::-1].transpose(3, 1, 0, 2).reshape(-1, inputs, 2)
    x = graph.op("Reshape", graph.convolve(x, taps, np.tile(bias, stride)), np.array([-1, outputs]))
    return graph.op("Slice", x, np.array([stride // 2]), np.array([-(stride // 2)]))


def _waveform(published: _Published) -> Graph:
    graph = Graph({})
    known = {f"{GENERATOR}/Div_4_output_0": _by_channel(graph, graph.input("x", "time", 128))}
    graph.output("y", published.copy(graph, "waveform", known))
    return graph


def _noise(published: _Published, index: int) -> Graph:
    graph = Graph({})
    known = {f"{GENERATOR}/Concat_3_output_0": graph.input("x", 1, 22, "time")}
    x = _by_time(graph, published.copy(graph, f"{GENERATOR}/noise_convs.{index}/Conv_output_0", known))
    return _residual(published, graph, x, f"noise_res.{index}")


def _block(published: _Published, index: int) -> Graph:
    graph = Graph({})
    return _residual(published, graph, graph.input("x", "time", "channels"), f"resblocks.{index}")


def _residual(published: _Published, graph: Graph, x: str, name: str) -> Graph:
    """Most of Kokoro's work: six rounds of normalising in the voice's style, a snake curve and a convolution.

    `shares` gives each row's weight in the mean and the variance.
    """
    timbre, shares = graph.input("timbre", 1, 128), graph.input("shares", 1, "rows")
    for index, dilation in enumerate((1, 3, 5)):
        y = x
        for half in (1, 2):
            weight, bias = published.layer(f"{name}/adain{half}.{index}/fc/Gemm")
            style = graph.op("Gemm", timbre, weight, bias, transB=1)
            gain, shift = graph.ops("Split", 2, style, axis=1, num_outputs=2)
            y = graph.op("Sub", y, graph.op("MatMul", shares, y))
            variance = graph.op("Add", graph.op("MatMul", shares, graph.op("Mul", y, y)), np.array(1e-5, np.float32))
            gain = graph.op("Div", graph.op("Add", gain, np.array(1, np.float32)), graph.op("Sqrt", variance))
            y = graph.op("Add", graph.op("Mul", y, gain), shift)
            alpha = published.arrays[f"decoder.decoder.generator.{name}.alpha{half}.{index}"].ravel()
            wave = graph.op("Sin", graph.op("Mul", y, alpha))
            y = graph.op("Add", y, graph.op("Mul", graph.op("Mul", wave, wave), 1 / alpha))
            y = graph.convolve(y, *published.layer(f"{name}/convs{half}.{index}/Conv"), dilation if half == 1 else 1)
        x = graph.op("Add", x, y)
    graph.output("y", x)
    return graph
