"""Text as vectors."""

from functools import cache

from voiceshop.engines import providers
from voiceshop.engines.embedding import local
from voiceshop.engines.embedding.base import Embedder

__all__ = ["Embedder", "embedder", "local_embedder"]


@cache
def embedder() -> Embedder:
    """The configured embedder, for search."""
    chosen: Embedder = providers.module("embedding").create()
    return chosen


def local_embedder() -> Embedder:
    """The default model whatever is configured, for classifiers that were tuned on its vectors."""
    return local.load(local.DEFAULT_MODEL)
