"""Embeddings from DashScope's own route, which tells queries from documents."""

from voiceshop.engines import providers
from voiceshop.engines.duplex import sdk
from voiceshop.engines.embedding.remote import RemoteEmbedder

DIMENSIONS = 1024  # The widest that both v3 and v4 offer.


def create() -> RemoteEmbedder:
    endpoint = providers.endpoint("embedding")
    client = sdk(endpoint)

    def request(texts: list[str], query: bool, seconds: float) -> tuple[list[list[float]], int]:
        kind = "query" if query else "document"
        answer = client.embeddings.create(
            model=endpoint.model, input=texts, text_type=kind, dimension=DIMENSIONS, timeout=seconds
        )
        rows = sorted(answer.embeddings, key=lambda row: row.index)
        return [row.embedding for row in rows], (answer.usage and answer.usage.total_tokens) or 0

    return RemoteEmbedder(endpoint, request)
