"""Cuts an utterance into plain clauses, and tells whom each is about and whether it is asserted."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

from sessions_app.memory import words
from sessions_app.understanding.cues import Cues, cues
from sessions_app.understanding.spotting import bounded
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.text import fold, has_han

MAX_TEXT = 1000
MAX_CLAUSE = 120  # characters; nothing longer is a plain statement
_SENTENCE = re.compile(r"((?:[^.!?。\n]|\.(?=\d))+)([.!?。\n]*)")

Person = Literal["me", "other", ""]


@dataclass(frozen=True)
class Clause:
    said: str
    text: str  # without fillers and words of habit
    person: Person
    asserted: bool  # no question, supposition or report, and not for this once
    habitual: bool


def rules_of(language: Language) -> Cues:
    return cues(language, "statements")


def warm() -> None:
    for language in LANGUAGES:
        rules_of(language)


def language_of(text: str, shop_language: Language) -> Language:
    return "zh" if has_han(text) else "en" if " " in text.strip() else shop_language


@cache
def _contractions(language: Language) -> re.Pattern[str]:
    return re.compile(bounded(words.table(language, "spelt_out")) or "(?!)")


def plain(text: str, language: Language) -> str:
    spelt = words.table(language, "spelt_out")
    return _contractions(language).sub(lambda match: spelt[match[0]], " ".join(fold(text[:MAX_TEXT]).split(" ")))


def without(rules: Cues, name: str, text: str) -> str:
    return " ".join(rules[name].sub("" if has_han(text) else " ", text).split())


def _pieces(sentence: str, rules: Cues) -> Iterator[tuple[str, bool]]:
    """Each clause, and whether it hangs on the words before it, as in "do I" and "she says I"."""
    start, hanging = 0, False
    for cut in rules["cut"].finditer(sentence):
        if piece := sentence[start : cut.start()].strip():
            yield piece, hanging
            hanging = rules.before("reporting" if cut[0].strip() else "embedding", piece, len(piece)) is not None
        start = cut.end()
    if piece := sentence[start:].strip():
        yield piece, hanging


def split(text: str, language: Language) -> tuple[list[Clause], bool]:
    """The clauses of `plain` text, and whether it asks to have something remembered."""
    rules, found, asked = rules_of(language), list[Clause](), False
    person: Person = ""
    for sentence, end in _SENTENCE.findall(text):
        sentence = without(rules, "filler", sentence)
        sentence, requests = rules["remember"].subn(",", sentence)
        sentence = rules["enumeration"].sub(lambda listing: listing[0].replace(",", "/"), sentence)
        if requests:  # "could you remember…?" asks nothing about the fact
            asked, sentence, end = True, without(rules, "polite", sentence), ""
        pieces = list(_pieces(sentence, rules))
        supposed = habitual = False
        for at, (said, hanging) in enumerate(pieces):
            following = pieces[at + 1][0] if at + 1 < len(pieces) else ""
            bare = without(rules, "tail", without(rules, "lead", without(rules, "habit", said)))
            bare = without(rules, "filler", bare)
            carried = habitual and not found[-1].text  # "Usually, I…"
            habitual = carried or bool(rules["habit"].search(said) or rules["lasting"].search(said))
            supposed = supposed or bool(rules["supposing"].search(said))
            tag = len(following) < 10 and rules["asking"].fullmatch(following) and ("?" in end or language == "zh")
            question = tag or rules["asking"].search(bare) or ("?" in end and not following)
            person = "me" if rules["me"].search(bare) else "other" if rules["other"].search(bare) else person
            asserted = not (hanging or supposed or question or rules["passing"].search(said) or len(bare) > MAX_CLAUSE)
            found.append(Clause(said, bare, person, asserted, habitual))
    return found, asked
