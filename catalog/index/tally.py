"""Counts the names that a catalog uses, for `catalog.vocabulary`."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Any
from uuid import uuid4

from catalog import sql
from catalog.models import SearchIndex
from voiceshop.core.text import HAN

MAX_VALUE_LENGTH = 30
MAX_VALUES = 300  # of one option or attribute, commonest first
MAX_NAMES = 20_000  # of categories, of brands, and of option and attribute values
MAX_WORDS = 50_000

_WORD = re.compile(r"[a-z]{3,20}")
# The word that ends an English title's name, before any measures: kettle in "electric kettle 1.7l, white".
_NOUN = re.compile(
    rf"^[^\n{HAN}]*?\b([a-z]{{3,20}})(?: [^\s\d]*+\d\S*+(?: [a-z]{{1,4}}\b)?){{0,4}}"
    r"(?: (?:with|for|in|by|[-–|]) |,| ?\(|$)",
    re.MULTILINE,
)
_SOLD = "p.merchant_id = %(merchant)s AND p.published AND p.curation <> 'hide'"
_LABELS = "SELECT p.{column}, count(*) FROM catalog_product p WHERE {sold} AND p.{column} <> '' GROUP BY 1"
_PAIRS = f"""
SELECT key, value, sum(n)::int FROM ({{source}}) AS grouped (pairs, n), jsonb_each_text(pairs)
WHERE length(value) BETWEEN 1 AND {MAX_VALUE_LENGTH} GROUP BY 1, 2 ORDER BY 3 DESC, 1, 2 LIMIT {MAX_NAMES}"""
_SOURCES = {
    "attributes": "SELECT p.attributes, 1 FROM catalog_product p WHERE {sold} AND p.attributes <> '{{}}'",
    "options": """SELECT i.options, count(*) FROM catalog_item i WHERE i.merchant_id = %(merchant)s AND i.active
        AND i.options <> '{{}}' AND i.product_id IN (SELECT id FROM catalog_product p WHERE {sold}) GROUP BY 1""",
}
_TEXTS = """SELECT lower(string_agg(p.title, chr(10))), lower(string_agg(p.brand || ' ' || p.category, ' '))
    FROM catalog_product p WHERE {sold} GROUP BY p.id / 5000"""


def _count(merchant_id: int, product_ids: Sequence[int] | None) -> dict[str, Any]:
    sold = _SOLD if product_ids is None else f"{_SOLD} AND p.id = ANY(%(ids)s::bigint[])"
    values = {"merchant": merchant_id, "ids": sql.integers(product_ids or ())}
    counts: dict[str, Any] = {}
    for key, column in (("categories", "category"), ("brands", "brand")):
        statement = _LABELS.format(column=column, sold=sold) + f" ORDER BY 2 DESC, 1 LIMIT {MAX_NAMES}"
        counts[key] = dict(sql.rows(statement, values))
    for key, source in _SOURCES.items():
        counts[key] = {}
        for name, value, count in sql.rows(_PAIRS.format(source=source.format(sold=sold)), values):
            if len(known := counts[key].setdefault(name, {})) < MAX_VALUES:
                known[value] = count
    words: Counter[str] = Counter()
    nouns: Counter[str] = Counter()
    for titles, labels in sql.rows(_TEXTS.format(sold=sold), values):
        words.update(_WORD.findall(f"{titles} {labels}"))
        nouns.update(_NOUN.findall(titles))
    # "Linen" ends one title and describes twenty.
    goods = {noun: count for noun, count in nouns.most_common(MAX_NAMES) if 3 * count > words[noun]}
    return counts | {"words": dict(words.most_common(MAX_WORDS)), "nouns": goods}


def _merged(known: dict[str, Any], more: dict[str, Any]) -> dict[str, Any]:
    nested = {key: _merged(known.get(key, {}), value) for key, value in more.items() if isinstance(value, dict)}
    return more | known | nested


def update(index: SearchIndex, only: Sequence[int] | None = None) -> bool:
    """Counts everything again, or adds the new names of `only` some products. Returns whether anything changed."""
    counts = _count(index.merchant_id, only)
    if only is not None:
        counts = _merged(index.vocabulary, counts)
    row = SearchIndex.objects.filter(pk=index.pk)
    if counts == index.vocabulary:
        row.update(vocabulary_stale=only is not None)
        return False
    row.update(vocabulary=counts, vocabulary_version=uuid4(), vocabulary_stale=only is not None)
    return True
