"""Finds the branch that serves a turn."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from sessions_app.orchestrator.branch import Branch, every_branch
from sessions_app.orchestrator.reply import Outcome, Reply, Write
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import requests
from sessions_app.understanding.intents import Intent
from voiceshop.core.errors import Invalid


def then(outcome: Outcome, change: Callable[[Reply], Reply]) -> Outcome:
    return Write(lambda: change(outcome.run()), outcome.final) if isinstance(outcome, Write) else change(outcome)


def settle(outcome: Outcome) -> Reply:
    return outcome.run() if isinstance(outcome, Write) else outcome


def _from(branch: Branch, turn: Turn, outcome: Outcome) -> Outcome:
    def signed(reply: Reply) -> Reply:
        if not reply.aside and not reply.failed:
            turn.state.branch = branch.name
        if reply.intent:
            return reply
        guessed = turn.guess.intent if len(branch.intents) > 1 and turn.text else None
        return replace(reply, intent=guessed if guessed in branch.intents else branch.intents[0])

    return then(outcome, signed)


def _offers(turn: Turn, may_answer: bool) -> Iterator[tuple[Branch, Outcome | None]]:
    branches, expect = every_branch(), turn.state.expect
    if expect and may_answer:
        yield from ((b, b.answer(turn, expect)) for b in branches if b.answer and b.name == expect.branch)
    yield from ((b, b.claim(turn)) for b in branches if b.claim)
    if turn.guess.sure:
        yield from ((b, b.handle(turn)) for b in branches if b.handle and turn.guess.topic in b.topics)
        yield from ((b, b.handle(turn)) for b in branches if b.handle and turn.guess.intent in b.intents)
    yield from ((b, b.handle(turn)) for b in branches if b.handle and Intent.UNCLEAR in b.intents)


def serve(turn: Turn, *, may_answer: bool = True) -> Outcome:
    """Serves one request. A branch may pass on reworded text: `serve(turn.about(text), may_answer=False)`."""
    for branch, outcome in _offers(turn, may_answer):
        if outcome:
            return _from(branch, turn, outcome)
    return Reply([turn.say("common.unclear")], Intent.UNCLEAR, aside=True, failed=True, unsure=True)


def _both(turn: Turn, first: Reply, second: Reply) -> Reply:
    if second.unsure:
        return first
    if first.unsure or first.intent == Intent.CHITCHAT:
        return second
    # A question is asked last, so that the next words answer it.
    if first.expect and not second.expect:
        return replace(second.then(first), intent=first.intent)
    return first.then(second)


def route(turn: Turn) -> Outcome:
    if name := turn.request.action:
        for branch in every_branch():
            if name in branch.actions:
                return _from(branch, turn, branch.actions[name](turn))
        raise Invalid("unknown_action", "There is no such action.")
    for branch in every_branch():
        if branch.intercept and (outcome := branch.intercept(turn)):
            return _from(branch, turn, outcome)

    parts = [turn.text] if turn.request.guess else requests.split(turn.text, turn.language)
    if len(parts) < 2:
        return serve(turn)
    first, rest = serve(turn.about(parts[0])), turn.about(" ".join(parts[1:]))
    if isinstance(first, Write):
        # The second request can be decided only after the first one's write, and may itself be final.
        return Write(lambda: _both(turn, first.run(), settle(serve(rest, may_answer=False))), final=True)
    return then(serve(rest, may_answer=False), lambda second: _both(turn, first, second))
