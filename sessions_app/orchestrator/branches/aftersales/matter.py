"""What an after-sales turn is about, and the replies that all of its subjects share."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from orders import showing
from orders.aftersales import changes
from orders.models import Order
from sessions_app.handoff.calling import OFFER
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.state import Expect, Section
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Topic
from voiceshop.core.errors import ShopError

NAME = "aftersales"


class Talked(Section):
    """The orders that the conversation has been about."""

    key = NAME
    number: str = ""  # what "this order" means
    listed: list[str] = []  # what "the second one" counts in
    topic: str = ""
    turn: int = 0  # when an order last came up


@dataclass(frozen=True)
class Matter:
    topic: Topic
    order: Order
    words: str  # how the shopper put it, perhaps some turns ago


@dataclass(frozen=True)
class Subject:
    serve: Callable[[Turn, Matter], Outcome]
    suited: Callable[[Sequence[Order]], Sequence[Order]]  # the likely ones, of orders that the words fit equally
    reads: bool = False  # it changes nothing, so a wrong guess costs little


def first_of(*tests: Callable[[Order], bool]) -> Callable[[Sequence[Order]], Sequence[Order]]:
    """Keeps the orders that pass the first test that any of them passes."""
    return lambda orders: next(filter(None, ([*filter(test, orders)] for test in tests)), orders)


def status_in(*statuses: str) -> Callable[[Order], bool]:
    return lambda order: order.status in statuses


UNSENT = status_in(*changes.UNSENT)


def says(turn: Turn, cue: str) -> bool:
    return cues(turn.language, "purchases")[cue].search(turn.folded) is not None


def about(matter: Matter, *sentences: str, **more: Any) -> Reply:
    return Reply(sentences, matter.topic.intent, order=showing.order(matter.order), **more)


def question(matter: Matter, what: str, **more: Any) -> Expect:
    data = {"topic": matter.topic.value, "number": matter.order.number, "words": matter.words}
    return Expect(branch=NAME, what=what, data=data | more.pop("data", {}), **more)


def offering_person(turn: Turn, reply: Reply) -> Reply:
    return replace(reply, sentences=(*reply.sentences, turn.say("human.offer")), expect=OFFER, aside=False)


def refused(turn: Turn, matter: Matter, error: ShopError, *advice: str) -> Reply:
    return about(matter, turn.refusal(error), *advice)
