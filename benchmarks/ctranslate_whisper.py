"""The same Whisper weights in CTranslate2 int8, the format of faster-whisper and Pipecat, as a yardstick."""

import json
import shutil
from dataclasses import replace
from pathlib import Path
from typing import Any

import ctranslate2
import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from voiceshop.core.language import Language
from voiceshop.engines import store
from voiceshop.engines.asr import INPUT_RATE, local
from voiceshop.engines.asr.window import log_mel
from voiceshop.engines.convert.graph import Graph, read_json, read_weights
from voiceshop.engines.inference import thread_count


def folder(language: Language) -> Path:
    """A model folder that `faster_whisper.WhisperModel` loads."""
    return store.ready(replace(local.model(language), kind="yardstick-1", build=_convert))


class FullWindow:
    """Greedy decoding of a 30 s window."""

    def __init__(self, language: Language) -> None:
        self._model = ctranslate2.models.Whisper(
            str(folder(language)), compute_type="int8", intra_threads=thread_count()
        )
        self._tokenizer = Tokenizer.from_file(str(folder(language) / "tokenizer.json")).compile()
        prompt = f"<|startoftranscript|><|{language}|><|transcribe|><|notimestamps|>"
        self._prompt = list(self._tokenizer.encode(prompt, add_special_tokens=False).ids)

    def __call__(self, pcm: bytes) -> str:
        audio = np.frombuffer(pcm, "<i2").astype(np.float32) / 32768
        mel = log_mel(np.pad(audio, (0, 30 * INPUT_RATE - len(audio))), self._model.n_mels)
        features = ctranslate2.StorageView.from_array(np.ascontiguousarray(mel[None]))
        return str(
            self._tokenizer.decode(self._model.generate(features, [self._prompt], beam_size=1)[0].sequences_ids[0])
        )


def _convert(source: Path, target: Path) -> None:
    config, generation = read_json(source / "config.json"), read_json(source / "generation_config.json")
    weights = read_weights(source, "model.")
    spec = WhisperSpec(
        *(config[f"{side}_{n}"] for side in ("encoder", "decoder") for n in ("layers", "attention_heads"))
    )

    def linear(part: Any, *names: str) -> None:
        part.weight, part.bias = Graph(weights).stacked(*names)

    def norm(part: Any, name: str) -> None:
        part.gamma, part.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        norm(stack.layer_norm, f"{side}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{side}.layers.{index}"
            norm(layer.self_attention.layer_norm, f"{name}.self_attn_layer_norm")
            linear(layer.self_attention.linear[0], *(f"{name}.self_attn.{part}_proj" for part in "qkv"))
            linear(layer.self_attention.linear[1], f"{name}.self_attn.out_proj")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            if side == "decoder":
                norm(layer.attention.layer_norm, f"{name}.encoder_attn_layer_norm")
                for part, names in zip(layer.attention.linear, (["q"], ["k", "v"], ["out"]), strict=True):
                    linear(part, *(f"{name}.encoder_attn.{projection}_proj" for projection in names))

    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    tokens = {number: token for token, number in tokenizer["model"]["vocab"].items()}
    tokens |= {token["id"]: token["content"] for token in tokenizer["added_tokens"]}
    spec.register_vocabulary([tokens.get(number, f"<|unused{number}|>") for number in range(config["vocab_size"])])
    spec.config.suppress_ids = generation["suppress_tokens"]
    spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
    spec.config.lang_ids = sorted(generation["lang_to_id"].values())
    spec.config.alignment_heads = generation["alignment_heads"]
    spec.validate()
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)
