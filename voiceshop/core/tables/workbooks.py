"""Splits xlsx, xls and ods workbooks into sheets of rows."""

import io
import json
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal

from django.utils.translation import gettext as _

from voiceshop.core.errors import Invalid
from voiceshop.core.tables import limits, unpacking
from voiceshop.core.tables.cells import Number, tidy, tidy_cell

ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
MAX_SECONDS = 120


@dataclass(frozen=True)
class Sheet:
    name: str
    lines: list[bytes] = field(default_factory=list)

    def __iter__(self) -> Iterator[tuple[int, list[str]]]:
        for line in self.lines:
            number, *values = json.loads(line)
            cells = [_text(value) for value in values]
            limits.check_row(number, cells)
            yield number, cells


def _text(value: object) -> str:
    if isinstance(value, float):
        # Spreadsheets keep 15 digits; what lies beyond is noise, or an identifier that they have already damaged.
        return Number(f"{Decimal(f'{value:.15g}'):f}" if abs(value) < 1e15 else f"{value:.5E}")
    return tidy_cell(str(value))


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLE))


def read_sheets(data: bytes) -> list[Sheet]:
    """The visible sheets."""
    damaged = Invalid("bad_workbook", _("The workbook is damaged, too large or has a password. Save it as CSV."))
    too_large = Invalid("too_large", _("The workbook is too large once unpacked. Save the sheet as CSV."))
    try:
        parts = zipfile.ZipFile(io.BytesIO(data)).infolist() if data.startswith(ZIP) else []
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as error:
        raise damaged from error
    if sum(part.file_size for part in parts) > limits.MAX_UNPACKED_BYTES:
        raise too_large
    command = [sys.executable, "-P", unpacking.__file__, str(limits.MAX_FILE_BYTES)]
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "1"}  # its threads' buffers count against the memory limit
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=MAX_SECONDS, env=environment)
    except subprocess.TimeoutExpired as error:
        raise too_large from error
    if done.returncode:
        raise too_large if done.returncode == unpacking.TOO_LARGE or done.returncode < 0 else damaged
    sheets: list[Sheet] = []
    for line in io.BytesIO(done.stdout):
        if line.startswith(b'"'):
            sheets.append(Sheet(tidy(json.loads(line))))
        else:
            sheets[-1].lines.append(line)
    return sheets
