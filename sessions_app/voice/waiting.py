"""Chooses how much silence ends a turn, from what we asked and how the words sound. Times are seconds."""

from sessions_app.orchestrator.deciding import Plan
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
    shape = asked_shape(plan)
    if words.sounds_unfinished(text) or words.kind(text) is Kind.HUM:
        return LONGEST
    if plan.final:
        return FINAL
    digits = count_digits(text)
    if shape == "address" or (shape == "digits" and 0 < digits < words.phone_digits):
        return LONGEST
    if plan.unsure:
        # A few words that mean nothing yet are most often the start of a sentence.
        return LONGEST if words.is_short(text) and words.kind(text) is Kind.WORDS else DOUBTFUL
    return words.shortest_wait
