"""One turn, as a branch sees it."""

import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal

from sessions_app import wording
from sessions_app.models import Conversation
from sessions_app.orchestrator.state import State
from sessions_app.understanding.classifier import Guess, classify
from voiceshop.core.errors import ShopError
from voiceshop.core.language import Language
from voiceshop.core.money import in_words
from voiceshop.core.text import fold
from voiceshop.engines.usage import Usage
from voiceshop.models import Customer, Merchant

MAX_TEXT_LENGTH = 1000


@dataclass(frozen=True)
class Request:
    text: str = ""
    channel: Literal["voice", "text", "button"] = "text"
    action: str = ""  # a button's name, in place of text
    data: Mapping[str, Any] = field(default_factory=dict)  # the button's fields, not yet validated
    address: str = ""  # the caller's network address
    heard: str | None = None  # how much of the last reply was played; None for all of it
    guess: Guess | None = None  # a second opinion, in place of the classifier's
    usage: Usage = field(default_factory=Usage, compare=False)  # of remote models


@dataclass(frozen=True)
class ToolCall:
    name: str
    ok: bool
    ms: float


@dataclass
class Turn:
    """Branches change `state` freely: it is a copy, kept only if the turn is committed."""

    conversation: Conversation
    request: Request
    text: str  # the request being served, which may be one of two in the sentence
    state: State
    tools: list[ToolCall] = field(default_factory=list)
    undos: list[Callable[[], object]] = field(default_factory=list)

    @property
    def merchant(self) -> Merchant:
        return self.conversation.merchant

    @property
    def customer(self) -> Customer:
        return self.conversation.customer

    @property
    def language(self) -> Language:
        return self.merchant.speaks

    @property
    def number(self) -> int:
        return self.conversation.turn_count + 1

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def guess(self) -> Guess:
        return self.request.guess or classify(self.text, self.language)

    @property
    def heard(self) -> str:
        """The part of the last reply that reached the shopper."""
        heard = self.request.heard
        return wording.join(self.language, self.state.last_reply) if heard is None else heard

    def about(self, text: str) -> "Turn":
        """The same turn, with the same state, serving other words."""
        return self if text == self.text else replace(self, text=text)

    def say(self, key: str, /, **values: object) -> str:
        return wording.say(self.language, key, self.conversation.turn_count, **values)

    def listed(self, items: list[str], word: str = "and") -> str:
        return wording.listed(self.language, items, word)

    def money(self, amount: Decimal, currency: str = "") -> str:
        return in_words(amount, currency or self.merchant.currency, self.language)

    def refusal(self, error: ShopError) -> str:
        """The wording under `refusals.CODE`, filled from the error's details, where a Decimal is money."""
        key = f"refusals.{error.code}"
        details = {name: self.money(v) if isinstance(v, Decimal) else v for name, v in error.details.items()}
        return self.say(key, **details) if key in wording.templates(self.language) else self.say("common.refused")

    @contextmanager
    def tool(self, name: str) -> Iterator[None]:
        """Wraps a call to a service, which is then reported in the turn result and audited."""
        started, ok = time.perf_counter(), False
        try:
            yield
            ok = True
        finally:
            self.tools.append(ToolCall(name, ok, round((time.perf_counter() - started) * 1000, 1)))

    def on_undo(self, undo: Callable[[], object]) -> None:
        self.undos.append(undo)
