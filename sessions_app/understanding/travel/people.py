"""Reads passengers' names and document numbers, typed or said digit by digit."""

import re
from dataclasses import dataclass

from orders.flights import documents
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import Span, blank, overlap
from voiceshop.core.language import Language
from voiceshop.core.numbers import digit_spans, digit_strings
from voiceshop.core.text import has_han

SHORTEST = 6  # digits
ID_LENGTH = 18
_MIXED = re.compile(r"(?<![a-z0-9])[a-z0-9]{9}(?![a-z0-9])")
_LETTERS_BEFORE = re.compile(r"(?:(?<![a-z'])[a-z]{1,3}|(?:(?<![a-z'])[a-z][ .,-]{1,2}){1,3})$")
_NOT_NUMBER = re.compile(r"1[3-9][0-9]{9}|20[0-9]{2}[01][0-9][0-3][0-9]")  # a mobile phone or a date
_FIGURES = re.compile(r"[0-9](?:[ ,、-]{0,2}[0-9]){5,}")
_BREAK = re.compile(r"[^\w '·-]+|\d+| {2,}")


@dataclass(frozen=True)
class Number:
    value: str  # not yet checked
    span: Span


def _number(text: str, language: Language, start: int, end: int) -> Number | None:
    if figures := _FIGURES.search(text, start, end):
        digits = "".join(digit_strings(text[start:end], language, 1))
        # Unless words and figures together make the number, a word beside it belongs to a name: 张三, 李四.
        if len(re.sub(r"\D", "", figures[0])) >= min(len(digits) - 2, ID_LENGTH - 1):
            start, end = figures.span()
    check = cues(language, "travel").after("check_letter", text, end)
    digits = "".join(digit_strings(text[start:end], language, 1))
    if len(digits) < SHORTEST:
        return None
    if len(digits) > ID_LENGTH - 6:
        digits, end = (digits + "X", check) if check else (digits, end)
        spare = len(digits) - ID_LENGTH
        if 0 < spare <= 2 and has_han(text[start]) and documents.is_id_card(digits[spare:]):
            digits, start = digits[spare:], start + spare
        return Number(digits, (start, end))
    if letters := _LETTERS_BEFORE.search(text, max(0, start - 12), start):
        return Number(re.sub("[^a-z]", "", letters[0]).upper() + digits, (letters.start(), end))
    return None if _NOT_NUMBER.fullmatch(digits) else Number(digits, (start, end))


def numbers(text: str, language: Language) -> list[Number]:
    """What may be document numbers, in folded text."""
    found = [Number(m[0].upper(), m.span()) for m in _MIXED.finditer(text) if documents.is_passport(m[0].upper())]
    rest = blank(text, (number.span for number in found))
    for span in digit_spans(rest, language):
        number = _number(rest, language, *span)
        if number and not any(overlap(number.span, other.span) for other in found):
            found.append(number)
    return sorted(found, key=lambda number: number.span)


def hidden(text: str, found: list[Number]) -> str:
    for number in reversed(found):
        text = text[: number.span[0]] + documents.masked(number.value) + text[number.span[1] :]
    return text


def names(text: str, language: Language, *, cued: bool) -> list[str]:
    """The names in folded text that holds no document number. If `cued`, a name need not look like a usual one."""
    rules = cues(language, "travel")
    found = []
    for part in _BREAK.split(text):
        # Twice, since a word that is filler only at the start may follow other filler.
        for piece in rules["name_filler"].sub("|", part).split("|"):
            piece = rules["name_filler"].sub("", piece.strip()).strip(" '-")
            for name in piece.split() if has_han(piece) else [piece]:
                foreign = cued and 2 <= len(name) <= (12 if "·" in name else 4 if has_han(name) else 40)
                if rules["name"].fullmatch(name) or foreign:
                    found.append((not rules["name"].fullmatch(name), name.title()))
    return [name for unusual, name in found if not unusual] or [name for _, name in found]
