"""Reads the cells that order files and tracking files share."""

import re
from functools import cache
from typing import Any

from django.utils.translation import gettext as _

from orders.models import Status
from voiceshop.core.resources import read_yaml
from voiceshop.core.tables import CellError, header_key
from voiceshop.core.tables.cells import quoted

_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


def words() -> dict[str, Any]:
    return dict(read_yaml("orders.importing", "words.yaml"))


@cache
def aliases() -> dict[str, list[str]]:
    lists = [language["orders"] for language in words().values()]
    return {field: [name for names in lists for name in names.get(field, ())] for field in lists[0]}


@cache
def _statuses() -> dict[str, str]:
    lists = (language["statuses"].items() for language in words().values())
    return {header_key(name): status for items in lists for status, names in items for name in names}


def known_status(text: str) -> str | None:
    return _statuses().get(header_key(text))


def status(text: str) -> str:
    if found := known_status(text):
        return found
    message = _("%(value)s is no status. Use one of: %(known)s.")
    raise CellError(message % {"value": quoted(text), "known": ", ".join(Status.values)})


def line(text: str, most: int) -> str:
    if len(text) > most:
        raise CellError(_("It has more than %d characters.") % most)
    return " ".join(text.split())


def code(text: str, most: int) -> str:
    """A number that names something, and is worthless once a spreadsheet has rounded it."""
    if _ROUNDED.fullmatch(text):
        raise CellError(_("A spreadsheet has rounded %s. Format the column as text and fill it again.") % quoted(text))
    return line(text, most)
