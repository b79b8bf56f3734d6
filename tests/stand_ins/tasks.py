"""DashScope's task protocol, for recognition and synthesis."""

import asyncio
import json
import re
from typing import Any

from aiohttp import WSMsgType, web

from tests.stand_ins.provider import CODES, Provider, Refusal, require, sound

IDLE_IN_TASK, IDLE_BETWEEN_TASKS = 23, 60
VOICES = ("longanyang", "longanhuan")


class Task:
    def __init__(self, provider: Provider, request: web.Request, socket: web.WebSocketResponse) -> None:
        self.provider, self.request, self.socket = provider, request, socket
        self.id, self.kind, self.held, self.characters = "", "", "", 0
        self.log: dict[str, Any] = {}

    async def send(self, event: str, payload: dict[str, Any] | None = None, **header: str) -> None:
        await self.socket.send_json(
            {"header": {"task_id": self.id, "event": event, "attributes": {}, **header}, "payload": payload or {}}
        )

    async def on_text(self, header: dict[str, Any], payload: dict[str, Any]) -> None:
        require(header.get("streaming") == "duplex", "streaming must be duplex")
        if header["action"] == "run-task":
            require(not self.kind and header["task_id"] != self.id, "one task at a time, each with a new id")
            self.id = header["task_id"]
            await self.start(payload)
            return
        given = payload.get("input", {})
        if given.get("directive") == "cancel":
            self.log["cancelled"], self.held = True, ""
        require(self.kind and header["task_id"] == self.id, "no such task")
        if header["action"] == "continue-task":
            await self.take(given)
            return
        if self.kind == "asr":
            await asyncio.sleep(self.provider.speech_delay)
            await self.transcript(final=True)
        await self.release()
        await self.send("task-finished", {"output": {}})
        self.kind = ""

    async def start(self, payload: dict[str, Any]) -> None:
        parameters, kind = payload["parameters"], payload["task"]
        self.log = {"model": payload["model"], **parameters, "texts": [], "bytes": 0}
        await self.provider.admit(kind, self.log)
        require(payload["function"] == {"asr": "recognition", "tts": "SpeechSynthesizer"}[kind], "unknown function")
        require(payload["task_group"] == "audio" and payload["input"] == {}, "bad envelope")
        require(parameters["format"] == "pcm", "only pcm is served")
        if kind == "asr":
            require(parameters["sample_rate"] == 16000 or "paraformer" in payload["model"], "bad sample rate")
            require(200 <= parameters.get("max_sentence_silence", 1300) <= 6000, "bad max_sentence_silence")
        else:
            require(parameters["voice"] in VOICES, "Engine return error code: 418")
            require(0.5 <= parameters.get("rate", 1) <= 2 and 8000 <= parameters["sample_rate"] <= 48000, "bad rate")
        self.kind = kind
        await self.send("task-started")

    async def on_audio(self, pcm: bytes) -> None:
        require(self.kind == "asr", "audio before task-started")
        before, self.log["bytes"] = self.log["bytes"], self.log["bytes"] + len(pcm)
        if before // 16000 != self.log["bytes"] // 16000:
            await self.transcript(final=False)
            await self.send("result-generated", {"output": {"sentence": {"text": "", "heartbeat": True}}})

    async def transcript(self, *, final: bool) -> None:
        self.provider.maybe_drop(self.request)
        text, ms = self.provider.heard[self.log["language_hints"][0]], self.log["bytes"] // 32
        sentence = {"begin_time": 0, "end_time": ms if final else None, "sentence_end": final, "words": []}
        sentence["text"] = text if final else text[: len(text) // 2]
        usage = {"duration": ms // 1000 + 1} if final else None
        await self.send("result-generated", {"output": {"sentence": sentence}, "usage": usage})

    async def take(self, given: dict[str, Any]) -> None:
        if given.get("flush"):
            if self.provider.flushes:
                await self.release()
            return
        size = sum(1 if letter.isascii() else 2 for letter in given.get("text", ""))
        self.characters += size
        require(0 < size <= 20_000 and self.characters <= 200_000, "text is empty or too long")
        self.log["texts"].append(given["text"])
        self.held += given["text"]

    async def release(self) -> None:
        held, self.held = self.held, ""
        for sentence in re.findall(r"[^。？.?]+[。？.?]?", held):
            await self.send("result-generated", {"output": {"type": "sentence-begin", "original_text": sentence}})
            await asyncio.sleep(self.provider.speech_delay)
            for frame in sound(sentence, self.log["sample_rate"]):
                await self.send("result-generated", {"output": {"type": "sentence-synthesis"}})
                await self.socket.send_bytes(frame)
                self.provider.maybe_drop(self.request)
            usage = {"characters": self.characters}
            await self.send("result-generated", {"output": {"type": "sentence-end"}, "usage": usage})


async def serve(provider: Provider, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    task = Task(provider, request, socket)
    try:
        while True:
            message = await socket.receive(IDLE_IN_TASK if task.kind else IDLE_BETWEEN_TASKS)
            if message.type is WSMsgType.BINARY:
                await task.on_audio(message.data)
            elif message.type is WSMsgType.TEXT:
                await task.on_text(**json.loads(message.data))
            else:
                break
    except Refusal as refusal:
        await task.send("task-failed", error_code=CODES[refusal.status][0], error_message=refusal.message)
    except TimeoutError:
        await task.send("task-failed", error_code="CLIENT_ERROR", error_message="request timeout after 23 seconds.")
    except ConnectionError:
        pass
    await socket.close()
    return socket
