"""The JSON events that the socket and the SSE stream share."""

from typing import Any

from sessions_app.orchestrator.committing import Answer
from voiceshop.accounts.failures import explain

Event = dict[str, Any]


def before_speech(turn: int, answer: Answer) -> list[Event]:
    """What the page can show while the reply is still being worded."""
    result = answer.result
    events: list[Event] = [{"type": "tool", "turn": turn, "tool": call} for call in result["tools"]]
    if result["products"]:
        events.insert(0, {"type": "cards", "turn": turn, "products": result["products"]})
    events += [{"type": kind, "turn": turn, kind: result[kind]} for kind in ("pending", "order") if result[kind]]
    # `done` comes only after the last audio, which is too late for tables, forms and citations.
    return [*events, {"type": "view", "turn": turn, "result": {**result, "reply": ""}}]


def subtitle(turn: int, text: str) -> Event:
    return {"type": "subtitle", "turn": turn, "text": text}


def done(turn: int, answer: Answer) -> Event:
    return {"type": "done", "turn": turn, "result": answer.result}


def error(cause: Exception) -> Event:
    told = explain(cause)
    return {"type": "error", "code": told.code, "message": told.message}
