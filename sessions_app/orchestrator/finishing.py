"""Makes a branch's reply ready to send: it returns from digressions and passes the compliance screen."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from compliance.matching import Match
from compliance.screening import Screen, Screened
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn

MAX_DIGRESSIONS = 2


def keep_thread(turn: Turn, reply: Reply) -> Reply:
    """Updates the open question, and asks it again after a digression."""
    state, asked = turn.state, turn.state.expect
    state.failures = state.failures + 1 if reply.failed else 0
    if reply.aside and not reply.expect and asked and asked.again and state.digressions < MAX_DIGRESSIONS:
        state.digressions += 1
        back = () if reply.failed else (turn.say("common.back"),)
        return replace(reply, sentences=(*reply.sentences, *back, *asked.again), expect=asked, brief=None)
    state.expect, state.digressions = reply.expect, 0
    return reply


@lru_cache(2048)  # most of a reply is fixed wording and product copy
def _screened(screen: Screen, text: str, *, claims: bool) -> Screened:
    return screen(text, claims=claims)


@dataclass
class Screening:
    """Screens everything that one turn says and shows, and gathers what was caught."""

    screen: Screen
    instead: str  # said once, in place of blocked sentences
    matches: list[Match] = field(default_factory=list)
    excused: bool = False

    def sentence(self, text: str) -> str:
        screened = _screened(self.screen, text, claims=True)
        self.matches += screened.matches
        if not screened.blocked:
            return screened.text
        said, self.excused = "" if self.excused else self.instead, True
        return said

    def shown(self, value: Any, key: str = "") -> Any:
        """Names only lose listed words: their claims are flagged in the admin, for the merchant to change."""
        if isinstance(value, Mapping):
            return {name: self.shown(part, name) for name, part in value.items()}
        if isinstance(value, list | tuple):
            return [self.shown(part, key) for part in value]
        if not isinstance(value, str) or key not in {"title", "name", "reason", "excerpt", "description", "values"}:
            return value
        screened = _screened(self.screen, value, claims=key not in {"title", "name"})
        self.matches += screened.matches
        return screened.text

    def sentences(self, texts: Iterable[str]) -> tuple[str, ...]:
        return tuple(filter(None, map(self.sentence, filter(None, texts))))

    def reply(self, reply: Reply) -> Reply:
        return replace(
            reply,
            sentences=self.sentences(reply.sentences),
            cards=self.shown(reply.cards),
            citations=self.shown(reply.citations),
            extras=self.shown(reply.extras),
        )
