"""Finds the passage of a shop's articles that answers a question."""

from catalog.articles.indexing import embed_articles, index_articles
from catalog.articles.retrieval import Answer, find_answers

__all__ = ["Answer", "embed_articles", "find_answers", "index_articles"]
