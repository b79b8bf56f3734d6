"""Chat completions, as server-sent events. Unless scripted, the model repeats the draft."""

import asyncio
import json
from typing import Any

from aiohttp import web

from tests.stand_ins.provider import Provider, require

STRUCTURED = "generate_structured_output"


def text_of(message: dict[str, Any]) -> str:
    content = message.get("content") or ""
    return content if isinstance(content, str) else "".join(part.get("text", "") for part in content)


def _data(body: dict[str, Any]) -> dict[str, Any]:
    asked = next(text_of(message) for message in body["messages"] if message["role"] == "user")
    return dict(json.JSONDecoder().raw_decode(asked)[0]) if asked.startswith("{") else {}


def usual(body: dict[str, Any], data: dict[str, Any]) -> str | tuple[str, dict[str, Any]]:
    for tool in body.get("tools", []):
        if tool["function"]["name"] == STRUCTURED:
            wants_topic = "topic" in tool["function"]["parameters"]["properties"]
            return STRUCTURED, {"topic": "unclear"} if wants_topic else {"facts": []}
    return "\n".join(data.get("draft", ["They all look fine."]))


async def complete(provider: Provider, request: web.Request) -> web.StreamResponse:
    body = await request.json()
    await provider.admit("chat", body)
    require(body.get("model") and body.get("messages") and body.get("stream"), "model, messages and stream are needed")
    require(body.get("tool_choice") != "required" or request.path.startswith("/v1"), "tool_choice cannot be required")
    answer = (provider.script or usual)(body, _data(body))
    deltas: list[dict[str, Any]]
    if isinstance(answer, str):
        deltas = [{"content": answer[start : start + 3]} for start in range(0, len(answer), 3)]
    else:
        function = {"name": answer[0], "arguments": json.dumps(answer[1])}
        deltas = [
            {
                "tool_calls": [
                    {"index": 0, "id": f"call_{len(body['messages'])}", "type": "function", "function": function}
                ]
            }
        ]
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)

    async def send(choices: list[dict[str, Any]], **more: Any) -> None:
        chunk = {"id": "1", "object": "chat.completion.chunk", "created": 1, "model": body["model"], "choices": choices}
        await response.write(f"data: {json.dumps(chunk | more)}\n\n".encode())

    await asyncio.sleep(provider.first_token)
    for index, delta in enumerate(deltas):
        if index == len(deltas) // 2:
            provider.maybe_drop(request)
        await send([{"index": 0, "delta": delta, "finish_reason": None}])
        await asyncio.sleep(provider.per_token)
    await send([{"index": 0, "delta": {}, "finish_reason": "stop" if isinstance(answer, str) else "tool_calls"}])
    if body.get("stream_options", {}).get("include_usage"):
        read = sum(len(text_of(message)) for message in body["messages"]) // 3
        await send(
            [], usage={"prompt_tokens": read, "completion_tokens": len(deltas), "total_tokens": read + len(deltas)}
        )
    await response.write(b"data: [DONE]\n\n")
    return response
