"""Tries each configured engine once. A check gives what it saw, or raises `Unavailable`."""

import asyncio

import numpy as np
import soxr

from voiceshop.core.errors import Unavailable
from voiceshop.core.language import Language
from voiceshop.engines import asr, embedding, providers, tts
from voiceshop.engines.prepare import missing_models
from voiceshop.engines.validation import check_settings

SAMPLES: dict[Language, str] = {"zh": "你好，我想买一双鞋。", "en": "Hello, I would like to buy a pair of shoes."}


def described(role: providers.Role, language: str = "") -> str:
    return "local" if providers.provider(role) == "local" else str(providers.endpoint(role, language or "en"))


def settings() -> str:
    check_settings()
    return ", ".join(f"{role}: {described(role)}" for role in providers.ROLES)


def models() -> str:
    if missing := [model.part or model.source for model in missing_models()]:
        raise Unavailable("models_missing", f"Not here yet: {', '.join(missing)}. Run `voiceshop prepare`.")
    return "all are here"


def embeddings() -> str:
    embedder = embedding.embedder()
    return f"{embedder.name}, {embedder.documents(list(SAMPLES.values())).shape[1]} dimensions"


def _speech(synthesizer: tts.Synthesizer, language: Language) -> bytes:
    async def render() -> bytes:
        return b"".join([piece async for piece in synthesizer.stream(SAMPLES[language])])

    return asyncio.run(render())


def synthesis(language: Language) -> str:
    audio = _speech(tts.synthesizer(language, alone=True), language)
    return f"{described('tts', language)}, {len(audio) / 2 / tts.OUTPUT_RATE:.1f} s of audio"


def recognition(language: Language) -> str:
    samples = np.frombuffer(_speech(tts.local.create(language), language), "<i2")
    pcm = soxr.resample(samples, tts.OUTPUT_RATE, asr.INPUT_RATE).tobytes()
    heard = asyncio.run(asr.transcribe(asr.recognizer(language, alone=True), pcm)).text
    if not heard:
        raise Unavailable("nothing_heard", f"{described('asr', language)} heard no words in a clear sentence.")
    return f"{described('asr', language)}, heard “{heard}”"
