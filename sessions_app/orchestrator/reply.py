"""What a branch hands back: something to say, or a write that leads to it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from sessions_app.orchestrator.state import Card, Expect
from sessions_app.understanding.intents import Intent


@dataclass(frozen=True)
class Brief:
    """Lets an agent reword the reply after its first sentence. Facts are all that it may state; none is personal."""

    agent: str  # reply, clarify, faq, orders, logistics, refunds, payment, handoff or reception
    facts: Mapping[str, Any] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    # Whole sentences. The first clause should hold no variable, so that its audio can be rendered beforehand.
    sentences: Sequence[str]
    intent: Intent | None = None  # the classifier's if the branch serves it, else the branch's first
    cards: Sequence[Card] = ()
    expect: Expect | None = None
    order: Mapping[str, Any] | None = None
    ticket: Mapping[str, Any] | None = None
    citations: Sequence[Mapping[str, str]] = ()
    extras: Mapping[str, Any] = field(default_factory=dict)  # more keys of the turn result: comparison, cart, form…
    suggestions: Sequence[str] = ()  # replies to tap
    aside: bool = False  # a digression: the open question still stands
    failed: bool = False  # the shopper was not helped
    unsure: bool = False  # it asks back, and `intent` is only a guess
    private: bool = False  # either side holds an address, phone or document number
    unsold: str = ""  # what was asked for and is not sold
    unanswered: str = ""  # a question that no article answers
    brief: Brief | None = None

    def then(self, second: "Reply") -> "Reply":
        """One reply to two requests."""
        return replace(
            self,
            sentences=(*self.sentences, *second.sentences),
            cards=(*self.cards, *(card for card in second.cards if card not in self.cards)),
            expect=second.expect or self.expect,
            order=second.order or self.order,
            ticket=second.ticket or self.ticket,
            citations=(*self.citations, *second.citations),
            extras={**self.extras, **second.extras},
            suggestions=second.suggestions or self.suggestions,
            aside=self.aside and second.aside,
            failed=self.failed and second.failed,
            private=self.private or second.private,
            unsold=self.unsold or second.unsold,
            unanswered=self.unanswered or second.unanswered,
            brief=None,
        )


@dataclass(frozen=True)
class Write:
    """Runs inside the turn's transaction, if the turn is committed.

    A write that can be taken back registers how with `turn.on_undo`. One that cannot is `final`: spoken, it waits
    until the shopper has surely finished.
    """

    run: Callable[[], Reply]
    final: bool = False


Outcome = Reply | Write
