"""The agents that word a reply: each rewrites the numbered lines of a draft that code has written."""

import re
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from agentscope.permission import PermissionBehavior, PermissionDecision
from agentscope.tool import FunctionTool

from sessions_app.agents import panel, running
from sessions_app.agents.declarations import Declaration
from voiceshop.core.language import Language
from voiceshop.engines.usage import Usage

SECONDS = (2.5, 6.0)
LANGUAGE_NAMES = {"zh": "Mandarin, in simplified characters", "en": "English"}
_LINE = re.compile(r"\s*\[(\d{1,2})\]\s*(.+)")
_ALLOWED = PermissionDecision(behavior=PermissionBehavior.ALLOW, message="It changes nothing.")


@dataclass(frozen=True)
class Lookup:
    name: str
    description: str
    schema: dict[str, Any]
    run: Callable[..., Awaitable[Any]]


@dataclass(frozen=True)
class Job:
    agent: Declaration
    language: Language
    tone: str
    draft: Sequence[str]
    material: Mapping[str, Any]  # the shopper's words, earlier turns and facts, with nothing personal
    lookups: Sequence[Lookup] = ()
    with_panel: bool = False


def _tools(job: Job, propose: Callable[[str], object]) -> list[FunctionTool]:
    async def offer(action: str = "", **_: Any) -> str:
        if action not in job.agent.proposals:
            return "There is no such action."
        propose(job.agent.proposals[action][job.language])
        return running.prompt("proposed")

    lookups = list(job.lookups)
    if job.agent.proposals:
        action = {"type": "string", "enum": list(job.agent.proposals)}
        schema = {"type": "object", "properties": {"action": action}, "required": ["action"]}
        lookups.append(Lookup("propose", running.prompt("propose"), schema, offer))
    return [
        FunctionTool(t.run, t.name, t.description, t.schema, is_read_only=True, permission=_ALLOWED) for t in lookups
    ]


async def reword(
    job: Job, usage: Usage, on_line: Callable[[int, str], object], propose: Callable[[str], object]
) -> None:
    """Reports each whole line with its index in the draft. A line that breaks off is never reported."""
    unfinished = ""

    def on_text(text: str) -> None:
        nonlocal unfinished
        *lines, unfinished = (unfinished + text).split("\n")
        for line in lines:
            if found := _LINE.fullmatch(line):
                on_line(int(found[1]) - 1, found[2].strip())

    data = dict(job.material)
    if job.with_panel and (digest := await panel.digest(job.material, LANGUAGE_NAMES[job.language], usage)):
        data["panel"] = digest
    data["draft"] = [f"[{number}] {line}" for number, line in enumerate(job.draft, 1)]
    system = running.prompt("speaking", task=job.agent.task, language=LANGUAGE_NAMES[job.language], tone=job.tone)
    await running.stream("speaking", system, data, usage, SECONDS, on_text, _tools(job, propose))
    on_text("\n")
