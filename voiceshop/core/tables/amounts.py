"""Reads amounts and counts from cells, and queries those that could mean two things."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache

from babel.numbers import is_currency
from django.utils.translation import gettext as _

from voiceshop.core.money import MAX_AMOUNT
from voiceshop.core.resources import read_yaml
from voiceshop.core.tables.cells import CellError, Number, quoted, words
from voiceshop.core.text import fold

MAX_COUNT = 2**31 - 1
_PLAIN = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,2})?")
_AMOUNT = re.compile(
    r"(?P<sign>-?) ?(?P<before>[^\d\s.,-]*) ?(?P<inner>-?)(?P<digits>[.,]?[0-9](?:[0-9.,' ]*[0-9])?)\.?"
    r" ?(?P<after>[^\d\s.,/-]*)(?: ?/ ?(?P<per>[^\d\s]+))?(?P<trailing>-?)"
)
_GROUPS = r"[1-9]\d{{0,2}}(?:[{0}]\d{{3}})+|[1-9]\d?(?:[{0}]\d\d)+[{0}]\d{{3}}"
_BY_MARK = {
    ".": re.compile(rf"(\d*|{_GROUPS.format(', ')})(?:\.(\d+))?"),
    ",": re.compile(rf"(\d*|{_GROUPS.format('. ')})(?:,(\d+))?"),
}


@cache
def _signs() -> dict[str, list[str]]:
    lists = read_yaml("voiceshop.core.tables", "words.yaml").values()
    return {sign: codes for language in lists for sign, codes in language["currencies"].items()}


@cache
def _is_code(word: str) -> bool:
    return is_currency(word)


def _currencies(word: str) -> list[str]:
    return _signs().get(word) or ([word.upper()] if len(word) == 3 and _is_code(word.upper()) else [])


def _split(text: str) -> re.Match[str] | None:
    if len(text) > 60:
        return None
    text = fold(text).strip().replace("−", "-").removeprefix("+")
    return _AMOUNT.fullmatch(f"-{text[1:-1]}" if text.startswith("(") and text.endswith(")") else text)


def _readings(digits: str) -> dict[str, Decimal]:
    """The value under each decimal mark with which the digits make sense."""
    matches = {mark: pattern.fullmatch(digits.replace("'", " ")) for mark, pattern in _BY_MARK.items()}
    return {mark: Decimal(f"0{re.sub('[., ]', '', m[1])}.{m[2] or 0}") for mark, m in matches.items() if m}


def decimal_mark(cells: Iterable[str]) -> str:
    """The decimal mark that a column's unambiguous cells agree on, or an empty string."""
    marks: set[str] = set()
    for text in cells:
        if _PLAIN.fullmatch(text):
            marks.update("." if "." in text else "")
        elif (parts := _split(text)) and len(readings := _readings(parts["digits"])) == 1:
            marks.update(readings)
    return marks.pop() if len(marks) == 1 else ""


def currency_conflict(text: str, currency: str) -> str:
    """The sign or code in the cell if it cannot mean `currency`, or an empty string."""
    parts = None if _PLAIN.fullmatch(text) else _split(text)
    named = [word for word in (parts["before"], parts["after"]) if _currencies(word)] if parts else []
    return next((word.upper() for word in named if currency not in _currencies(word)), "")


def parse_amount(text: str, mark: str = "") -> Decimal:
    """The exact, signed value of ¥1,299.00, 12,50 or 15.00 USD. `mark` is the column's `decimal_mark`.

    With no mark, 1,299 is a whole number, since nobody prices in thousandths, and 1.299 is queried.
    """
    if _PLAIN.fullmatch(text):
        return Decimal(text)
    parts = _split(text)
    readings = _readings(parts["digits"]) if parts else {}
    if not parts or not readings or not all(_is_label(parts[side]) for side in ("before", "after")):
        raise CellError(_("%s is not a number. Write it like 1299.50.") % quoted(text))
    if len(set(readings.values())) == 1:
        value = next(iter(readings.values()))
    elif isinstance(text, Number) or mark == "." or (not mark and "," in parts["digits"]):
        value = readings["."]
    elif mark == "," and "." in parts["digits"]:
        value = readings[","]
    else:
        low, high = (f"{reading.normalize():f}" for reading in sorted(readings.values()))
        message = _("%(value)s could be %(low)s or %(high)s. Write it with two decimals and no thousands separator.")
        raise CellError(message % {"value": quoted(text), "low": low, "high": high})
    if value > MAX_AMOUNT:
        raise CellError(_("%s is too large.") % quoted(text))
    return -value if parts["sign"] or parts["inner"] or parts["trailing"] else value


def _is_label(word: str) -> bool:
    return not word or word in words("units") or bool(_currencies(word))


def parse_count(text: str, mark: str = "") -> int:
    """A signed whole number: 12, 12.0, 1,200 or 12件."""
    value = parse_amount(text, mark)
    if value != value.to_integral_value():
        raise CellError(_("%s is not a whole number.") % quoted(text))
    if abs(value) > MAX_COUNT:
        raise CellError(_("%s is too large.") % quoted(text))
    return int(value)
