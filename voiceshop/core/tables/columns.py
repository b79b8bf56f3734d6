"""Recognises columns by their headers."""

import re
from collections.abc import Mapping, Sequence

from voiceshop.core.text import fold

# A field's other names, best first. Its own name always counts.
Aliases = Mapping[str, Sequence[str]]

_REMARK = re.compile(r"[(\[【][^()\[\]【】]*[)\]】]")
_NOT_WORD = re.compile(r"[\W_]+")


def header_key(header: str) -> str:
    """The header without case, spaces and punctuation: `Variant_SKU *` -> `variantsku`."""
    return _NOT_WORD.sub("", fold(header[:200]))


def recognise(headers: Sequence[str], aliases: Aliases) -> dict[str, int]:
    """Each field's column. A whole header has to match, apart from a remark in brackets: 进货价 is never 价."""
    exact = [header_key(header) for header in headers]
    bare = [header_key(_REMARK.sub("", fold(header[:200]))) for header in headers]
    found: dict[str, int] = {}
    for field, names in aliases.items():
        for key in map(header_key, names if field in names else (field, *names)):
            places = (i for keys in (exact, bare) for i, name in enumerate(keys) if name == key)
            index = next((i for i in places if i not in found.values()), None)
            if index is not None:
                found[field] = index
                break
    return found
