"""How large a table may be."""

from django.utils.translation import gettext as _

from voiceshop.core.errors import Invalid

MAX_FILE_BYTES = 100 * 2**20
MAX_UNPACKED_BYTES = 400 * 2**20
MAX_ROWS = 250_000
MAX_COLUMNS = 500
MAX_CELL_CHARACTERS = 131_072  # the csv module's own limit


def check_row(number: int, cells: list[str]) -> None:
    if len(cells) > MAX_COLUMNS:
        message = _("Row %(row)d has more than %(limit)d columns.")
        raise Invalid("too_wide", message % {"row": number, "limit": MAX_COLUMNS})
    if max(map(len, cells), default=0) > MAX_CELL_CHARACTERS:
        raise cell_too_long(number)


def cell_too_long(number: int) -> Invalid:
    message = _("Row %(row)d has a cell of more than %(limit)d characters, or a quotation mark that is never closed.")
    return Invalid("cell_too_long", message % {"row": number, "limit": MAX_CELL_CHARACTERS})


def too_many_rows() -> Invalid:
    return Invalid("too_many_rows", _("The file has more than %d rows. Split it into several files.") % MAX_ROWS)
