"""DashScope's realtime protocol, for Qwen3 recognition and synthesis with turns that the client ends."""

import asyncio
import base64
import uuid
from typing import Any

from aiohttp import web

from tests.stand_ins.provider import CODES, Provider, Refusal, require, sound

TRANSCRIPTION = "conversation.item.input_audio_transcription"


async def serve(provider: Provider, request: web.Request) -> web.WebSocketResponse:
    socket = web.WebSocketResponse(compress=False)
    await socket.prepare(request)
    log: dict[str, Any] = {"model": request.query["model"], "texts": [], "bytes": 0}

    async def send(kind: str, **fields: Any) -> None:
        await socket.send_json({"type": kind, "event_id": uuid.uuid4().hex, **fields})

    async def obey(event: dict[str, Any]) -> None:
        require(event.get("event_id"), "event_id is needed")
        match event["type"]:
            case "session.update":
                log.update(event["session"])
                require(log["sample_rate"] in (8000, 16000) or "tts" in log["model"], "bad sample rate")
                await send("session.updated", session=event["session"])
            case "input_audio_buffer.append":
                log["bytes"] += len(base64.b64decode(event["audio"]))
                require(log["bytes"] <= 15 << 20, "the buffer is full")
                provider.maybe_drop(request)
                heard = provider.heard[log["input_audio_transcription"]["language"]]
                await send(f"{TRANSCRIPTION}.text", text=heard[:1], stash=heard[1 : len(heard) // 2])
            case "input_audio_buffer.commit":
                require(log.get("turn_detection", "server_vad") is None and log["bytes"], "nothing to commit")
                await send("input_audio_buffer.committed")
                await asyncio.sleep(provider.speech_delay)
                await send(
                    f"{TRANSCRIPTION}.completed",
                    transcript=provider.heard[log["input_audio_transcription"]["language"]],
                )
            case "input_text_buffer.append":
                log["texts"].append(event["text"])
            case "input_text_buffer.commit":
                require(log.get("mode") == "commit" and log["texts"], "nothing to commit")
                await send("input_text_buffer.committed")
                await send("response.created", response={"id": "1"})
                await asyncio.sleep(provider.speech_delay)
                for frame in sound(log["texts"][-1], log["sample_rate"]):
                    await send("response.audio.delta", delta=base64.b64encode(frame).decode())
                    provider.maybe_drop(request)
                await send("response.audio.done")
                await send("response.done", response={"id": "1", "status": "completed"})
            case "session.finish":
                await send("session.finished")
            case _:
                raise Refusal(400, "unknown event")

    try:
        await provider.admit("tts" if "tts" in log["model"] else "asr", log)
        await send("session.created", session={"id": "1"})
        async for message in socket:
            await obey(message.json())
    except Refusal as refusal:
        await send(
            "error",
            error={"type": "invalid_request_error", "code": CODES[refusal.status][0], "message": refusal.message},
        )
    except ConnectionError:
        pass
    await socket.close()
    return socket
