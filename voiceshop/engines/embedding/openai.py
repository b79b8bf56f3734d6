"""Embeddings from an OpenAI-compatible server."""

import openai

from voiceshop.engines import providers
from voiceshop.engines.embedding.remote import RemoteEmbedder


def create() -> RemoteEmbedder:
    endpoint = providers.endpoint("embedding")
    client = openai.OpenAI(api_key=endpoint.key, base_url=endpoint.url, max_retries=0)

    def request(texts: list[str], query: bool, seconds: float) -> tuple[list[list[float]], int]:
        # The client's default is base64, which many servers lack.
        answer = client.embeddings.create(model=endpoint.model, input=texts, encoding_format="float", timeout=seconds)
        rows = sorted(answer.data, key=lambda row: row.index)
        return [row.embedding for row in rows], answer.usage.total_tokens if answer.usage else 0

    return RemoteEmbedder(endpoint, request)
