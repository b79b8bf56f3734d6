"""Typed turns and buttons over HTTP."""

import json
from collections.abc import AsyncIterator
from contextlib import aclosing
from typing import Any

from django.http import StreamingHttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request as HttpRequest
from rest_framework.response import Response

from sessions_app import conversations, conversing, events
from sessions_app.api import shapes
from sessions_app.models import Conversation
from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.turn import Request
from voiceshop.accounts.api import TokenView, validated


class TurnView(TokenView):
    def read(self, shape: type[shapes.InSession]) -> tuple[Conversation, dict[str, Any]]:
        body = validated(shape, self.request.data)
        conversation = conversations.load(self.claims, body.pop("session_id"))
        self.enter(conversation.merchant)
        return conversation, body

    def press(self, conversation: Conversation, action: str, data: dict[str, Any]) -> Response:
        pressed = Request(channel="button", action=action, data=data, address=self.address)
        return Response(conversing.converse(conversation, pressed).result)


class ChatView(TurnView):
    @extend_schema(summary="Take a typed turn", request=shapes.Chat, responses=shapes.TurnResult)
    def post(self, request: HttpRequest) -> Response:
        conversation, body = self.read(shapes.Chat)
        return Response(conversing.converse(conversation, Request(body["text"], address=self.address)).result)


async def _stream(answer: Answer) -> AsyncIterator[str]:
    def line(event: events.Event) -> str:
        # ASCII only: some clients split lines at Unicode separators too.
        return f"data: {json.dumps(event)}\n\n"

    number = answer.record.number
    yield "".join(map(line, events.before_speech(number, answer)))
    async with aclosing(conversing.speak(answer)) as sentences:
        async for sentence in sentences:
            yield line(events.subtitle(number, sentence))
    yield line(events.done(number, answer))


class ChatStreamView(TurnView):
    @extend_schema(
        summary="Take a typed turn, as server-sent events",
        request=shapes.Chat,
        responses={(200, "text/event-stream"): shapes.StreamEvent},
    )
    def post(self, request: HttpRequest) -> StreamingHttpResponse:
        conversation, body = self.read(shapes.Chat)
        answer = conversing.begin(conversation, Request(body["text"], address=self.address))
        headers = {"X-Accel-Buffering": "no"}
        return StreamingHttpResponse(_stream(answer), content_type="text/event-stream; charset=utf-8", headers=headers)


class ConfirmView(TurnView):
    @extend_schema(summary="Accept or decline the pending action", request=shapes.Confirm, responses=shapes.TurnResult)
    def post(self, request: HttpRequest) -> Response:
        conversation, body = self.read(shapes.Confirm)
        return self.press(conversation, "confirm", body)


class ActView(TurnView):
    @extend_schema(summary="Press a button or send a form", request=shapes.Act, responses=shapes.TurnResult)
    def post(self, request: HttpRequest) -> Response:
        conversation, body = self.read(shapes.Act)
        return self.press(conversation, body["action"], body["data"])
