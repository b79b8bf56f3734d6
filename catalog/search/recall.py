"""Gathers candidates from PostgreSQL. Filters apply before any cut, so they never lose a match."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from catalog import sql
from catalog.index.documents import DESCRIPTION_LENGTH
from catalog.index.postings import Postings
from catalog.meaning import Meaning
from catalog.prices import CURRENT_PRICE_SQL
from catalog.search.filters import Conditions
from catalog.search.hits import Candidate

WALKED = 600  # documents tried in rank order, before asking which ones pass the filters at all
CURATED = 20
GRAPH_WIDTHS = (384, 512, 768, 1024, 1536)  # those that a migration made an HNSW index for
GRAPH_FROM = 2000  # products; fewer are scanned
GRAPH_NEIGHBOURS = 40  # pgvector's default hnsw.ef_search

# OFFSET 0 keeps the planner from reordering the joins: the walk stops as soon as enough products have passed.
_WALK = f"""
SELECT e.document, p.id, e.words, left(p.description, {DESCRIPTION_LENGTH}), p.curation, passed.price, passed.ids, (
    SELECT -(v.vector <#> %(vector)s::halfvec) FROM catalog_productvector v
    WHERE v.product_id = p.id AND v.model = %(model)s AND v.dimensions = %(dimensions)s)
FROM unnest(%(documents)s::bigint[]) WITH ORDINALITY AS ranked (document, place)
CROSS JOIN LATERAL (
    SELECT * FROM catalog_indexentry WHERE merchant_id = %(merchant)s AND document = ranked.document OFFSET 0) e
CROSS JOIN LATERAL (SELECT * FROM catalog_product WHERE id = e.product_id OFFSET 0) p
CROSS JOIN LATERAL (
    SELECT min({CURRENT_PRICE_SQL}) AS price, array_agg(i.id) AS ids FROM catalog_item i WHERE {{variant}}) passed
WHERE {{product}} AND passed.ids IS NOT NULL ORDER BY ranked.place LIMIT %(count)s
"""
_PASSING = """
FROM catalog_product p JOIN catalog_indexentry e ON e.product_id = p.id {join}
WHERE {product} AND EXISTS (SELECT FROM catalog_item i WHERE i.merchant_id = %(merchant)s AND {variant})
"""
_NEIGHBOURS = """
SELECT (SELECT document FROM catalog_indexentry WHERE product_id = v.product_id) FROM catalog_productvector v
WHERE dimensions = {width} AND merchant_id + 0 = %(merchant)s AND model = %(model)s
ORDER BY vector::halfvec({width}) <#> %(vector)s::halfvec({width}) LIMIT %(count)s
"""


def _best(scores: NDArray[np.float64], numbers: NDArray[Any], count: int) -> list[int]:
    """The numbers with the highest scores; the earlier one wins a tie."""
    if len(numbers) > count:
        numbers = numbers[scores[numbers] >= np.partition(scores[numbers], -count)[-count]]
    best: list[int] = numbers[np.argsort(-scores[numbers], kind="stable")[:count]].tolist()
    return best


class Recall:
    def __init__(
        self,
        conditions: Conditions,
        postings: Postings,
        scores: NDArray[np.float64],
        perfect: float,
        meaning: Meaning | None,
    ):
        self.conditions, self.postings, self.scores, self.meaning = conditions, postings, scores, meaning
        self.perfect = perfect or 1.0
        self.values = conditions.values | {
            "vector": sql.vector(meaning.vector) if meaning else None,
            "model": meaning.model if meaning else None,
            "dimensions": len(meaning.vector) if meaning else 0,
        }

    def by_words(self, count: int, enough: int) -> list[Candidate]:
        """The best `count` that pass. At least the best `enough` are among them, however far down they rank."""
        matching = np.flatnonzero(self.scores > 0)
        curated = np.array([n for n in self.postings.curated if self.scores[n] > 0], int)
        first = _best(self.scores, curated, CURATED)
        ranked = list(dict.fromkeys(first + _best(self.scores, matching, max(WALKED, count))))
        found = self._walk([self.postings.base + number for number in ranked], count + len(first))
        if len(found) < enough + len(first) and len(matching) > len(ranked):
            [(listed,)] = sql.rows(f"SELECT string_agg(int8send(e.document), '') {self._passing()}", self.values)
            passing = np.frombuffer(listed or b"", ">i8") - self.postings.base
            ranked = _best(self.scores, np.intersect1d(passing, matching, assume_unique=True), count)
            known = {candidate.product_id for candidate in found}
            more = self._walk([self.postings.base + number for number in ranked], count)
            found += [candidate for candidate in more if candidate.product_id not in known]
        return found

    def by_meaning(self, count: int) -> list[Candidate]:
        """The nearest that pass. The graph knows no filters, so when they thin its answer there is an exact scan."""
        if self.meaning is None:
            return []
        width = len(self.meaning.vector)
        if width in GRAPH_WIDTHS and self.postings.documents >= GRAPH_FROM:
            near = sql.rows(_NEIGHBOURS.format(width=width), self.values | {"count": GRAPH_NEIGHBOURS})
            found = self._walk([document for (document,) in near if document is not None], count)
            if len(found) >= min(count, GRAPH_NEIGHBOURS // 4):
                return found
        join = """JOIN catalog_productvector v
            ON v.product_id = p.id AND v.model = %(model)s AND v.dimensions = %(dimensions)s"""
        return self._first(f"{self._passing(join)} ORDER BY v.vector <#> %(vector)s::halfvec", count)

    def browsing(self, count: int) -> list[Candidate]:
        """For a request with no words to go by: curated products, then the merchant's own order."""
        curated = self._walk([self.postings.base + number for number in self.postings.curated[:WALKED]], count)
        return curated + self._first(f"{self._passing()} AND p.curation = '' ORDER BY p.id", count)

    def _passing(self, join: str = "") -> str:
        return _PASSING.format(join=join, product=self.conditions.product, variant=self.conditions.variant)

    def _first(self, source: str, count: int) -> list[Candidate]:
        found = sql.rows(f"SELECT e.document {source} LIMIT %(count)s", self.values | {"count": count})
        return self._walk([document for (document,) in found], count)

    def _walk(self, documents: Sequence[int], count: int) -> list[Candidate]:
        if not documents:
            return []
        statement = _WALK.format(product=self.conditions.product, variant=self.conditions.variant)
        rows = sql.rows(statement, self.values | {"documents": sql.integers(documents), "count": count})
        found = []
        for document, pk, words, description, curation, price, variant_ids, similarity in rows:
            number = document - self.postings.base
            lexical = float(self.scores[number]) if 0 <= number < len(self.scores) else 0.0
            title, brand, category, attributes = words.split("\n")
            texts = title, brand, category, attributes, description, curation
            found.append(Candidate(pk, *texts, price, tuple(variant_ids), lexical, lexical / self.perfect, similarity))
        return found
