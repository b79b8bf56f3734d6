"""Reads the client's JSON messages."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, StrictBool, StringConstraints, TypeAdapter, ValidationError

from sessions_app.orchestrator.turn import MAX_TEXT_LENGTH
from voiceshop.accounts.parsing import MAX_BODY_BYTES, read_json
from voiceshop.core.errors import Invalid


class Text(BaseModel):
    type: Literal["text"]
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_TEXT_LENGTH)]


class Confirm(BaseModel):
    type: Literal["confirm"]
    action_id: str = Field(min_length=1, max_length=100)
    accept: StrictBool


class Act(BaseModel):
    type: Literal["act"]
    action: str = Field(pattern=r"^[-a-zA-Z0-9_]{1,30}$")
    data: dict[str, Any] = {}


class Played(BaseModel):
    type: Literal["played"]
    turn: int = Field(strict=True)
    ms: float = Field(ge=0, le=86_400_000)


class Settings(BaseModel):
    type: Literal["settings"]
    speech: StrictBool | None = None
    speed: float | None = Field(None, ge=0.5, le=2)
    push_to_talk: StrictBool | None = None


class Command(BaseModel):
    type: Literal["interrupt", "end"]


ClientMessage = Text | Confirm | Act | Played | Settings | Command
_reader: TypeAdapter[ClientMessage] = TypeAdapter(Annotated[ClientMessage, Field(discriminator="type")])


def read(raw: str) -> ClientMessage:
    if len(raw) > MAX_BODY_BYTES:
        raise Invalid("too_large", f"A message may have at most {MAX_BODY_BYTES} characters.")
    try:
        return _reader.validate_python(read_json(raw))
    except ValidationError as error:
        problem = error.errors()[0]
        place = ".".join(map(str, problem["loc"][1:])) or "type"
        raise Invalid("bad_message", f"{place}: {problem['msg']}"[:300]) from None
