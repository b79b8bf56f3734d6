"""Converts a BERT or XLM-RoBERTa sentence encoder."""

import json
import shutil
from pathlib import Path

import numpy as np

from voiceshop.engines.convert.graph import Graph, read_json, read_weights

MAX_TOKENS = 256


def convert(source: Path, target: Path) -> None:
    config = read_json(source / "config.json")
    family = config["model_type"]
    if family not in {"bert", "roberta", "xlm-roberta"} or config["hidden_act"] != "gelu":
        raise ValueError(f"its architecture is {family}, not BERT")
    weights = read_weights(source, "bert.", "roberta.")
    np.save(target / "table.npy", weights["embeddings.word_embeddings.weight"].astype(np.float16))

    # RoBERTa counts positions from just past its padding token.
    first = 0 if family == "bert" else config["pad_token_id"] + 1
    positions = weights["embeddings.position_embeddings.weight"][first:][:MAX_TOKENS]
    graph = Graph(weights)
    epsilon = config["layer_norm_eps"]
    x = graph.input("tokens", 1, "length", config["hidden_size"])
    offsets = positions + weights["embeddings.token_type_embeddings.weight"][0]
    x = graph.op("Add", x, graph.op("Slice", offsets, np.array([0]), graph.op("Shape", x, start=1, end=2)))
    x = graph.norm(x, "embeddings.LayerNorm", epsilon)
    for index in range(config["num_hidden_layers"]):
        layer = f"encoder.layer.{index}"
        joint = graph.dense(x, *graph.stacked(*(f"{layer}.attention.self.{n}" for n in ("query", "key", "value"))))
        query, key, value = graph.ops("Split", 3, joint, axis=-1, num_outputs=3)
        y = graph.attend(query, key, value, config["num_attention_heads"])
        y = graph.dense(y, *graph.stacked(f"{layer}.attention.output.dense"))
        x = graph.norm(graph.op("Add", x, y), f"{layer}.attention.output.LayerNorm", epsilon)
        y = graph.op("Gelu", graph.dense(x, *graph.stacked(f"{layer}.intermediate.dense")))
        y = graph.dense(y, *graph.stacked(f"{layer}.output.dense"))
        x = graph.norm(graph.op("Add", x, y), f"{layer}.output.LayerNorm", epsilon)
    graph.output("states", x)
    graph.save(target / "encoder.onnx")

    # The same vocabulary takes 300 MB a process when it is loaded from tokenizer.json.
    pieces = source / "sentencepiece.bpe.model"
    shutil.copy(pieces if pieces.exists() else source / "tokenizer.json", target)

    def optional(name: str, key: str) -> object:
        return read_json(source / name).get(key) if (source / name).exists() else None

    settings = {
        "dimensions": config["hidden_size"],
        "max_tokens": optional("sentence_bert_config.json", "max_seq_length") or MAX_TOKENS,
        "first_token_only": bool(optional("1_Pooling/config.json", "pooling_mode_cls_token")),
        "prompts": optional("config_sentence_transformers.json", "prompts") or {},
    }
    settings["max_tokens"] = min(settings["max_tokens"], len(positions))
    (target / "settings.json").write_text(json.dumps(settings))
