"""Any chat model on an OpenAI-compatible server."""

from agentscope.credential import OpenAICredential
from agentscope.model import OpenAIChatModel
from pydantic import SecretStr

from voiceshop.engines.llm import CLIENT, MAX_TOKENS, extra_body
from voiceshop.engines.providers import Endpoint


def create(endpoint: Endpoint) -> OpenAIChatModel:
    return OpenAIChatModel(
        OpenAICredential(api_key=SecretStr(endpoint.key), base_url=endpoint.url),
        endpoint.model,
        OpenAIChatModel.Parameters(max_tokens=MAX_TOKENS, temperature=0.4),
        max_retries=0,
        client_kwargs=dict(CLIENT),
        extra_body=extra_body() or None,
    )
