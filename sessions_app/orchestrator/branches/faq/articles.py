"""Lets any reply quote the merchant's articles."""

from catalog.articles import Answer, find_answers
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn


def look_up(turn: Turn, question: str) -> list[Answer]:
    with turn.tool("search_policies"):
        return find_answers(turn.merchant, question)


def quoting(answer: Answer) -> Reply:
    return Reply(answer.sentences, citations=[answer.citation], aside=True)


def cite(turn: Turn, reply: Reply, question: str) -> Reply:
    """The reply, followed by what the articles say to `question`, if anything."""
    answers = look_up(turn, question)
    return reply.then(quoting(answers[0])) if answers else reply
