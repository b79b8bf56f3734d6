"""A product as the index sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import QuerySet

from catalog import sql
from catalog.language import things
from catalog.language.terms import Kind, digest, term, terms
from catalog.models import IndexEntry
from voiceshop.core.text import fold

BATCH = 2000
DESCRIPTION_LENGTH = 600  # characters that are searched
DETAILS_LENGTH = 400

_READ = """
SELECT p.id, p.title, p.brand, p.category, p.description, p.attributes, p.published AND p.curation <> 'hide',
       v.options, v.codes, e.digest
FROM unnest(%(ids)s::bigint[]) AS wanted (id)
JOIN LATERAL (SELECT * FROM catalog_product WHERE id = wanted.id OFFSET 0) p ON p.merchant_id = %(merchant)s
LEFT JOIN LATERAL (SELECT digest FROM catalog_indexentry WHERE product_id = p.id OFFSET 0) e ON true
CROSS JOIN LATERAL (
    SELECT jsonb_agg(options ORDER BY id) FILTER (WHERE options <> '{}') AS options,
           string_agg(sku || E'\\n' || barcode, E'\\n' ORDER BY id) AS codes
    FROM catalog_item WHERE product_id = p.id AND active) v
"""


def code_term(code: str) -> int:
    """A SKU or barcode is found only whole. These are too many and too rare to go through the cache of terms."""
    return term.__wrapped__(Kind.WORD, f"code {code.strip().lower()}")


@dataclass(frozen=True, slots=True)
class Document:
    product_id: int
    title: str
    brand: str
    category: str
    description: str
    attributes: str  # the values
    options: str  # the values of all variants
    codes: str  # SKUs and barcodes, a line each
    digest: int
    indexed_digest: int | None

    @property
    def gist(self) -> str:
        """The text that is embedded."""
        parts = [self.title, self.category.rpartition(">")[2].strip(), self.description[:80]]
        return ". ".join(part for part in parts if part)

    @property
    def copy(self) -> str:
        """The text that is screened."""
        return "。".join([self.title, self.description, self.attributes])

    def analysed(self) -> tuple[str, list[list[int]]]:
        """`IndexEntry.words`, and the terms of each of `postings.FIELD_WEIGHTS`."""
        title, brand, category, attributes = (
            " ".join(fold(text).split()) if text else ""
            for text in (self.title, self.brand, self.category, self.attributes[:DETAILS_LENGTH])
        )
        labels = category if brand in title else f"{brand}, {category}"
        exact = [code_term(code) for code in self.codes.split("\n") if code] + things.marks(title)
        details = fold(self.options[:DETAILS_LENGTH]) + ", " + attributes
        description = fold(self.description[:DESCRIPTION_LENGTH])
        fields = [terms(title), terms(labels), exact, terms(details), terms(description, loose=False)]
        return "\n".join([title, brand, category, attributes]), fields


def read(merchant_id: int, product_ids: Sequence[int]) -> Iterator[Document]:
    """Those of the products that still exist."""
    remaining = iter(product_ids)
    while batch := list(islice(remaining, BATCH)):
        for *stored, indexed in sql.rows(_READ, {"ids": sql.integers(batch), "merchant": merchant_id}):
            pk, title, brand, category, description, attributes, _, options, codes = stored
            chosen = dict.fromkeys(str(value) for variant in sql.parsed(options) or () for value in variant.values())
            values = ", ".join(map(str, sql.parsed(attributes).values()))
            texts = title, brand, category, description, values, ", ".join(chosen), codes or ""
            yield Document(pk, *texts, digest(repr(stored)), indexed)


def unchanged_entries(found: Sequence[Document]) -> QuerySet[IndexEntry]:
    """The entries that have not been replaced since the documents were read, less any that a writer has locked."""
    entries = IndexEntry.objects.filter(
        pk__in=[document.product_id for document in found], digest__in=[document.indexed_digest for document in found]
    )
    return IndexEntry.objects.filter(
        pk__in=list(entries.select_for_update(skip_locked=True).values_list("pk", flat=True))
    )
