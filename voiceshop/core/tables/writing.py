"""Writes tables that a spreadsheet opens without running a formula or dropping a zero, and that read back the same."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Iterator
from decimal import Decimal

from voiceshop.core.tables.cells import GUARDED, tidy

Rows = Iterable[Iterable[object]]

_FORMULA = re.compile("[=+\\-@＝＋－＠]")
_FRAGILE_DIGITS = re.compile(r"0\d+|\d{12,}")


def _guarded(value: object) -> str:
    if value is None or isinstance(value, int | float | Decimal):
        return "" if value is None else str(value)
    text = tidy(str(value))
    return f"'{text}" if _FORMULA.match(text) or GUARDED.fullmatch(text) or _FRAGILE_DIGITS.fullmatch(text) else text


def csv_lines(rows: Rows) -> Iterator[bytes]:
    """UTF-8 with the mark that Excel needs, a row at a time. The header is the first row."""
    yield codecs.BOM_UTF8
    line = io.StringIO()
    # A spreadsheet that splits at semicolons or tabs must not find a formula after one.
    plain, careful = csv.writer(line), csv.writer(line, quoting=csv.QUOTE_ALL)
    for row in rows:
        cells = [_guarded(value) for value in row]
        (careful if any(";" in cell or "\t" in cell for cell in cells) else plain).writerow(cells)
        yield line.getvalue().encode()
        line.seek(0)
        line.truncate()


def write_csv(rows: Rows) -> bytes:
    return b"".join(csv_lines(rows))


def write_xlsx(rows: Rows) -> bytes:
    """Text goes into text cells, so phone and tracking numbers need no guard and reach other programs as they are."""
    # Imported late: it takes a third of a second, and most processes never write a workbook.
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.utils import get_column_letter

    book = Workbook(write_only=True)
    sheet = book.create_sheet()

    def cell(value: object) -> object:
        if value is None or isinstance(value, int | float | Decimal):
            return value
        text = tidy(str(value))
        if not text or text[0].isalpha():  # nothing can take it for a number or a formula, and styles are slow
            return text or None
        made = WriteOnlyCell(sheet, f"'{text}" if GUARDED.fullmatch(text) else text)
        made.data_type, made.number_format = "s", "@"
        return made

    for number, row in enumerate(rows):
        cells = [cell(value) for value in row]
        if number == 0:  # so that what is typed into an empty cell stays text
            for column in range(len(cells)):
                sheet.column_dimensions[get_column_letter(column + 1)].number_format = "@"
        sheet.append(cells)
    book.save(file := io.BytesIO())
    return file.getvalue()
