"""Finds words in folded text by their letters or their sound, and tells whether they are refused."""

import re
from collections.abc import Iterable

from sessions_app.understanding.cues import cues
from voiceshop.core.language import Language
from voiceshop.core.text import has_han, syllable

Span = tuple[int, int]


def bounded(words: Iterable[str]) -> str:
    """An expression for any of the words, longest first. Latin words and numbers only match whole."""

    def one(word: str) -> str:
        head = r"(?<![a-z0-9'.])" if word[0].isascii() and word[0].isalnum() else ""
        tail = r"(?![a-z0-9']|\.[0-9])" if word[-1].isascii() and word[-1].isalnum() else ""
        return head + re.escape(word) + tail

    return "|".join(map(one, sorted(words, key=len, reverse=True)))


def spot(word: str, text: str) -> Span | None:
    """Where the word is written or, for two characters and more, where something sounds the same."""
    if not word:
        return None
    if word in text and (match := re.search(bounded([word]), text)):
        return match.span()
    if len(word) > 1 and has_han(word):
        wanted, heard = [*map(syllable, word)], [*map(syllable, text)]
        for start in range(len(heard) - len(wanted) + 1):
            if heard[start : start + len(wanted)] == wanted:
                return start, start + len(wanted)
    return None


def refusal(text: str, span: Span, language: Language) -> Span | None:
    """The span with the words that refuse it, if any do: 不要黑色, 黑色就算了, "anything but Sony"."""
    rules, (start, end) = cues(language, "pointing"), span
    if (begins := rules.before("refusal", text, start)) is not None:
        return begins, end
    if ends := rules.after("refusal", text, end):
        return start, ends
    return None


def blank(text: str, spans: Iterable[Span]) -> str:
    """The text with spaces in place of the spans, so that other offsets still hold."""
    for start, end in spans:
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def overlap(first: Span, second: Span) -> bool:
    return first[0] < second[1] and second[0] < first[1]
