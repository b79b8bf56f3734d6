"""Embeds text through a provider, in batches, remembering recent queries."""

import time
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

import numpy as np

from voiceshop.core.errors import Unavailable
from voiceshop.core.privacy import without_contacts
from voiceshop.engines import usage
from voiceshop.engines.breaker import breaker
from voiceshop.engines.embedding.local import CACHED_QUERIES, MAX_CHARACTERS
from voiceshop.engines.failures import ProviderError
from voiceshop.engines.inference import Floats
from voiceshop.engines.providers import Endpoint

BATCH = 10  # DashScope's limit, also on its compatible route.
QUERY_SECONDS, DOCUMENT_SECONDS = 1.5, 30.0
THROTTLED_WAITS = (1, 4)  # Seconds. Only indexing has the time to wait.

# (texts, whether they are queries, seconds) -> (vectors in order, tokens)
Request = Callable[[list[str], bool, float], tuple[list[list[float]], int]]


class RemoteEmbedder:
    def __init__(self, endpoint: Endpoint, request: Request) -> None:
        self.name = f"{endpoint.provider}:{endpoint.model}"
        self._endpoint, self._request = endpoint, request
        self._query = lru_cache(CACHED_QUERIES)(self._fetch_query)

    @cached_property
    def dimensions(self) -> int:
        return len(self._query("size"))

    def queries(self, texts: Sequence[str]) -> Floats:
        hits = self._query.cache_info().hits
        rows = [self._query(without_contacts(text[:MAX_CHARACTERS])) for text in texts]
        usage.count(embedding_cache_hits=min(len(rows), self._query.cache_info().hits - hits))
        return np.array(rows) if rows else self.documents([])

    def documents(self, texts: Sequence[str]) -> Floats:
        batches = [self._patiently(texts[start : start + BATCH]) for start in range(0, len(texts), BATCH)]
        return np.concatenate(batches) if batches else np.zeros((0, self.dimensions), np.float32)

    def _fetch_query(self, text: str) -> Floats:
        vector: Floats = self._fetch([text], query=True)[0]
        return vector

    def _patiently(self, texts: Sequence[str]) -> Floats:
        for wait in THROTTLED_WAITS:
            try:
                return self._fetch(texts, query=False)
            except Unavailable as error:
                if error.code != "provider_throttled":
                    raise
                time.sleep(wait)
        return self._fetch(texts, query=False)

    def _fetch(self, texts: Sequence[str], *, query: bool) -> Floats:
        # Providers refuse an empty text.
        sent = [text[:MAX_CHARACTERS].encode(errors="ignore").decode().strip() or "-" for text in texts]
        with breaker(self._endpoint, "queries" if query else "documents").guard():
            vectors, tokens = self._request(sent, query, QUERY_SECONDS if query else DOCUMENT_SECONDS)
            usage.count(embedding_calls=1, embedding_tokens=tokens)
            rows = np.array(vectors, np.float32)
            lengths = np.linalg.norm(rows, axis=1, keepdims=True)
            if len(rows) != len(sent) or not (np.isfinite(lengths).all() and lengths.all()):
                raise ProviderError("BadVectors")
        unit: Floats = rows / lengths
        return unit
