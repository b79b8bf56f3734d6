"""Reads dates and times from cells, and queries those whose day and month could be swapped."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import UTC, datetime, timedelta, tzinfo

from dateutil import parser
from django.utils.translation import gettext as _

from voiceshop.core.tables.cells import CellError, quoted

_YEAR_LAST = re.compile(r"(\d{1,2})[./-](\d{1,2})[./-](?:\d{4}|\d\d)(?!\d)")
_SERIAL = re.compile(r"[3-6]\d{4}(?:\.\d+)?")  # a spreadsheet's count of days, 1982 to 2091
_EPOCH = re.compile(r"1\d{9}(\d{3})?")
_CHINESE = str.maketrans({"年": "-", "月": "-", "日": " ", "号": " ", "时": ":", "点": ":", "分": ":", "秒": ""})
_HALF_DAY = re.compile("(上午|下午) ?(.+)")
_NAMED_OFFSET = re.compile(r"(?:UTC|GMT) ?(?=[+-])")
# Parsing against two defaults shows whether the text left a part of the date out.
_DEFAULTS = (datetime.fromisoformat("2000-01-01"), datetime.fromisoformat("2004-03-03"))


def day_first(cells: Iterable[str]) -> bool | None:
    """Whether a column writes the day before the month; None when its cells do not show it, or disagree."""
    pairs = [(int(m[1]), int(m[2])) for text in cells if (m := _YEAR_LAST.match(text))]
    orders = {first > 12 for first, second in pairs if max(first, second) > 12}
    return orders.pop() if len(orders) == 1 else None


def parse_moment(text: str, zone: tzinfo, day_is_first: bool | None = None) -> datetime:
    """An aware time; one without an offset is in `zone`. `day_is_first` is the column's `day_first`."""
    try:
        moment = _parse(unicodedata.normalize("NFKC", text[:80]).strip(), day_is_first)
        if not 1900 < moment.year < 2200 or abs(moment.utcoffset() or timedelta()) > timedelta(hours=15):
            raise ValueError(text)
    except (ValueError, ArithmeticError) as error:
        raise CellError(_("%s is not a date. Write it like 2024-01-31 14:30.") % quoted(text)) from error
    return moment if moment.tzinfo else moment.replace(tzinfo=zone)


def _zone(name: str | None, offset: int | None) -> int | None:
    if name and offset is None:  # CST is Chicago as well as Shanghai
        raise ValueError(name)
    return offset


def _parse(text: str, day_is_first: bool | None) -> datetime:
    if _SERIAL.fullmatch(text):
        return datetime.fromisoformat("1899-12-30") + timedelta(seconds=round(float(text) * 86400))
    if epoch := _EPOCH.fullmatch(text):
        return datetime.fromtimestamp(int(text) / (1000 if epoch[1] else 1), UTC)
    if text.isdigit() and len(text) not in (8, 12, 14):
        raise ValueError(text)
    if year_last := _YEAR_LAST.match(text):
        first, second = int(year_last[1]), int(year_last[2])
        if day_is_first is None and first != second and max(first, second) <= 12:
            raise CellError(_("In %s the day and month could be swapped. Write it like 2024-01-31.") % quoted(text))
    else:
        try:
            return datetime.fromisoformat(re.sub(r" (?=[+-]\d\d:?\d\d$)", "", text))
        except ValueError:
            day_is_first = False
    text = text.translate(_CHINESE)
    text = _NAMED_OFFSET.sub("", text + "00" if text.endswith(":") else text)
    text = _HALF_DAY.sub(lambda m: f" {m[2]} {'AM' if m[1] == '上午' else 'PM'}", text)
    one, other = (parser.parse(text, default=base, dayfirst=bool(day_is_first), tzinfos=_zone) for base in _DEFAULTS)
    if one != other:
        raise ValueError(text)
    return one
