"""Runs a call's turns one after another, from commit to `done`."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from django.conf import settings

from sessions_app import events, wording
from sessions_app.orchestrator.committing import NO_SLOTS, Answer
from sessions_app.voice import sentences
from sessions_app.voice.concurrency import Tasks, now, unless
from sessions_app.voice.detection import VoiceDetector
from sessions_app.voice.dialogue import Dialogue
from sessions_app.voice.line import Line
from sessions_app.voice.playback import Playback
from voiceshop.accounts.failures import explain
from voiceshop.core import metrics
from voiceshop.core.errors import ShopError, TooMany, Unavailable
from voiceshop.engines.tts import Synthesizer

log = logging.getLogger(__name__)

MAX_OPEN_TURNS = 16
ECHO_SECONDS = 1.2  # how long after playback our voice may still come back
LAST_REPORT_SECONDS = 0.3  # for the client's last `played`, before the record is amended


def too_slow() -> ShopError:
    return Unavailable("timeout", "The turn took too long. Please try again.")


@dataclass
class Response:
    """One turn's way out: either the orchestrator's answer, or `text` of our own."""

    turn: int
    playback: Playback
    produce: Callable[[], Awaitable[Answer]] | None = None
    text: str = ""
    from_staff: bool = False
    since: float = field(default_factory=now)  # when the shopper finished
    timings: dict[str, float] = field(default_factory=dict)  # milliseconds
    answer: Answer | None = None
    interrupted: asyncio.Event = field(default_factory=asyncio.Event)
    done: asyncio.Event = field(default_factory=asyncio.Event)


async def _each(texts: list[str]) -> AsyncGenerator[str, None]:
    for text in texts:
        yield text


class Speaker:
    def __init__(self, dialogue: Dialogue, line: Line, detector: VoiceDetector) -> None:
        self.aloud, self.speed = True, 1.0
        self.turn = dialogue.turn_count  # the latest number given out
        self.active_at = now()
        self.latest: Response | None = None
        self._dialogue, self._line, self._detector = dialogue, line, detector
        self._open: list[Response] = []
        self._answered: Response | None = None
        self._tasks = Tasks()
        self._echo_ends: asyncio.TimerHandle | None = None

    @property
    def current(self) -> Response | None:
        """The reply that is being prepared or played."""
        return next((response for response in self._open if not response.interrupted.is_set()), None)

    def next_turn(self) -> int:
        self.turn += 1
        return self.turn

    def heard(self) -> str | None:
        """How much of the orchestrator's last reply reached the shopper on this socket; None for all of it."""
        parts = self._answered.playback.heard() if self._answered else []
        return None if parts is None else wording.join(self._dialogue.language, parts)

    def check_room(self) -> None:
        if len(self._open) >= MAX_OPEN_TURNS:
            raise TooMany("too_many_turns", f"At most {MAX_OPEN_TURNS} turns may wait for their answers.")

    def answer(self, turn: int, produce: Callable[[], Awaitable[Answer]]) -> Response:
        self.interrupt()
        self.active_at = now()
        return self._begin(Response(turn, Playback(turn, self._line), produce))

    def say(self, turn: int, text: str, *, from_staff: bool = False) -> Response:
        """A turn that the orchestrator has no part in. It waits for the one being played."""
        return self._begin(Response(turn, Playback(turn, self._line), text=text, from_staff=from_staff))

    def apology(self, error: Exception, turn: int) -> str:
        """Reports a failed turn, and gives what to say about it."""
        told = too_slow() if isinstance(error, TimeoutError) else explain(error)
        self._line.complain(told, turn)
        if told.status < 500:
            return ""
        metrics.FALLBACKS.labels("apology").inc()
        return wording.say(self._dialogue.language, "voice.slow" if told.code == "timeout" else "common.failed")

    def hold(self, paused: bool) -> None:
        if (response := self.current) and response.playback.paused != paused:
            response.playback.hold(paused)
            self._line.send({"type": "pause" if paused else "resume", "turn": response.turn})

    def interrupt(self, *, spare_staff: bool = False) -> None:
        for response in self._open:
            if not response.interrupted.is_set() and not (spare_staff and response.from_staff):
                response.interrupted.set()
                response.playback.stop()
                self._line.send({"type": "interrupted", "turn": response.turn})

    def played(self, turn: int, seconds: float) -> None:
        for response in (*self._open, self._answered):
            if response and response.turn == turn:
                response.playback.report(seconds)

    def mute(self) -> None:
        for response in self._open:
            response.playback.mute()

    async def close(self) -> None:
        self.interrupt()
        await self._tasks.close(grace=2)
        if self._echo_ends:
            self._echo_ends.cancel()

    def _begin(self, response: Response) -> Response:
        before = self._open[-1] if self._open else None
        self._open.append(response)
        self.latest = response
        self._tasks.start(self._run(response, before))
        return response

    async def _run(self, response: Response, before: Response | None) -> None:
        try:
            if before:
                await before.done.wait()
            await self._prepare(response)
            if not response.interrupted.is_set():
                await unless(response.interrupted.wait(), self._play(response))
        except TimeoutError:
            self.interrupt()
        except Exception as error:
            self._line.complain(error, response.turn)
        finally:
            self._open.remove(response)
            self._line.send(self._done(response))
            response.produce = None
            response.done.set()
        if response.answer:
            await self._record(response, response.answer)

    async def _prepare(self, response: Response) -> None:
        """An interruption does not stop this: what the shopper asked for is done, and shown, even if never said."""
        if not response.produce:
            return
        try:
            async with asyncio.timeout(settings.TURN_SECONDS):
                response.answer = await response.produce()
        except Exception as error:
            response.text = self.apology(error, response.turn)
            if isinstance(error, TimeoutError):
                self._answered = None  # the commit may yet go through, with a reply that nobody has heard
            return
        self._answered = response
        for event in events.before_speech(response.turn, response.answer):
            self._line.send(event)

    async def _synthesizer(self) -> Synthesizer | None:
        if not self.aloud:
            return None
        if not await self._dialogue.admit():
            self._line.warn(self.busy())
            return None
        try:
            return self._dialogue.synthesizer(self.speed)
        except ShopError as error:
            self._line.warn(Unavailable("speech_failed", error.message))
            return None

    def busy(self) -> ShopError:
        return Unavailable("busy", wording.say(self._dialogue.language, "voice.busy"))

    async def _play(self, response: Response) -> None:
        answer = response.answer
        if not (answer.reply.sentences if answer else response.text):
            return
        texts = self._dialogue.speak(answer) if answer else _each(sentences.split(response.text))
        synthesizer = await self._synthesizer()
        if self._echo_ends:
            self._echo_ends.cancel()
        self._detector.playing = True
        try:
            await response.playback.play(texts, synthesizer, answer.reply.private if answer else response.from_staff)
        finally:
            self._detector.playing = False
            self._echo_ends = asyncio.get_running_loop().call_later(ECHO_SECONDS, self._detector.echo.forget)

    def _done(self, response: Response) -> events.Event:
        if response.answer:
            if first_audio_at := response.playback.first_audio_at:
                response.timings["first_audio"] = (first_audio_at - response.since) * 1000
            timings = {stage: round(ms, 1) for stage, ms in response.timings.items()}
            return events.done(response.turn, response.answer) | {"timings": response.answer.record.timings | timings}
        result: dict[str, Any] = {
            "intent": "human" if response.from_staff else "unclear",
            "reply": response.text,
            "slots": {**NO_SLOTS, **self._dialogue.slots},
            "pending": self._dialogue.pending,
            "local": True,
            **{key: [] for key in ("products", "citations", "suggestions", "tools")},
            **dict.fromkeys(("order", "ticket")),
        }
        return {"type": "done", "turn": response.turn, "result": result}

    async def _record(self, response: Response, answer: Answer) -> None:
        for stage, ms in response.timings.items():
            metrics.STAGE_SECONDS.labels(stage).observe(ms / 1000)
        if response.interrupted.is_set():
            metrics.VOICE_EVENTS.labels("interrupted").inc()
            await asyncio.sleep(LAST_REPORT_SECONDS)
        parts = response.playback.heard() if answer.reply.sentences else None
        try:
            await self._dialogue.amend(
                answer,
                reply_heard=None if parts is None else wording.join(self._dialogue.language, parts),
                timings=answer.record.timings | {stage: round(ms, 1) for stage, ms in response.timings.items()},
                latency_ms=response.timings.get("first_audio", answer.record.latency_ms),
            )
        except Exception as error:
            log.warning("What was heard of a turn was not recorded (%s)", explain(error).code)
