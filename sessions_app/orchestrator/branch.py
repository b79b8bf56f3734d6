"""What a branch offers the orchestrator, and the list of them."""

import pkgutil
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module

from sessions_app.orchestrator import branches
from sessions_app.orchestrator.reply import Outcome, Reply
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent, Topic
from voiceshop.models import Merchant

Step = Callable[[Turn], Outcome | None]


@dataclass(frozen=True)
class Branch:
    """The steps are tried in the order below, by branches in order of priority; None passes the turn on.

    They only read, and leave the state alone when they pass. Writes go in a `Write`, or in `after`.
    """

    name: str
    intents: Sequence[Intent]
    topics: Sequence[Topic] = ()  # single topics of other intents, served ahead of those intents' branches
    priority: int = 50  # lower goes first

    actions: Mapping[str, Callable[[Turn], Outcome]] = field(default_factory=dict)  # buttons, by name
    intercept: Step | None = None  # exact rules on the whole utterance
    answer: Callable[[Turn, Expect], Outcome | None] | None = None  # only if this branch asked the open question
    claim: Step | None = None  # takes a turn by its context, whatever the classifier thinks
    handle: Step | None = None  # the classifier is sure of one of `topics` or `intents`

    after: Callable[[Turn, Reply], Reply] | None = None  # sees every reply, inside the turn's transaction
    rescue: Callable[[Turn, Exception], Outcome] | None = None  # another branch failed unexpectedly
    warm: Callable[[], object] | None = None  # loads what the first turn would otherwise wait for
    hints: Callable[[Merchant], Sequence[str]] | None = None  # more of a shop's words, for the recogniser


@cache
def every_branch() -> tuple[Branch, ...]:
    modules = [import_module(f"{branches.__name__}.{m.name}") for m in pkgutil.iter_modules(branches.__path__)]
    return tuple(sorted((module.BRANCH for module in modules), key=lambda branch: (branch.priority, branch.name)))
