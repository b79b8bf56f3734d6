"""Numbers and digit strings as people say and type them."""

from decimal import Decimal

from voiceshop.core.language import Language
from voiceshop.core.numbers import chinese, english
from voiceshop.core.numbers.digits import digit_spans, digit_strings
from voiceshop.core.numbers.number import Number
from voiceshop.core.text import fold

__all__ = ["Number", "digit_spans", "digit_strings", "find", "parse"]


def find(folded: str, language: Language) -> list[Number]:
    """Every number in text that has been through `fold`. What it counts, if anything, is for the caller to judge."""
    return chinese.find(folded) if language == "zh" else english.find(folded)


def parse(text: str, language: Language) -> Decimal | None:
    """The value of text that is one exact number and nothing else: 两千五, 1.5k, "a hundred and five"."""
    folded = fold(text).strip()
    found = find(folded, language)
    if len(found) == 1 and (found[0].start, found[0].end) == (0, len(folded)) and found[0].upto is None:
        return found[0].value
    return None
