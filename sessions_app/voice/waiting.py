"""Chooses how much silence ends a turn, from what we asked and how the words sound. Times are seconds."""

from sessions_app.orchestrator.deciding import Plan
from sessions_app.understanding.endings import could_end
from sessions_app.voice.wordlists import Kind, Wordlists, count_digits

SETTLE = 0.11  # recognition and deciding start here, and are thrown away if the shopper goes on
DOUBTFUL = 0.5
FINAL = 1.22
LONGEST = 1.35  # outlasts a pause of 1.2 s and the time it takes to notice speech
REOPEN = 1.45  # speech after a pause up to this long is the same sentence going on


def asked_shape(plan: Plan) -> str:
    """The shape of the answer that we were waiting for; empty if we had asked nothing."""
    asked = plan.turn.conversation.state.get("expect")
    return str(asked.get("shape", "open")) if asked else ""


def silence_needed(text: str, plan: Plan, words: Wordlists) -> float:
    shape, kind, digits = asked_shape(plan), words.kind(text), count_digits(text)
    if kind is Kind.HUM or words.sounds_unfinished(text):
        return LONGEST
    if plan.final:
        return FINAL
    if shape == "address" or (shape == "digits" and 0 < digits < words.phone_digits):
        return LONGEST
    if kind is Kind.WORDS and words.is_short(text):
        if plan.unsure:  # a few words that mean nothing yet are most often the start of a sentence
            return LONGEST
        if shape:  # an answer need not be a sentence
            return words.shortest_wait
    return max(by_odds(text, kind, words), DOUBTFUL if plan.unsure else 0)


def by_odds(text: str, kind: Kind, words: Wordlists) -> float:
    """The wait that the chance of the sentence ending here calls for."""
    chance = could_end(text, words.language) if kind is Kind.WORDS else 1
    unlikely, likely = words.ending_odds
    return LONGEST if chance < unlikely else DOUBTFUL if chance < likely else words.shortest_wait
