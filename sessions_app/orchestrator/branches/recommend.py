"""Finds products for what the shopper wants, and follows their corrections."""

from catalog import search
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.reply import Outcome
from sessions_app.orchestrator.shopping.clarifying import BRANCH_NAME
from sessions_app.orchestrator.shopping.recommending import serve_wish, wish_of
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.intents import Intent


def handle(turn: Turn) -> Outcome | None:
    return serve_wish(turn, wish_of(turn))


BRANCH = Branch(BRANCH_NAME, [Intent.RECOMMEND], priority=80, handle=handle, warm=search.warm)
