"""Cuts text into sentences or clauses as it streams in, never inside a number."""

import re

from voiceshop.core.resources import read_yaml

MAX_LENGTH = 240  # characters; a longer run is cut at its last comma or space

_MARKS = re.compile(r"""[。！？!?；;….,，、：:\n]+[”’"')）】」』]*""")
_ENDS_SENTENCE = re.compile(r"[。！？!?；;….\n]")
_LAST_WORD = re.compile(r"[A-Za-z][A-Za-z.]*$")
_INITIALS = re.compile(r"(?:[A-Za-z]\.)+[A-Za-z]")
_GAP = re.compile(r"(?<!\d)[\s,，、：]|[\s,，、：](?!\d)")
_NUMBER_OR_WORD_END = re.compile(r"[A-Za-z\d$¥￥€£.,:%-]+$")


def _abbreviates(before: str, after: str) -> bool:
    found = _LAST_WORD.search(before[-20:])
    word = found.group().lower() if found else ""
    if word == "no":
        return after[0].isdigit()
    known = read_yaml(__package__, "words/en.yaml")["abbreviations"].split()
    return word in known or bool(_INITIALS.fullmatch(word)) or (bool(word) and after[0].islower())


def _cuts(before: str, mark: str, after: str) -> bool:
    """`after` holds at least one character that is not a space."""
    if len(mark) == 1 and before[-1:].isdigit() and after[0].isdigit():
        return mark not in ".,:。："
    if mark == "." and before.strip().isdigit():  # a list's "1."
        return False
    if mark[-1] in ".:" and after[0].isascii() and not after[0].isspace():  # shop.example, .5, http://
        return False
    return mark != "." or not _abbreviates(before, after.lstrip())


class Splitter:
    """A piece is given out once the character after it has come, because "199." may go on as "199.9"."""

    def __init__(self, *, clauses: bool = False) -> None:
        self._clauses = clauses
        self._text = ""

    def feed(self, text: str) -> list[str]:
        self._text += text
        pieces = []
        while end := self._first_end():
            pieces.append(self._text[:end].strip())
            self._text = self._text[end:]
        return [piece for piece in pieces if piece]

    def flush(self) -> list[str]:
        rest, self._text = self._text.strip(), ""
        return [rest] if rest else []

    def _first_end(self) -> int:
        text = self._text[: MAX_LENGTH + 1]
        for mark in _MARKS.finditer(text):
            before, after = text[: mark.start()], text[mark.end() :]
            wanted = self._clauses or _ENDS_SENTENCE.search(mark.group())
            if wanted and before.strip() and after.strip() and _cuts(before, mark.group(), after):
                return mark.end()
        if len(text) <= MAX_LENGTH:
            return 0
        gaps = [gap.end() for gap in _GAP.finditer(text) if gap.end() <= MAX_LENGTH]
        return gaps[-1] if gaps else len(_NUMBER_OR_WORD_END.sub("", text[:MAX_LENGTH])) or MAX_LENGTH


def split(text: str, *, clauses: bool = False) -> list[str]:
    splitter = Splitter(clauses=clauses)
    return splitter.feed(text) + splitter.flush()
