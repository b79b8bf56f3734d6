"""Any chat model on an OpenAI-compatible server."""

import json

from agentscope.credential import OpenAICredential
from agentscope.model import OpenAIChatModel
from pydantic import SecretStr

from voiceshop.core.errors import Unavailable
from voiceshop.engines.llm import CLIENT, MAX_TOKENS
from voiceshop.engines.providers import Endpoint, setting


def create(endpoint: Endpoint) -> OpenAIChatModel:
    try:
        extra = {**json.loads(setting("llm", "EXTRA") or "{}")}
    except (ValueError, TypeError):
        raise Unavailable("provider_unset", "VOICESHOP_LLM_EXTRA must be a JSON object.") from None
    return OpenAIChatModel(
        OpenAICredential(api_key=SecretStr(endpoint.key), base_url=endpoint.url),
        endpoint.model,
        OpenAIChatModel.Parameters(max_tokens=MAX_TOKENS, temperature=0.4),
        max_retries=0,
        client_kwargs=dict(CLIENT),
        extra_body=extra or None,
    )
