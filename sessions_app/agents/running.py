"""Runs one model call or one agent, within a deadline, behind the circuit breaker and on the meter."""

import asyncio
import json
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from agentscope.agent import Agent, InjectionConfig, ReActConfig
from agentscope.event import ModelCallEndEvent, ModelCallStartEvent, TextBlockDeltaEvent
from agentscope.message import Msg, SystemMsg, UserMsg
from agentscope.model import ChatModelBase
from agentscope.tool import ToolBase, ToolChoice, Toolkit
from pydantic import BaseModel

from voiceshop.core.errors import Unavailable
from voiceshop.core.resources import read_text
from voiceshop.engines import llm, providers
from voiceshop.engines.breaker import breaker
from voiceshop.engines.failures import ProviderError
from voiceshop.engines.usage import Usage

S = TypeVar("S", bound=BaseModel)

MAX_AT_ONCE = 64  # agents in one process
MAX_STEPS = 3  # model calls of one agent
MAX_CHARACTERS = 4000  # of one answer, should a server ignore the limit on tokens
BYTES_PER_TOKEN = 3
_running: set[object] = set()


def prompt(name: str, **values: str) -> str:
    return read_text(__package__, f"prompts/{name}.md").format(**values)


def as_message(data: Any) -> Msg:
    """JSON, so that no text of a shopper or merchant can pass for another part of the prompt."""
    return UserMsg("shop", json.dumps(data, ensure_ascii=False, separators=(",", ":"), default=str))


@asynccontextmanager
async def _model(seconds: float, worker: str) -> AsyncIterator[tuple[ChatModelBase, asyncio.Timeout]]:
    if len(_running) >= MAX_AT_ONCE:
        raise Unavailable("agents_busy", f"At most {MAX_AT_ONCE} agents run at once.")
    endpoint, place = providers.endpoint("llm"), object()
    _running.add(place)
    try:
        # A breaker for each kind of work: a server may stream well, and be too slow to call a tool.
        with breaker(endpoint, worker).guard():
            model = llm.chat_model(endpoint)
            async with asyncio.timeout(seconds * llm.patience()) as deadline:
                yield model, deadline
    finally:
        _running.discard(place)


class _Bill:
    """A call that is cut off reports no tokens and is still paid for, so they are estimated from its text."""

    def __init__(self, usage: Usage, asked: str) -> None:
        self._usage, self._asked = usage, len(asked.encode()) // BYTES_PER_TOKEN
        self.written = ""
        self._open = False

    def open(self) -> None:
        self._usage.add(llm_calls=1)
        self._open, self.written = True, ""

    def close(self, read: int = 0, written: int = 0) -> None:
        if self._open:
            guessed = len(self.written.encode()) // BYTES_PER_TOKEN
            self._usage.add(input_tokens=read or self._asked, output_tokens=written or guessed)
        self._open = False


async def extract(worker: str, system: str, data: Any, shape: type[S], usage: Usage, seconds: float) -> S:
    """One request. An agent's own structured output would not force the tool, and would ask again many times."""
    message = as_message(data)
    bill = _Bill(usage, f"{system}{data}")
    async with _model(seconds, worker) as (model, _):
        bill.open()
        try:
            forced = ToolChoice(mode="generate_structured_output")
            answer = await model.generate_structured_output(
                [SystemMsg("system", system), message], shape, tool_choice=forced
            )
            if answer.usage:
                bill.close(answer.usage.input_tokens, answer.usage.output_tokens)
        finally:
            bill.close()
        return shape.model_validate(answer.content)


async def stream(
    worker: str,
    system: str,
    data: Any,
    usage: Usage,
    seconds: tuple[float, float],
    on_text: Callable[[str], object],
    tools: Sequence[ToolBase] = (),
) -> None:
    """`seconds` bound the first text and the whole. The agent and its context last for this call alone."""
    bill = _Bill(usage, f"{system}{data}")
    async with _model(seconds[0], worker) as (model, deadline):
        ends = asyncio.get_running_loop().time() + seconds[1] * llm.patience()
        agent = Agent(
            worker,
            system,
            model,
            Toolkit(list(tools)),
            # By default an agent swallows its cancellation, and adds the time as a message from the user.
            react_config=ReActConfig(max_iters=MAX_STEPS, interruption_raise_cancelled_error=True),
            injection_config=InjectionConfig(inject_runtime_state=False),
        )
        try:
            async for event in agent.reply_stream(as_message(data)):
                if isinstance(event, ModelCallStartEvent):
                    if bill.written:
                        on_text("\n")  # what it said before calling a tool ends here
                    bill.open()
                elif isinstance(event, ModelCallEndEvent):
                    bill.close(event.input_tokens, event.output_tokens)
                elif isinstance(event, TextBlockDeltaEvent) and not deadline.expired():
                    deadline.reschedule(ends)
                    bill.written += event.delta
                    if len(bill.written) > MAX_CHARACTERS:
                        raise ProviderError("EndlessText")
                    on_text(event.delta)
        finally:
            bill.close()


async def warm() -> None:
    llm.chat_model(providers.endpoint("llm")).client.chat.completions  # type: ignore[attr-defined]  # noqa: B018
