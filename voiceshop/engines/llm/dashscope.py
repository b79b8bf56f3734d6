"""Qwen models on DashScope."""

from agentscope.credential import DashScopeCredential
from agentscope.model import DashScopeChatModel
from pydantic import SecretStr

from voiceshop.engines.llm import CLIENT, MAX_TOKENS
from voiceshop.engines.providers import Endpoint


def create(endpoint: Endpoint) -> DashScopeChatModel:
    credential = DashScopeCredential(api_key=SecretStr(endpoint.key), base_url=f"{endpoint.url}/compatible-mode/v1")
    parameters = DashScopeChatModel.Parameters(max_tokens=MAX_TOKENS, temperature=0.4)
    return DashScopeChatModel(credential, endpoint.model, parameters, max_retries=0, client_kwargs=dict(CLIENT))
