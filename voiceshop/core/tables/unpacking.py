"""A program that turns the workbook on its standard input into JSON lines: a sheet's name, then its rows.

It runs in a process of its own because a few kilobytes of workbook can make the parser ask for gigabytes, or abort.
"""

import io
import json
import re
import resource
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MAX_MEMORY_BYTES = 2**30
TOO_LARGE = 3  # an exit status
_PADDED_FORMAT = re.compile(rb'formatCode="0{2,}"')


def _padded_cells(data: bytes, sheet: str) -> dict[tuple[int, int], str]:
    """Numbers that only their format shows with leading zeros. The fast parser does not see formats."""
    try:
        if not _PADDED_FORMAT.search(zipfile.ZipFile(io.BytesIO(data)).read("xl/styles.xml")):
            return {}
    except (zipfile.BadZipFile, KeyError):
        return {}
    from openpyxl import load_workbook

    rows = load_workbook(io.BytesIO(data), read_only=True, data_only=True)[sheet].iter_rows()
    return {
        (cell.row - 1, cell.column - 1): str(cell.value).zfill(len(cell.number_format))
        for row in rows
        for cell in row
        if isinstance(cell.value, int) and set(cell.number_format) == {"0"}
    }


def _lines(data: bytes) -> Iterator[Any]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in book.sheets_metadata:
        if about.typ != SheetTypeEnum.WorkSheet or about.visible != SheetVisibleEnum.Visible:
            continue
        sheet = book.get_sheet_by_name(about.name, load_merged_cells=_is_excel(data))
        rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
        for (row, column), text in _padded_cells(data, about.name).items():
            rows[row][column] = text
        # A cell merged downwards, such as a product's name beside its sizes, belongs to each of its rows.
        for (top, left), (bottom, _) in sheet.merged_cell_ranges if _is_excel(data) else ():
            for below in rows[top + 1 : bottom + 1] if left < len(rows[0] if rows else ()) else ():
                below[left] = rows[top][left]
        yield about.name
        for number, cells in enumerate(rows, 1):
            while cells and cells[-1] == "":
                cells.pop()
            if cells:
                yield [number, *cells]


def _is_excel(data: bytes) -> bool:
    return b"opendocument" not in data[:200]


def main(max_bytes: int) -> None:
    with suppress(ValueError):  # macOS has no such limit
        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY_BYTES, MAX_MEMORY_BYTES))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    encode = json.JSONEncoder(ensure_ascii=False, default=lambda cell: str(getattr(cell, "value", cell))).encode
    try:
        for line in _lines(sys.stdin.buffer.read()):
            max_bytes -= sys.stdout.buffer.write(encode(line).encode(errors="ignore") + b"\n")
            if max_bytes < 0:
                raise MemoryError
    except MemoryError:
        sys.exit(TOO_LARGE)


if __name__ == "__main__":
    main(int(sys.argv[1]))
