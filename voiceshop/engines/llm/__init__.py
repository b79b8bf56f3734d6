"""The language model, as an AgentScope chat model. Nothing heavy is imported unless one is set."""

import json
from contextlib import suppress
from functools import cache
from typing import TYPE_CHECKING, Any

from voiceshop.core.errors import Unavailable
from voiceshop.engines import providers

if TYPE_CHECKING:
    from agentscope.model import ChatModelBase

MAX_TOKENS = 400
MAX_PATIENCE = 50
# Both AgentScope and its client retry by default, and the two multiply. Callers set the deadlines that matter.
CLIENT = {"max_retries": 0, "timeout": 300}


def is_set() -> bool:
    return providers.provider("llm") != "local"


def patience() -> float:
    """What the agents' deadlines are multiplied by, for a slow server."""
    with suppress(ValueError):
        if 0 < (factor := float(providers.setting("llm", "PATIENCE") or 1)) <= MAX_PATIENCE:
            return factor
    raise Unavailable("provider_unset", f"VOICESHOP_LLM_PATIENCE must be a number above 0, up to {MAX_PATIENCE}.")


def extra_body() -> dict[str, Any]:
    try:
        return {**json.loads(providers.setting("llm", "EXTRA") or "{}")}
    except (ValueError, TypeError):
        raise Unavailable("provider_unset", "VOICESHOP_LLM_EXTRA must be a JSON object.") from None


@cache
def chat_model(endpoint: providers.Endpoint) -> "ChatModelBase":
    """Shared by every agent of the process. Call it only on `loop`, which its connections belong to."""
    model: ChatModelBase = providers.module("llm").create(endpoint)
    return model
