"""What a shop sells and says: products, sellable items, holds, articles, and the search index over them."""

from catalog.models.articles import Article, Passage
from catalog.models.index import IndexEntry, Posting, ProductVector, SearchIndex
from catalog.models.items import Hold, Item, Variant
from catalog.models.products import Curation, IndexState, Product
from catalog.models.words import ClarifyingRule, Synonym

__all__ = [
    "Article",
    "ClarifyingRule",
    "Curation",
    "Hold",
    "IndexEntry",
    "IndexState",
    "Item",
    "Passage",
    "Posting",
    "Product",
    "ProductVector",
    "SearchIndex",
    "Synonym",
    "Variant",
]
