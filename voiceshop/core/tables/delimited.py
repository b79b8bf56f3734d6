"""Splits CSV and TSV files into rows, whatever their encoding and separator."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from django.utils.translation import gettext as _

from voiceshop.core.errors import Invalid
from voiceshop.core.tables import limits
from voiceshop.core.tables.cells import tidy_cell

SEPARATORS = ",\t;|，"
SAMPLE_BYTES = 2**20
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?\s*', re.IGNORECASE)
_SPACE_AFTER_QUOTE = re.compile(r'" +(?=[,;|\t\r\n]|$)')


def _decodes(data: bytes, encoding: str) -> bool:
    decoder = codecs.getincrementaldecoder(encoding)()
    try:
        for start in range(0, len(data), SAMPLE_BYTES):
            decoder.decode(data[start : start + SAMPLE_BYTES], start + SAMPLE_BYTES >= len(data))
    except UnicodeError:
        return False
    return True


def find_encoding(data: bytes) -> str:
    """One of the encodings that spreadsheets save in, in Chinese and Western Windows."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif data[:1000].count(0) > len(data[:1000]) / 8:
        encoding = "utf-16-le" if data[1:1000:2].count(0) > data[:1000:2].count(0) else "utf-16-be"
    elif _decodes(data, "utf-8"):
        return "utf-8-sig"
    else:
        encoding = _legacy_encoding(data)
    if not _decodes(data, encoding):
        raise Invalid("bad_encoding", _("This is not a table in a known encoding. Save it as “CSV UTF-8” or xlsx."))
    return encoding


def _legacy_encoding(data: bytes) -> str:
    first = re.search(rb"[\x80-\xff]", data)
    sample = data[first.start() if first else 0 :][:SAMPLE_BYTES]
    as_utf8 = re.findall("[^\0-\x7f]", sample.decode(errors="replace"))
    # Damaged UTF-8, and Big5 (which lands in GBK's private area), must be refused and not turned into nonsense.
    if as_utf8.count("\ufffd") < len(as_utf8) / 5:
        return "utf-8"
    runs = [len(run) for run in re.findall(rb"[\x80-\xff]+", sample)]
    if runs.count(1) > sum(runs) / 2:  # accents stand alone; a Chinese character takes two bytes
        return "cp1252"
    private = re.findall("[\ue000-\uf8ff]", sample.decode("gb18030", "replace"))
    return "utf-8" if len(private) > sum(runs) / 100 else "gb18030"


class Delimited:
    """The file's rows, each with its number. It can be gone through again."""

    name = ""

    def __init__(self, data: bytes) -> None:
        self._data = data
        self._encoding = find_encoding(data)
        head = self._text().read(SAMPLE_BYTES // 4)
        if head.lstrip().startswith(("<", "%PDF", "{")):
            raise Invalid("not_a_table", _("This is not a table. Open it in a spreadsheet and save it as CSV or xlsx."))
        declared = _SEPARATOR_LINE.fullmatch(head.splitlines()[0] if head else "")
        self._skip = 1 if declared else 0
        self._separator = declared[1] if declared else max(SEPARATORS, key=lambda mark: _regularity(head, mark))

    def _text(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(io.BytesIO(self._data), self._encoding, newline="")

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        record: list[str] = []

        def lines() -> Iterator[str]:
            for line in islice(self._text(), self._skip, None):
                record.append(line)
                yield line

        number = 0
        try:
            for number, cells in enumerate(csv.reader(lines(), delimiter=self._separator, skipinitialspace=True), 1):
                if len(record) > 1:
                    self._check_quotes(number, record)
                record.clear()
                if number > 2**20:  # a spreadsheet's last row; empty rows count too
                    raise limits.too_many_rows()
                while len(cells) > limits.MAX_COLUMNS and not cells[-1]:
                    cells.pop()
                limits.check_row(number, cells)
                yield number, [cell and tidy_cell(cell) for cell in cells]
        except csv.Error as error:
            raise limits.cell_too_long(number + 1) from error

    def _check_quotes(self, number: int, record: list[str]) -> None:
        """A stray quotation mark within a line is harmless, but one that runs on would swallow the rows below."""
        try:
            lines = (_SPACE_AFTER_QUOTE.sub('"', line) for line in record)
            list(csv.reader(lines, delimiter=self._separator, skipinitialspace=True, strict=True))
        except csv.Error as error:
            raise Invalid("open_quote", _("Row %d has a quotation mark that is never closed.") % number) from error


def _regularity(head: str, separator: str) -> tuple[int, int]:
    """How many of the first rows have the same number of columns, and that number."""
    widths: Counter[int] = Counter()
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(head, newline=""), delimiter=separator, skipinitialspace=True)
        widths.update(len(row) for row in islice(rows, 60) if len(row) > 1)
    return max(((count, width) for width, count in widths.items()), default=(0, 0))
