"""Keeps the search index in step with the products."""

from catalog.index.upkeep import Progress, embed_all, progress, reindex, request_reindex
from catalog.index.writing import index_products

__all__ = ["Progress", "embed_all", "index_products", "progress", "reindex", "request_reindex"]
