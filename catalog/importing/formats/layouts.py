"""Tells which format a table is in, and what each of its columns holds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from voiceshop.core.language import LANGUAGES
from voiceshop.core.resources import read_yaml
from voiceshop.core.tables import header_key, recognise

OPTION, ATTRIBUTE = "option", "attribute"
MAX_NUMBERED = 30
# A format is known by the fields that only it has: all of any one of these sets.
SIGNS = {
    "shopify": [{"parent", "option_1_value"}, {"parent", "tracker"}, {"parent", "title", "price", "brand"}],
    "woocommerce": [{"kind", "title", "price"}],
    "google": [{"sku", "title", "availability"}, {"sku", "title", "parent"}, {"sku", "price", "availability"}],
}
_PREFIXED = re.compile(r"\s*([^:：]+?)\s*[:：]\s*(.+)", re.DOTALL)
_METAFIELD = re.compile(r"(.+?) \(product\.metafields\.(?:custom|shopify)\..*")


@dataclass(frozen=True)
class Layout:
    format: str
    targets: Sequence[str]  # for each column: a field, OPTION, ATTRIBUTE, or empty to ignore it

    @property
    def columns(self) -> dict[str, int]:
        return {target: i for i, target in enumerate(self.targets) if target not in ("", OPTION, ATTRIBUTE)}

    def named(self, kind: str, headers: Sequence[str]) -> dict[str, int]:
        """The columns of options or of attributes, by name."""
        return {_own_name(headers[i]): i for i, target in enumerate(self.targets) if target == kind}


def _lists(name: str) -> list[list[str] | dict[str, list[str]]]:
    books = (read_yaml("catalog.importing.formats", f"headers_{language}.yaml") for language in LANGUAGES[::-1])
    return [book[name] for book in books if name in book]


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(word for words in _lists(name) for word in words)


@cache
def aliases(format: str) -> dict[str, list[str]]:
    merged: dict[str, list[str]] = {}
    for fields in _lists(format):
        assert isinstance(fields, dict)
        for field, names in fields.items():
            for n in range(1, MAX_NUMBERED + 1 if "{n}" in field else 2):
                merged.setdefault(field.format(n=n), []).extend(name.format(n=n) for name in names)
    return merged


@cache
def any_format() -> dict[str, list[str]]:
    """For finding the header row before the format is known."""
    merged: dict[str, list[str]] = {}
    for format in ("table", *SIGNS):
        for field, names in aliases(format).items():
            if not field.startswith("option_"):
                merged.setdefault(field, []).extend(names)
    return merged


def _kind_by_prefix(header: str) -> str:
    prefix = header_key(match[1]) if (match := _PREFIXED.fullmatch(header)) else ""
    return next((kind for kind in (OPTION, ATTRIBUTE) if prefix in words(f"{kind}_prefixes")), "")


def is_explicit(header: str) -> bool:
    """Whether the header is written in our own format's way, as option:NAME or attribute:NAME."""
    return bool(_kind_by_prefix(header))


def _own_name(header: str) -> str:
    if _kind_by_prefix(header):
        return _PREFIXED.sub(r"\2", header)[:100]
    name = _METAFIELD.sub(r"\1", header).removeprefix("g:").strip("* ").replace("_", " ")
    return (name.capitalize() if name.islower() or name.isupper() else name)[:100]


def _other_target(header: str, format: str) -> str:
    if format in ("shopify", "woocommerce"):
        return ATTRIBUTE if _METAFIELD.fullmatch(header) else ""
    kinds = {kind: list(words(f"{kind}s")) for kind in (OPTION, ATTRIBUTE)}
    return _kind_by_prefix(header) or next(iter(recognise([header], kinds)), "")


def guess_layout(headers: Sequence[str]) -> Layout:
    plain = [
        "" if is_explicit(header) or any(header_key(cost) in header_key(header) for cost in words("costs")) else header
        for header in (header.removeprefix("g:") for header in headers)
    ]
    format, columns = "table", recognise(plain, aliases("table"))
    for other, signs in SIGNS.items():
        found = recognise(plain, aliases(other))
        # Our own format shares many headers with the others, and wins when it explains as many.
        if any(sign <= found.keys() for sign in signs) and len(found) > len(columns):
            format, columns = other, found
    if "price" not in columns and "sale_price" in columns and "title" in columns:
        columns["price"] = columns.pop("sale_price")
    fields = {index: field for field, index in columns.items()}
    return Layout(format, [fields.get(i) or _other_target(header, format) for i, header in enumerate(headers)])
