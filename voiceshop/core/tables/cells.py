"""What a cell holds once it is tidied, and how a cell that cannot be read is reported."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

from django.utils.translation import gettext as _

from voiceshop.core.errors import Invalid
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold

_UNSTORABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b\ufeff\ufffe\uffff\ud800-\udfff]")
# The ways in which exporters, ours too, make a spreadsheet keep a cell as text.
GUARDED = re.compile(r"""'([=+\-@＝＋－＠'].*|\d[\d-]*)|="([^"]*)\"""", re.DOTALL)


@dataclass(frozen=True, slots=True)
class Problem:
    row: int  # as a spreadsheet numbers it; 0 for the whole file
    column: str
    message: str
    value: str = ""
    skipped: bool = True  # whether the row was left out

    def __str__(self) -> str:
        place = _("Row %d") % self.row if self.row else ""
        place = ", ".join(filter(None, (place, self.column)))
        return f"{place}: {self.message}" if place else self.message


class CellError(Invalid):
    """A cell cannot be read without guessing. Through `Row.read` it knows its row and column."""

    def __init__(self, reason: str, row: int = 0, column: str = "", value: str = "") -> None:
        self.problem = Problem(row, column, reason, value[:200])
        super().__init__("bad_cell", str(self.problem))


class Number(str):
    """A workbook's numeric cell, whose point is certainly a decimal point."""


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(
        word for lists in read_yaml("voiceshop.core.tables", "words.yaml").values() for word in lists[name]
    )


def tidy(text: str) -> str:
    """Text without outer spaces and control characters, with composed accents and plain line ends."""
    if not text.isprintable():
        text = _UNSTORABLE.sub("", text).replace("\r\n", "\n").replace("\r", "\n")
    return unicodedata.normalize("NFC", text).strip()


def tidy_cell(text: str) -> str:
    text = tidy(text)
    if text.startswith(("'", "=")) and (guarded := GUARDED.fullmatch(text)):
        return guarded[1] or guarded[2]
    return text


def quoted(text: str) -> str:
    return f"“{text[:40]}…”" if len(text) > 40 else f"“{text}”"


def parse_flag(text: str) -> bool:
    word = fold(text).strip(" .。")
    if word in words("yes") or word in words("no"):
        return word in words("yes")
    raise CellError(_("%s is neither yes nor no.") % quoted(text))
