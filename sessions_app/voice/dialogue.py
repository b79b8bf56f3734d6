"""One call's way to the orchestrator, the engines and the shared limits."""

from collections.abc import AsyncGenerator, Sequence
from dataclasses import replace
from typing import Any

from sessions_app import conversing
from sessions_app.assisting import spending
from sessions_app.models import Conversation
from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.deciding import Plan
from sessions_app.orchestrator.turn import Request
from sessions_app.voice import vocabulary
from sessions_app.voice.admission import Slot
from sessions_app.voice.concurrency import now
from voiceshop.accounts import limits
from voiceshop.accounts.tokens import Claims
from voiceshop.core.blocking import in_thread
from voiceshop.engines import asr, providers, tts
from voiceshop.engines.usage import Usage

CHARGE_SECONDS = 5


class Dialogue:
    def __init__(self, claims: Claims, conversation: Conversation, address: str) -> None:
        self.language = conversation.merchant.speaks
        self.turn_count = conversation.turn_count
        self.pending: dict[str, Any] | None = conversation.state.get("pending")
        self.slots: dict[str, Any] = conversation.state.get("slots", {})
        self._claims, self._id, self._address = claims, conversation.pk, address
        self._merchant = conversation.merchant
        self._slot = Slot(self.language)
        self._usage, self._charge_at = Usage(), 0.0

    async def plan(self, request: Request) -> Plan:
        if request.channel != "voice":
            await in_thread(limits.spend, "customer", self._claims.customer_id)
        return await conversing.plan(self._claims, self._id, replace(request, address=self._address, usage=self._usage))

    async def commit(self, plan: Plan) -> Answer:
        answer = await conversing.commit(plan)
        self._merchant = answer.turn.merchant
        self.pending, self.slots = answer.turn.state.pending, answer.turn.state.slots
        return answer

    async def undo(self, answer: Answer) -> bool:
        if undone := await conversing.undo(answer):
            before = answer.turn.conversation.state
            self.pending, self.slots = before.get("pending"), before.get("slots", {})
        return undone

    def speak(self, answer: Answer) -> AsyncGenerator[str, None]:
        return conversing.speak(answer)

    async def amend(self, answer: Answer, **fields: Any) -> None:
        await conversing.amend(answer, **fields)

    async def admit(self) -> bool:
        """Whether the engines have room for this call now."""
        if now() >= self._charge_at:
            await self._charge()
        return await self._slot.claim(capped=self._usage.capped)

    async def _charge(self) -> None:
        """Speech costs money even when no turn comes of it."""
        self._charge_at = now() + CHARGE_SECONDS
        if providers.any_remote():
            await in_thread(spending.charge, self._merchant, self._usage)

    def hints(self) -> Sequence[str]:
        return vocabulary.hints(self._merchant)

    def recognizer(self) -> asr.Recognizer:
        return asr.recognizer(self.language, self._usage)

    def synthesizer(self, speed: float) -> tts.Synthesizer:
        return tts.synthesizer(self.language, self._merchant.voice, speed, self._usage)

    async def close(self) -> None:
        await self._slot.release()
        await self._charge()
