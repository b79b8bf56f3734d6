"""Converts a Whisper checkpoint into an encoder that takes any length and a decoder that takes many tokens a step."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto

from voiceshop.engines.convert.graph import Graph, Weights, read_json, read_weights


def convert(source: Path, target: Path) -> None:
    config = read_json(source / "config.json")
    if config.get("model_type") != "whisper":
        raise ValueError("it is not a Whisper checkpoint in the Transformers format")
    weights = read_weights(source, "model.")
    _encoder(weights, config).save(target / "encoder.onnx")
    _decoder(weights, config).save(target / "decoder.onnx")
    np.save(target / "table.npy", weights["decoder.embed_tokens.weight"].astype(np.float16))
    np.save(target / "positions.npy", weights["decoder.embed_positions.weight"])
    shutil.copy(source / "tokenizer.json", target)
    generation = read_json(source / "generation_config.json")
    settings = {
        "mel_bands": config["num_mel_bins"],
        "layers": config["decoder_layers"],
        "heads": config["decoder_attention_heads"],
        "width": config["d_model"],
        "multilingual": generation.get("is_multilingual", True),
        "suppressed": generation.get("suppress_tokens") or [],
    }
    (target / "settings.json").write_text(json.dumps(settings))


def _encoder(weights: Weights, config: dict[str, Any]) -> Graph:
    """Row i stands for audio frame `frames[i]` at place `places[i]`, and weighs exp(`bias[i]`) in attention."""
    graph = Graph(weights)
    x = graph.input("mel", 1, config["num_mel_bins"], "time")
    frames, places = (graph.input(name, "rows", kind=TensorProto.INT64) for name in ("frames", "places"))
    bias = graph.input("bias", 1, 1, "rows", "rows")
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        x = graph.op("Conv", x, weights[f"{name}.weight"], weights[f"{name}.bias"], pads=[1, 1], strides=[stride])
        x = graph.op("Gelu", x)
    x = graph.op("Gather", graph.op("Transpose", x, perm=[0, 2, 1]), frames, axis=1)
    x = graph.op("Add", x, graph.op("Gather", weights["encoder.embed_positions.weight"], places))
    for index in range(config["encoder_layers"]):
        layer = f"encoder.layers.{index}"
        y = graph.norm(x, f"{layer}.self_attn_layer_norm")
        y = graph.dense(y, *graph.stacked(*(f"{layer}.self_attn.{part}_proj" for part in "qkv")))
        query, key, value = graph.ops("Split", 3, y, axis=-1, num_outputs=3)
        y = graph.attend(query, key, value, config["encoder_attention_heads"], bias)
        x = graph.op("Add", x, graph.dense(y, *graph.stacked(f"{layer}.self_attn.out_proj")))
        y = graph.dense(graph.norm(x, f"{layer}.final_layer_norm"), *graph.stacked(f"{layer}.fc1"))
        x = graph.op("Add", x, graph.dense(graph.op("Gelu", y), *graph.stacked(f"{layer}.fc2")))
    x = graph.norm(x, "encoder.layer_norm")
    for index in range(config["decoder_layers"]):
        for part in "kv":
            y = graph.dense(x, *graph.stacked(f"decoder.layers.{index}.encoder_attn.{part}_proj"))
            graph.output(f"audio.{part}.{index}", _by_head(graph, y, config["decoder_attention_heads"]))
    return graph


def _decoder(weights: Weights, config: dict[str, Any]) -> Graph:
    """Gives logits only for the rows in `wanted`: the output layer is the largest, and a prompt needs none."""
    graph = Graph(weights)
    heads, width = config["decoder_attention_heads"], config["d_model"]
    x = graph.input("tokens", 1, "new", width)
    mask, bias = graph.input("mask", "new", "all"), graph.input("bias", "rows")
    wanted = graph.input("wanted", "some", kind=TensorProto.INT64)

    def attend(query: str, key: str, value: str, offset: str) -> str:
        options = {"transB": 1, "alpha": (width // heads) ** -0.5, "domain": "com.microsoft"}
        scores = graph.op("FusedMatMul", _by_head(graph, query, heads), key, **options)
        mixed = graph.op("MatMul", graph.op("Softmax", graph.op("Add", scores, offset)), value)
        return graph.op("Reshape", graph.op("Transpose", mixed, perm=[1, 0, 2]), np.array([1, -1, width]))

    for index in range(config["decoder_layers"]):
        layer = f"decoder.layers.{index}"
        y = graph.norm(x, f"{layer}.self_attn_layer_norm")
        y = graph.blockwise(y, *graph.stacked(*(f"{layer}.self_attn.{part}_proj" for part in "qkv")))
        query, *fresh = graph.ops("Split", 3, y, axis=-1, num_outputs=3)
        history = []
        for part, rows in zip("kv", fresh, strict=True):
            past = graph.input(f"past.{part}.{index}", heads, "past", width // heads)
            history.append(graph.op("Concat", past, _by_head(graph, rows, heads), axis=1))
            graph.output(f"present.{part}.{index}", history[-1])
        y = attend(query, history[0], history[1], mask)
        x = graph.op("Add", x, graph.blockwise(y, *graph.stacked(f"{layer}.self_attn.out_proj")))

        y = graph.norm(x, f"{layer}.encoder_attn_layer_norm")
        query = graph.blockwise(y, *graph.stacked(f"{layer}.encoder_attn.q_proj"))
        key, value = (graph.input(f"audio.{part}.{index}", heads, "rows", width // heads) for part in "kv")
        y = attend(query, key, value, bias)
        x = graph.op("Add", x, graph.blockwise(y, *graph.stacked(f"{layer}.encoder_attn.out_proj")))

        y = graph.blockwise(graph.norm(x, f"{layer}.final_layer_norm"), *graph.stacked(f"{layer}.fc1"))
        x = graph.op("Add", x, graph.blockwise(graph.op("Gelu", y), *graph.stacked(f"{layer}.fc2")))
    x = graph.norm(graph.op("Gather", x, wanted, axis=1), "decoder.layer_norm")
    graph.output("logits", graph.blockwise(x, *graph.stacked("decoder.embed_tokens")))
    return graph


def _by_head(graph: Graph, rows: str, heads: int) -> str:
    width = graph.weights["decoder.layer_norm.weight"].size
    return graph.op("Transpose", graph.op("Reshape", rows, np.array([-1, heads, width // heads])), perm=[1, 0, 2])
