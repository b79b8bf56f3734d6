import asyncio
import json

import httpx

from voiceshop.api_handler import ApiHandler


def test_plain_streamed_and_refused_answers(transactional_db, merchant, models):
    async def visit():
        async with httpx.AsyncClient(transport=httpx.ASGITransport(ApiHandler()), base_url="http://localhost") as http:
            session = (await http.post("/api/v1/sessions", json={"merchant": merchant.slug})).json()
            body = {"session_id": session["session_id"], "text": "你好"}
            signed = {"Authorization": f"Bearer {session['token']}"}
            calls = ("chat", signed), ("chat/stream", signed), ("chat", {})
            return [await http.post(f"/api/v1/{path}", json=body, headers=headers) for path, headers in calls]

    plain, streamed, refused = asyncio.run(visit())
    last = json.loads(streamed.text.strip().split("data: ")[-1])
    assert plain.json()["intent"] == last["result"]["intent"] == "chitchat"
    assert (last["type"], last["turn"], refused.status_code) == ("done", 2, 401)
