"""Keeps the admin's gettext catalogues in step with the source. Babel does the work, so GNU gettext is not needed."""

import io
import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, extract, mofile, pofile
from django.conf import settings
from django.utils.translation.template import templatize

PACKAGES = ("voiceshop", "catalog", "sessions_app", "orders", "compliance")
KEYWORDS = {**extract.DEFAULT_KEYWORDS, "gettext_lazy": None, "gettext_noop": None, "pgettext_lazy": ((1, "c"), 2)}


def _sources() -> Iterator[tuple[str, str]]:
    """Each file that may hold messages: its name, and its text as Python."""
    root = Path(__file__).parents[2]
    for path in sorted(path for package in PACKAGES for path in (root / package).rglob("*.py")):
        if "gettext" in (text := path.read_text("utf-8")) and path != Path(__file__):
            yield path.relative_to(root).as_posix(), text
    for path in sorted(Path(settings.TEMPLATES[0]["DIRS"][0]).rglob("*.html")):
        # Python's tokenizer would refuse a template's indentation.
        yield path.relative_to(root).as_posix(), re.sub(r"(?m)^[ \t]+", "", templatize(path.read_text("utf-8")))


def paths() -> list[Path]:
    return sorted(Path(settings.LOCALE_PATHS[0]).glob("*/LC_MESSAGES/django.po"))


def read(path: Path) -> Catalog:
    return pofile.read_po(io.BytesIO(path.read_bytes()), abort_invalid=True)


def updated(path: Path) -> Catalog:
    """The catalogue with exactly the messages that the source has now. New ones are empty."""
    catalog, found = read(path), Catalog()
    for name, text in _sources():
        for _line, message, _comments, context in extract.extract("python", io.BytesIO(text.encode()), KEYWORDS):
            found.add(message, locations=[(name, 0)], context=context)
    catalog.update(found, no_fuzzy_matching=True, update_creation_date=False)
    return catalog


def untranslated(catalog: Catalog) -> list[str]:
    def done(forms: object) -> bool:
        return all(forms) if isinstance(forms, tuple | list) else bool(forms)

    return [str(message.id) for message in catalog if message.id and (message.fuzzy or not done(message.string))]


def compiled(catalog: Catalog) -> bytes:
    mofile.write_mo(out := io.BytesIO(), catalog)
    return out.getvalue()


def refresh(path: Path) -> list[str]:
    """Rewrites the .po and the .mo, and gives what is left to translate."""
    catalog = updated(path)
    pofile.write_po(out := io.BytesIO(), catalog, width=120, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(out.getvalue().rstrip() + b"\n")
    path.with_suffix(".mo").write_bytes(compiled(read(path)))
    return untranslated(catalog)
