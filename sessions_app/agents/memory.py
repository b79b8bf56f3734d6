"""The memory agent: proposes lasting facts from a shopper's own words."""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, Field

from sessions_app.agents import running
from voiceshop.engines.usage import Usage

SECONDS = 20.0


class Fact(BaseModel):
    kind: Literal[
        "size", "liked_brand", "disliked_brand", "liked_colour", "disliked_colour", "budget", "allergy", "note"
    ]
    key: str = Field("", max_length=40, description="The kind of product, for a size or a budget")
    value: str = Field(min_length=1, max_length=80)
    quote: str = Field(min_length=2, max_length=300, description="The shopper's exact words")


class Facts(BaseModel):
    facts: list[Fact] = Field(max_length=8)


async def facts_in(texts: Sequence[str], usage: Usage) -> list[Fact]:
    return (await running.extract("memory", running.prompt("memory"), {"shopper": texts}, Facts, usage, SECONDS)).facts
