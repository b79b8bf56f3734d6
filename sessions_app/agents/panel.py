"""The review panel: its members speak in turn about the products, each seeing the earlier ones."""

import time
from collections.abc import Mapping
from typing import Any

from sessions_app.agents import running
from voiceshop.core import metrics
from voiceshop.core.errors import Unavailable
from voiceshop.core.resources import read_yaml
from voiceshop.engines import llm
from voiceshop.engines.usage import Usage

SECONDS = 3.0  # for all of them
MAX_OPINION = 200  # characters


async def digest(material: Mapping[str, Any], language: str, usage: Usage) -> dict[str, str]:
    """Each member's opinion; empty after any failure."""
    opinions: dict[str, str] = {}
    began = time.monotonic()
    try:
        for member, view in read_yaml(__package__, "prompts/panel.yaml").items():
            pieces: list[str] = []
            left = SECONDS - (time.monotonic() - began) / llm.patience()
            system = running.prompt("panel", view=view, language=language)
            await running.stream("panel", system, {**material, "panel": opinions}, usage, (left, left), pieces.append)
            opinions[member] = " ".join("".join(pieces).split())[:MAX_OPINION]
            if not opinions[member]:
                return {}
    except Unavailable:
        metrics.FALLBACKS.labels("panel").inc()
        return {}
    return opinions
