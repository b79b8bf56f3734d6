"""What a turn says about the shopper, and whom they are shopping for."""

from typing import ClassVar, cast

from sessions_app.memory import statements
from sessions_app.memory.statements import Heard
from sessions_app.orchestrator.state import Section
from sessions_app.orchestrator.turn import Turn


class Errand(Section):
    key: ClassVar[str] = "errand"

    for_other: bool = False
    gifts: list[str] = []  # the numbers of orders placed meanwhile


def heard_in(turn: Turn) -> Heard:
    """Of the whole utterance, even when the turn serves one of two requests in it."""
    if "statements" not in vars(turn):
        category, gift = turn.state.slots.get("category") or "", turn.state.of(Errand).for_other
        vars(turn)["statements"] = statements.read(turn.request.text, turn.merchant, category, for_other=gift)
    return cast(Heard, vars(turn)["statements"])


def for_other(turn: Turn) -> bool:
    said = heard_in(turn).for_other
    return turn.state.of(Errand).for_other if said is None else said
