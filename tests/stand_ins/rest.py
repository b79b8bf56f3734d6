"""Embeddings, transcription and speech over HTTP."""

import asyncio
import wave
import zlib

import numpy as np
from aiohttp import web

from tests.stand_ins.provider import Provider, require, sound


def _vectors(texts: list[str], size: int) -> list[list[float]]:
    """Counts of letter pairs, so that like texts lie close."""
    require(0 < len(texts) <= 10, "batch size is invalid, it should not be larger than 10")
    require(all(0 < len(text) <= 8192 for text in texts), "a text is empty or too long")
    require(size in (64, 128, 256, 512, 768, 1024, 1536, 2048), "dimension is invalid")
    places = [[zlib.crc32(text[at : at + 2].lower().encode()) % size for at in range(len(text))] for text in texts]
    return [np.bincount(row, minlength=size).astype(float).tolist() for row in places]


async def native_embeddings(provider: Provider, request: web.Request) -> web.Response:
    body = await request.json()
    await provider.admit("embedding", body)
    provider.maybe_drop(request)
    texts = body["input"]["texts"]
    vectors = _vectors(texts, body.get("parameters", {}).get("dimension", 1024))
    rows = [{"text_index": index, "embedding": vector} for index, vector in enumerate(vectors)]
    usage = {"total_tokens": sum(map(len, texts))}
    return web.json_response({"output": {"embeddings": rows[::-1]}, "usage": usage, "request_id": "1"})


async def embeddings(provider: Provider, request: web.Request) -> web.Response:
    body = await request.json()
    await provider.admit("embedding", body)
    provider.maybe_drop(request)
    vectors, tokens = _vectors(body["input"], body.get("dimensions", 768)), sum(map(len, body["input"]))
    rows = [{"object": "embedding", "index": index, "embedding": vector} for index, vector in enumerate(vectors)]
    usage = {"prompt_tokens": tokens, "total_tokens": tokens}
    return web.json_response({"object": "list", "model": body["model"], "data": rows[::-1], "usage": usage})


async def transcribe(provider: Provider, request: web.Request) -> web.Response:
    form = await request.post()
    upload = form["file"]
    assert isinstance(upload, web.FileField)
    with wave.open(upload.file, "rb") as recording:
        await provider.admit("asr", {"bytes": 2 * recording.getnframes()})
    provider.maybe_drop(request)
    await asyncio.sleep(provider.speech_delay)
    return web.json_response({"text": provider.heard[str(form["language"])]})


async def speak(provider: Provider, request: web.Request) -> web.StreamResponse:
    body = await request.json()
    await provider.admit("tts", body)
    require(0 < len(body["input"]) <= 4096 and body["voice"], "input and voice are needed")
    require(body.get("response_format") == "pcm", "only pcm is served")
    response = web.StreamResponse(headers={"Content-Type": "audio/pcm"})
    await response.prepare(request)
    await asyncio.sleep(provider.speech_delay)
    for frame in sound(body["input"]):
        await response.write(frame[:1001])  # a network may split a sample
        provider.maybe_drop(request)
        await response.write(frame[1001:])
    return response
