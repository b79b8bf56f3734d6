"""Finds the table in a file: its sheet, its header and its rows."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from statistics import median_high
from typing import IO, Any, TypeVar

from django.utils.translation import gettext as _

from voiceshop.core.errors import Invalid
from voiceshop.core.tables import limits, workbooks
from voiceshop.core.tables.cells import CellError, words
from voiceshop.core.tables.columns import Aliases, recognise
from voiceshop.core.tables.delimited import Delimited
from voiceshop.core.text import fold

T = TypeVar("T")
Source = Path | str | bytes | IO[bytes]
Grid = Iterable[tuple[int, list[str]]]

HEADER_SEARCH_ROWS = 30
_NUMERIC = re.compile(r"[^\w]{0,2}\d[\d.,]*")


@dataclass(frozen=True, slots=True)
class Row:
    """`row["price"]` is the tidied cell of that field, and empty when the file has no such column."""

    number: int  # as a spreadsheet numbers it
    cells: list[str]  # at least one for each header
    table: "Table"

    def __getitem__(self, field: str) -> str:
        if len(self.cells) > len(self.table.headers):
            reason = _("The row has more cells than the header. Put quotation marks around text that holds a comma.")
            raise CellError(reason, self.number)
        index = self.table.columns.get(field)
        return "" if index is None else self.cells[index]

    def read(self, field: str, parse: Callable[..., T], *options: Any) -> T | None:
        """The parsed cell, or None when it is empty."""
        text = self[field]
        try:
            return parse(text, *options) if text else None
        except CellError as error:
            raise self.error(field, error.problem.message) from None

    def error(self, field: str, reason: str) -> CellError:
        return CellError(reason, self.number, self.table.header(field), self[field])


@dataclass(frozen=True)
class Table:
    """Going through it reads the rows afresh, so that a large file is never held as cells."""

    headers: Sequence[str]  # 1, 2, 3… when the file has none
    columns: Mapping[str, int]
    grid: Grid
    header_row: int = 0  # 0 when the file has none
    other_sheets: Sequence[str] = ()  # they look like this one, and were not read

    def header(self, field: str) -> str:
        return self.headers[self.columns[field]] if field in self.columns else field

    def mapped(self, columns: Mapping[str, int]) -> "Table":
        return replace(self, columns=columns)

    def require(self, *fields: str) -> None:
        if missing := [field for field in fields if field not in self.columns]:
            message = _("The file has no column for: %(missing)s. Its first row holds: %(found)s.")
            found = self.headers if self.header_row else next((row.cells for row in self), [])
            names = {"missing": ", ".join(missing), "found": ", ".join(filter(None, found))[:300]}
            raise Invalid("missing_columns", message % names, missing=missing)

    def values(self, *fields: str) -> Iterator[str]:
        """The filled cells of these fields."""
        indexes = [self.columns[field] for field in fields if field in self.columns]
        return (row.cells[i] for row in (self if indexes else ()) for i in indexes if row.cells[i])

    def __iter__(self) -> Iterator[Row]:
        width, count, held = len(self.headers), 0, None
        for number, cells in self.grid:
            if number <= self.header_row or not any(cells) or cells == self.headers:
                continue
            if (count := count + 1) > limits.MAX_ROWS:
                raise limits.too_many_rows()
            if held:
                yield held
            # In a workbook, cells beyond the header are side notes. In CSV they show that the row has slipped.
            slipped = isinstance(self.grid, Delimited) and any(cells[width:])
            held = Row(number, cells if slipped else cells[:width] + [""] * (width - len(cells)), self)
        if held and (count == 1 or fold(next(filter(None, held.cells), "")).rstrip(": ") not in words("totals")):
            yield held


def read_bytes(source: Source) -> bytes:
    """The file's content, refused past the size limit."""
    if isinstance(source, Path | str):
        try:
            with Path(source).open("rb") as file:
                return read_bytes(file)
        except OSError as error:
            raise Invalid("unreadable", f"Cannot read {source}: {error.strerror}.") from error
    data = source if isinstance(source, bytes) else source.read(limits.MAX_FILE_BYTES + 1)
    if len(data) > limits.MAX_FILE_BYTES:
        raise Invalid("too_large", _("The file is larger than %d MB.") % (limits.MAX_FILE_BYTES // 2**20))
    return data


def read_table(source: Source, aliases: Aliases, required: Sequence[str] = ()) -> Table:
    """The table whose header has most of the fields in `aliases`, from CSV, TSV, xlsx, xls or ods."""
    data = read_bytes(source)
    grids: Sequence[Delimited | workbooks.Sheet]
    grids = workbooks.read_sheets(data) if workbooks.is_workbook(data) else [Delimited(data)]
    found = [(grid.name, table) for grid in grids if (table := _find_table(grid, aliases))]
    if not found:
        raise Invalid("empty_file", _("The file is empty."))
    best = max((table for _name, table in found), key=lambda table: len(table.columns))
    alike = [name for name, table in found if table is not best and len(table.columns) > max(1, len(best.columns) / 2)]
    best.require(*required)
    return replace(best, other_sheets=alike)


def _find_table(grid: Grid, aliases: Aliases) -> Table | None:
    top = list(islice(((number, cells) for number, cells in grid if any(cells)), HEADER_SEARCH_ROWS))
    if not top:
        return None
    usual = median_high(_filled(cells) for _number, cells in top)
    candidates = [Table(cells, recognise(cells, aliases), grid, number) for number, cells in top]
    best = max(candidates, key=lambda table: len(table.columns))
    if len(best.columns) > 1:
        return best
    first, *rest = (table for table in candidates if _filled(table.headers) > usual / 2)
    if not _has_number(first.headers) and (first.columns or any(_has_number(row.headers) for row in rest)):
        return first
    width = max(len(cells) for _number, cells in top)
    return Table([str(number + 1) for number in range(width)], {}, grid)


def _filled(cells: Sequence[str]) -> int:
    return sum(map(bool, cells))


def _has_number(cells: Sequence[str]) -> bool:
    return any(map(_NUMERIC.fullmatch, cells))
