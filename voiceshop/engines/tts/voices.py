"""The local voices, and the models behind them."""

import os
import re
import shutil
from pathlib import Path

from voiceshop.core.errors import Unavailable
from voiceshop.core.language import Language
from voiceshop.engines import store

KOKORO = "onnx-community/Kokoro-82M-v1.0-ONNX"
MANDARIN = ("zf_xiaoxiao", "zf_xiaobei", "zf_xiaoni", "zf_xiaoyi", "zm_yunjian", "zm_yunxi", "zm_yunxia", "zm_yunyang")
ENGLISH = "en_US-ljspeech-medium,en_US-john-medium"


def local_voices(language: Language) -> tuple[str, ...]:
    """The default comes first."""
    if language == "zh":
        return MANDARIN
    return tuple((os.environ.get("VOICESHOP_PIPER_VOICES") or ENGLISH).replace(",", " ").split())


def is_local_voice(voice: str) -> bool:
    return voice in (*local_voices("zh"), *local_voices("en"))


def kokoro_model() -> store.Model:
    patterns = ("onnx/model.onnx", "tokenizer.json", "voices/z*.bin")
    return store.Model("synthesis-1", os.environ.get("VOICESHOP_KOKORO_MODEL") or KOKORO, patterns, _convert_kokoro)


def _convert_kokoro(source: Path, target: Path) -> None:
    from voiceshop.engines.convert import kokoro

    kokoro.convert(source, target, MANDARIN)


def piper_model(voice: str) -> store.Model:
    """`voice` is a name in Piper's collection, or a folder with one .onnx file and its .onnx.json."""
    if Path(voice).expanduser().is_dir():
        return store.Model("synthesis-1", voice, ("*.onnx", "*.onnx.json"), _copy_piper)
    if not (parts := re.fullmatch(r"(([a-z]+)_[A-Z]+)-(\w+)-(\w+)", voice)):
        raise Unavailable(
            "model_unknown", f"VOICESHOP_PIPER_VOICES has {voice!r}; give a folder or a name like en_US-john-medium."
        )
    locale, language, name, quality = parts.groups()
    files = f"{language}/{locale}/{name}/{quality}/{voice}.onnx*"
    return store.Model("synthesis-1", "rhasspy/piper-voices", (files,), _copy_piper, part=voice)


def _copy_piper(source: Path, target: Path) -> None:
    networks = sorted(source.rglob("*.onnx"))
    if len(networks) != 1:
        raise ValueError(f"it has {len(networks)} matching Piper voices, not one")
    shutil.copy(networks[0], target / "voice.onnx")
    shutil.copy(f"{networks[0]}.json", target / "voice.json")
