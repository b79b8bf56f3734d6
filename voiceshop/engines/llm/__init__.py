"""The language model, as an AgentScope chat model. Nothing heavy is imported unless one is set."""

from functools import cache
from typing import TYPE_CHECKING

from voiceshop.engines import providers

if TYPE_CHECKING:
    from agentscope.model import ChatModelBase

MAX_TOKENS = 400
# Both AgentScope and its client retry by default, and the two multiply. Callers set the deadlines that matter.
CLIENT = {"max_retries": 0, "timeout": 60}


def is_set() -> bool:
    return providers.provider("llm") != "local"


@cache
def chat_model(endpoint: providers.Endpoint) -> "ChatModelBase":
    """Shared by every agent of the process. Call it only on `loop`, which its connections belong to."""
    model: ChatModelBase = providers.module("llm").create(endpoint)
    return model
