"""Lets any reply quote the merchant's articles."""

from dataclasses import replace

from catalog.articles import Answer, find_answers
from sessions_app.orchestrator.reply import Reply
from sessions_app.orchestrator.turn import Turn

CITED = 2  # sentences, when they only follow the answer


def look_up(turn: Turn, question: str) -> list[Answer]:
    with turn.tool("search_policies"):
        return find_answers(turn.merchant, question)


def quoting(answer: Answer) -> Reply:
    return Reply(answer.sentences, citations=[answer.citation], aside=True)


def cite(turn: Turn, reply: Reply, question: str) -> Reply:
    """The reply, followed by what the articles say to `question`, if anything."""
    answers = look_up(turn, question)
    return reply.then(quoting(replace(answers[0], sentences=answers[0].sentences[:CITED]))) if answers else reply
