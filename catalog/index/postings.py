"""Writes and reads the inverted index.

Each write adds a segment: a row per term, holding 32-bit integers of a document's number (24 bits) and the term's
BM25 impact there (8 bits). Nothing is updated in place, so one product costs a hundred inserts in any shop.
"""

from array import array
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from catalog import sql
from catalog.language.ranking import saturation
from catalog.models import SearchIndex

NUMBER_BITS = 24
IMPACT_UNIT = 128
# Title; brand and category; codes and marks; options and attributes; description.
FIELD_WEIGHTS = np.array([1.0, 0.8, 1.0, 0.4, 0.2], np.float32)
SEGMENT_TERMS = 1_500_000  # bounds the memory that sorting takes
PACKED = np.dtype("<u4")

_COLUMNS = {"merchant_id": "int8", "term": "int8", "segment": "int4", "documents": "bytea"}
# One statement, so that the postings and the generation that they belong to come from one snapshot.
_READ = """
SELECT term, string_agg(documents, ''), NULL::bigint[] FROM catalog_posting
WHERE merchant_id = %(merchant)s AND term = ANY(%(terms)s::bigint[]) GROUP BY term
UNION ALL
SELECT 0, NULL, ARRAY[generation, documents]::bigint[] || ARRAY(
    SELECT (SELECT document FROM catalog_indexentry WHERE product_id = p.id) FROM catalog_product p
    WHERE p.merchant_id = %(merchant)s AND p.curation <> '' AND p.curation <> 'hide')
FROM catalog_searchindex WHERE merchant_id = %(merchant)s
"""


class SegmentWriter:
    """Numbers documents and stores their terms. The caller holds the lock on `index`, and saves it afterwards."""

    def __init__(self, index: SearchIndex) -> None:
        self.index = index
        self.terms, self.sizes = array("q"), array("i")

    def add(self, fields: list[list[int]]) -> int:
        """Returns the value for `IndexEntry.document`."""
        if len(self.terms) >= SEGMENT_TERMS:
            self.flush()
        for field in fields:
            self.terms.fromlist(field)
            self.sizes.append(len(field))
        self.index.documents += 1
        return self.index.generation << NUMBER_BITS | self.index.documents - 1

    def flush(self) -> None:
        if self.terms:
            terms, packed = self._postings()
            starts = np.flatnonzero(np.diff(terms, prepend=-1))
            bounds = (np.append(starts, len(terms)) * PACKED.itemsize).tolist()
            data, merchant, segment = packed.tobytes(), self.index.merchant_id, self.index.segments
            spans = zip(terms[starts].tolist(), bounds, bounds[1:], strict=False)
            sql.copy("catalog_posting", _COLUMNS, ((merchant, t, segment, data[a:b]) for t, a, b in spans))
            self.index.segments += 1
        self.terms, self.sizes = array("q"), array("i")

    def _postings(self) -> tuple[NDArray[np.int64], NDArray[np.uint32]]:
        index, sizes = self.index, np.frombuffer(self.sizes, np.int32).reshape(-1, len(FIELD_WEIGHTS))
        count, lengths = len(sizes), sizes[:, 0]
        first = index.documents - count
        index.title_length = (index.title_length * first + float(lengths.sum())) / index.documents
        order = np.argsort(np.frombuffer(self.terms, np.int64), kind="stable")
        terms = np.frombuffer(self.terms, np.int64)[order]
        documents = np.repeat(np.arange(count, dtype=np.int32), sizes.sum(axis=1))[order]
        weights = np.repeat(np.tile(FIELD_WEIGHTS, count), sizes.ravel())[order]
        starts = np.flatnonzero(np.append(True, (terms[1:] != terms[:-1]) | (documents[1:] != documents[:-1])))
        documents = documents[starts]
        relative = (lengths / max(index.title_length, 1)).astype(np.float32)
        impacts = saturation(np.add.reduceat(weights, starts), relative[documents]) * IMPACT_UNIT
        packed = (documents + first).astype(PACKED) << 8 | np.clip(np.rint(impacts), 1, 255).astype(PACKED)
        return terms[starts], packed


@dataclass(frozen=True)
class Postings:
    base: int  # added to a number, gives `IndexEntry.document`
    documents: int
    curated: list[int]  # the numbers of pinned and boosted products
    packed: dict[int, NDArray[np.uint32]]

    def count(self, term: int) -> int:
        return len(self.packed.get(term, ()))

    def numbers(self, term: int) -> NDArray[np.uint32]:
        return np.right_shift(self.packed.get(term, np.empty(0, PACKED)), 8, dtype=np.uint32)

    def scores(self, weights: dict[int, float]) -> NDArray[np.float64]:
        """Each document's sum of weight times impact."""
        found = [term for term in weights if term in self.packed]
        if not found:
            return np.zeros(self.documents)
        packed = np.concatenate([self.packed[term] for term in found])
        factors = np.repeat([weights[term] / IMPACT_UNIT for term in found], [self.count(term) for term in found])
        return np.bincount(packed >> 8, factors * (packed & 255), self.documents).astype(np.float64, copy=False)


def read(merchant_id: int, terms: set[int]) -> Postings:
    packed, head = {}, [0, 0]
    for term, data, numbers in sql.rows(_READ, {"merchant": merchant_id, "terms": sql.integers(terms)}):
        if numbers:
            head = numbers
        else:
            packed[term] = np.frombuffer(data, PACKED)
    base = head[0] << NUMBER_BITS
    return Postings(base, head[1], [document - base for document in head[2:] if document is not None], packed)
