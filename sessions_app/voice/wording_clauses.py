"""Finds the clauses of the wording that can be rendered before anybody calls."""

from functools import cache

from sessions_app import wording
from sessions_app.voice import sentences
from voiceshop.core.language import Language

# Wording that most conversations reach, by the start of its key, the commonest first.
COMMON = ("recommend.", "shopping.", "common.", "voice.", "checkout.", "consent.", "compare.", "product", "chitchat.")


@cache
def fixed_clauses(language: Language) -> tuple[list[str], list[str]]:
    """The wording's clauses that hold no variable: the common ones and the others, each with openers first."""
    ranked = []
    for key, variants in wording.templates(language).items():
        rank = next((place for place, start in enumerate(COMMON) if key.startswith(start)), len(COMMON))
        for variant, template in enumerate(variants):
            # Labels and fragments end in no mark, and are never said alone.
            clauses = [c for c in sentences.split(str(template), clauses=True) if len(c) > 1 and not c[-1].isalnum()]
            ranked += [
                (rank == len(COMMON), not str(template).startswith(clause), rank, variant, clause)
                for clause in clauses
                if "{" not in clause and "}" not in clause
            ]
    ranked.sort(key=lambda entry: entry[:4])
    return [entry[4] for entry in ranked if not entry[0]], [entry[4] for entry in ranked if entry[0]]
