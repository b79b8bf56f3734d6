"""The /ws/voice socket.

It is a plain ASGI application: Channels' consumers visit a shared thread before every frame, and end with Redis.
"""

from collections.abc import Awaitable, Callable
from typing import Any
from urllib.parse import parse_qsl
from uuid import UUID

from sessions_app import conversations
from sessions_app.models import Conversation
from sessions_app.voice import staff, vocabulary
from sessions_app.voice.call import Call
from sessions_app.voice.concurrency import unless
from sessions_app.voice.detection import VoiceDetector
from sessions_app.voice.dialogue import Dialogue
from sessions_app.voice.line import BAD_REQUEST, Line, Message
from sessions_app.voice.microphone import declared_rate
from voiceshop.accounts import limits, tokens
from voiceshop.accounts.failures import explain
from voiceshop.accounts.origins import check_origin, client_address
from voiceshop.core import logs, metrics
from voiceshop.core.blocking import in_thread
from voiceshop.core.errors import Invalid, NotFound
from voiceshop.engines.asr import INPUT_RATE

PREFIX = "Bearer-"

Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


def _let_in(scope: dict[str, Any], protocol: str, session_id: str) -> tuple[Dialogue, Conversation]:
    headers = {name.decode("latin-1"): value.decode("latin-1") for name, value in scope["headers"]}
    forwarded = ",".join(value.decode("latin-1") for name, value in scope["headers"] if name == b"x-forwarded-for")
    address = client_address((scope.get("client") or [""])[0], forwarded)
    limits.spend("address", address)
    claims = tokens.read_claims(protocol.removeprefix(PREFIX))
    limits.spend("customer", claims.customer_id)
    try:
        conversation = conversations.load(claims, UUID(session_id))
    except ValueError:
        raise NotFound("no_session", "There is no such session.") from None
    check_origin(conversation.merchant, headers.get("origin"), headers.get("host", ""))
    return Dialogue(claims, conversation, address), conversation


async def _read(receive: Receive, call: Call) -> None:
    while (message := await receive())["type"] == "websocket.receive":
        if message.get("text") is not None:
            call.on_text(message["text"])
        else:
            call.on_audio(message.get("bytes") or b"")


async def voice_socket(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    query = dict(parse_qsl(scope["query_string"].decode("latin-1")))
    protocol = next((offered for offered in scope.get("subprotocols", ()) if offered.startswith(PREFIX)), "")
    try:
        dialogue, conversation = await in_thread(_let_in, scope, protocol, query.get("session_id", ""))
    except Exception as error:
        explain(error)  # logs what is unexpected
        await send({"type": "websocket.close"})
        return
    await send({"type": "websocket.accept", "subprotocol": protocol})
    detector = VoiceDetector()
    try:
        call = Call(dialogue, detector, declared_rate(query.get("rate", str(INPUT_RATE))))
    except Invalid as error:
        line = Line(detector.echo)
        line.complain(error)
        line.close(BAD_REQUEST)
        await line.run(send)
        return
    with logs.tagged(conversation=conversation.pk), metrics.CALLS.track_inprogress():
        try:
            call.open()
            call.tasks.start(staff.follow(conversation.pk, call.on_staff))
            call.tasks.start(vocabulary.prepare(conversation.merchant))
            await unless(call.line.run(send), _read(receive, call))
        finally:
            await call.close()


async def no_socket(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    await receive()
    await send({"type": "websocket.close"})
