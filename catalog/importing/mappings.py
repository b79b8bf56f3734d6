"""Remembers how a merchant mapped the columns of files with the same headers."""

from collections import Counter

from catalog.importing.drafts import digest
from catalog.importing.formats import ProductFile
from catalog.importing.models import ColumnMapping
from voiceshop.core.tables import header_key
from voiceshop.models import Merchant


def _keys(file: ProductFile) -> list[str]:
    """A name for each column that survives a change of order, case or spacing."""
    seen: Counter[str] = Counter()
    keys = []
    for key in map(header_key, file.table.headers):
        seen[key] += 1
        keys.append(f"{key}#{seen[key]}")
    return keys


def remember(merchant: Merchant, file: ProductFile) -> None:
    keys = _keys(file)
    targets = dict(zip(keys, file.layout.targets, strict=True))
    ColumnMapping.objects.update_or_create(
        merchant=merchant, headers_digest=digest(sorted(keys)), defaults={"targets": targets}
    )


def recall(file: ProductFile, *, previewed: bool = False) -> ProductFile:
    """Files with no header have only their width in common, so their mapping is reused only when somebody checks it."""
    keys = _keys(file)
    known = ColumnMapping.objects.filter(headers_digest=digest(sorted(keys))).first()
    return file.remapped([known.targets[key] for key in keys]) if known and (file.has_header or previewed) else file
