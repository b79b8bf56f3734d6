"""Forgets, and switches memory off and on, when asked in words."""

from collections.abc import Callable

from sessions_app.memory import forgetting, keeping, statements, words
from sessions_app.memory.models import Memory, Source
from sessions_app.orchestrator.branches.memory.asking import Question
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn


def _done(turn: Turn, tool: str, step: Callable[[], None], said: str) -> Write:
    def write() -> Reply:
        with turn.tool(tool):
            step()
        turn.state.last_reply = ()
        return Reply([turn.say(f"memory.{said}")], extras={"memory_changed": True}, aside=True, private=True)

    return Write(write, final=True)


def switch(turn: Turn, question: Question) -> Outcome | None:
    if question.has("wondering"):
        return None
    enabled = question.has("switch_on")
    said = "switched_on" if enabled else "switched_off"
    return _done(turn, "switch_memory", lambda: forgetting.switch(turn.customer, enabled=enabled), said)


def _latest(turn: Turn, facts: list[Memory]) -> list[Memory]:
    said = [one for one in facts if one.conversation_id == turn.conversation.pk and one.source != Source.ORDER]
    return [one for one in said if one.turn == turn.number - 1]


def forget(turn: Turn, question: Question) -> Outcome | None:
    """Passes when the words name nothing that memory could hold, as in "forget it, show me boots"."""
    customer, facts = turn.customer, keeping.facts_of(turn.customer)
    if question.about_everything:
        return _done(turn, "forget", lambda: forgetting.forget_all(customer, customer), "all_forgotten")
    # "Forget the size, just show me black ones" is about the search.
    if question.has("setting_aside") or (turn.state.shown and not question.has("about_me")):
        return None
    chosen = question.among(facts) or (_latest(turn, facts) if question.has("latest") else [])
    stated = statements.read(question.rules["forget"].split(question.text)[-1], turn.merchant).facts
    whole_kinds = () if stated or question.sought or question.liked is not None else question.kinds
    if chosen or whole_kinds:
        kinds = () if words.family_of(question.text) else whole_kinds
        said = "forgotten" if chosen else "nothing_to_forget"
        return _done(turn, "forget", lambda: forgetting.forget(customer, chosen, customer, kinds), said)
    return Reply([turn.say("memory.nothing_to_forget")], aside=True) if question.kinds or stated else None
