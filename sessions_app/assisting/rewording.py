"""Speaks a reply through an agent. Each of its lines is checked, and the template's is said wherever one fails."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

from compliance.matching import Match
from compliance.screening import record_hits
from sessions_app import wording
from sessions_app.assisting import briefing, spending
from sessions_app.assisting.grounding import Grounds, objection
from sessions_app.assisting.redacting import HIDDEN
from sessions_app.models import TurnRecord
from sessions_app.orchestrator.committing import Answer
from sessions_app.voice import sentences
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import metrics
from voiceshop.core.blocking import in_thread
from voiceshop.core.errors import Unavailable
from voiceshop.engines import llm
from voiceshop.engines.llm import loop

log = logging.getLogger(__name__)

ENDING_SECONDS = 0.2
LINE_SECONDS = 6.0  # the longest that a shopper waits for one line, whatever the agent is doing


class Rewording:
    def __init__(self, answer: Answer, draft: briefing.Draft) -> None:
        self._answer, self._draft = answer, draft
        self._usage, self._language = answer.turn.request.usage, answer.turn.language
        self._lines = list(draft.lines)  # as they will have been said
        self._facts: dict[str, Any] = {}
        self._found: list[Any] = []
        self._matches: list[Match] = []
        self._result: dict[str, Any] = {key: [*answer.record.result[key]] for key in ("tools", "suggestions")}

    async def sentences(self) -> AsyncGenerator[str, None]:
        """Closing the generator cancels the request."""
        yield self._draft.opening
        try:
            async with aclosing(self._spoken_lines()) as lines:
                async for line in lines:
                    for sentence in sentences.split(line):
                        yield sentence
            for sentence in self._draft.closing:
                yield sentence
        finally:
            await self._keep()

    async def _spoken_lines(self) -> AsyncGenerator[str, None]:
        ready: asyncio.Queue[int | None] = asyncio.Queue()
        here, said, accepted = asyncio.get_running_loop(), 0, dict[int, str]()

        def accept(index: int, line: str) -> None:
            accepted[index] = line
            here.call_soon_threadsafe(ready.put_nowait, index)

        async def generate() -> None:
            try:
                await self._generate(accept)
            finally:
                for tell in (ended.set, partial(ready.put_nowait, None)):
                    here.call_soon_threadsafe(tell)

        ended = asyncio.Event()
        work = loop.submit(generate())
        try:
            with suppress(TimeoutError):
                while (index := await asyncio.wait_for(ready.get(), LINE_SECONDS * llm.patience())) is not None:
                    self._lines[index] = accepted[index]
                    for line in self._lines[said : index + 1]:
                        yield line
                    said = index + 1
        finally:
            work.cancel()
            with suppress(TimeoutError):  # a request that is cut off reports its cost as it ends
                await asyncio.wait_for(ended.wait(), ENDING_SECONDS)
        for line in self._lines[said:]:
            yield line

    async def _generate(self, accept: Callable[[int, str], None]) -> None:
        """Runs on the agents' loop, and never raises."""
        try:
            await self._ask(accept)
        except Exception as error:
            if not isinstance(error, Unavailable):
                log.exception("An agent failed")
            metrics.FALLBACKS.labels("agent").inc()
            self._usage.add(fallbacks=1)

    async def _ask(self, accept: Callable[[int, str], None]) -> None:
        from sessions_app.agents.speaking import Job, Lookup, reword

        answer, draft, merchant = self._answer, self._draft, self._answer.turn.merchant
        material = await in_thread(lambda: spending.charge(merchant, self._usage) and briefing.material(answer, draft))
        if not material:
            self._usage.add(over_budget=1)
            return
        self._facts, shown = material["facts"], briefing.safe_lines(answer, draft)
        latest, before = -1, draft.opening

        def on_line(index: int, line: str) -> None:
            nonlocal latest, before
            if latest < index < len(shown):
                before = before if index == latest + 1 else draft.lines[index - 1]
                checked = None if HIDDEN in shown[index] else self._checked(index, line, before)
                self._usage.add(lines_used=bool(checked), lines_refused=not checked)
                latest, before = index, checked or draft.lines[index]
                accept(index, before)

        lookups = [
            Lookup(tool.name, tool.description, tool.arguments.model_json_schema(), partial(self._look_up, tool.name))
            for tool in briefing.read_tools(draft.agent)
        ]
        panel = merchant.review_panel and draft.agent.name == "reply" and len(answer.reply.cards) > 1
        job = Job(draft.agent, self._language, merchant.tone, shown, material, lookups, panel)
        await reword(job, self._usage, on_line, self._propose)

    async def _look_up(self, tool: str, /, **arguments: Any) -> Any:
        def note(name: str, ok: bool) -> None:
            self._result["tools"].append({"name": name, "ok": ok})

        self._found.append(found := await in_thread(briefing.look_up, self._answer, tool, arguments, note))
        return found

    def _propose(self, words: str) -> None:
        if words not in self._result["suggestions"]:
            self._result["suggestions"].insert(0, words)

    def _checked(self, index: int, line: str, before: str) -> str | None:
        screen, template = self._answer.screening.screen, self._draft.lines[index]
        if line == template:
            return line
        screened = screen(line)
        self._matches += screened.matches
        grounds = Grounds(self._language, template, self._facts, self._found, self._answer.turn.text)
        if screened.blocked or (reason := objection(screened.text, grounds)):
            metrics.FALLBACKS.labels("compliance" if screened.blocked else f"grounding_{reason}").inc()
            return None
        # A listed phrase may also be formed with the line before or after.
        after = [*self._draft.lines[index + 1 :], *self._draft.closing][:1]
        parts = [before, screened.text, *after]
        apart = sum(len(screen(part).matches) for part in parts)
        return None if len(screen(wording.join(self._language, parts)).matches) > apart else screened.text

    async def _keep(self) -> None:
        answer, record = self._answer, self._answer.record
        record.reply = wording.join(self._language, [self._draft.opening, *self._lines, *self._draft.closing])
        record.result |= self._result

        def save() -> None:
            with merchant_scope(answer.turn.merchant):
                TurnRecord.objects.filter(pk=record.pk).update(reply=record.reply, result=record.result)
                if self._matches:
                    record_hits(answer.turn.merchant, self._matches, record.conversation_id)
            spending.record(answer.turn.merchant, record, self._usage)

        try:
            await in_thread(save)
        except Exception:
            log.exception("An agent's wording was not recorded")
