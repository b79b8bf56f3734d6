"""Takes one stretch of speech from its first sound to a turn, an interruption, or nothing."""

import asyncio
import contextlib
from dataclasses import dataclass, replace
from enum import Enum, auto

from django.conf import settings

from sessions_app import wording
from sessions_app.orchestrator.deciding import Plan
from sessions_app.orchestrator.turn import MAX_TEXT_LENGTH, Request
from sessions_app.voice import judging, waiting
from sessions_app.voice.concurrency import now, unless
from sessions_app.voice.dialogue import Dialogue
from sessions_app.voice.ear import BYTES_PER_SECOND, MAX_UTTERANCE_SECONDS, Ear, Speech
from sessions_app.voice.line import Line
from sessions_app.voice.speaker import Response, Speaker
from sessions_app.voice.wordlists import Kind, spoken_part, wordlists
from voiceshop.core import metrics
from voiceshop.core.errors import ShopError
from voiceshop.engines.asr import Transcript

PARTIAL_EVERY = 0.25  # seconds of new speech
SURELY_SPEECH = 0.7  # seconds of voice; less may be a cough, whatever words a recogniser finds in it
QUESTION_TAIL = 1.5  # seconds
ECHO_MARGIN = 1.3  # how much louder than a known echo the shopper has to be


class Step(Enum):
    TAKE_FLOOR = auto()
    IGNORE = auto()
    ASK_AGAIN = auto()
    STAY_QUIET = auto()


@dataclass(frozen=True)
class Taken:
    """A spoken turn, kept in case the shopper had not finished."""

    response: Response
    audio: bytes
    heard: str | None


class Listening:
    def __init__(
        self, speech: Speech, earlier: Taken | None, ear: Ear, speaker: Speaker, dialogue: Dialogue, line: Line
    ) -> None:
        self._speech, self._ear, self._speaker, self._dialogue, self._line = speech, ear, speaker, dialogue, line
        self._words = wordlists(dialogue.language)
        self._over = over = speaker.current
        goes_on = earlier and earlier.response is over and speech.pause_before <= waiting.REOPEN
        self._earlier = earlier if goes_on else None
        self._setting = self._set_scene()
        self._heard = speaker.heard()
        self._turn: int | None = None
        self._replaces: int | None = None
        self._text = self._shown = ""
        self._timings: dict[str, float] = {}
        self._finished_at = now()

    def _set_scene(self) -> judging.Setting:
        over = self._over
        if not over:
            return judging.Setting()
        remaining = over.playback.remaining
        asking = over.answer and over.answer.reply.expect and remaining is not None and remaining < QUESTION_TAIL
        return judging.Setting(True, bool(asking), over.playback.lately(1.5))

    async def run(self) -> Taken | None:
        self._speaker.hold(True)
        try:
            if not await self._dialogue.admit():
                self._line.warn(self._speaker.busy())
                await self._ear.quiet_for(self._speech, waiting.DOUBTFUL)
                return None
            await self._recognise_afresh()
            return self._conclude(await self._follow())
        except Exception as error:
            self._fail(error)
            await self._ear.quiet_for(self._speech, waiting.DOUBTFUL)
            return None
        finally:
            self._ear.release(self._speech)
            self._speaker.hold(False)
            self.withdraw()
            await self._stop_recognising()

    def withdraw(self) -> None:
        """Ends the turn that partial transcripts began, if nothing has come of it."""
        if self._turn:
            self._speaker.say(self._announce(""), "")

    async def _recognise_afresh(self) -> None:
        await self._stop_recognising()
        self._speech.utterance = self._dialogue.recognizer().listen(self._dialogue.hints())
        self._speech.utterance.feed(bytes(self._speech.audio))

    async def _stop_recognising(self) -> None:
        utterance, self._speech.utterance = self._speech.utterance, None
        if utterance:
            await utterance.aclose()

    async def _follow(self) -> Plan | Step:
        speech, ear = self._speech, self._ear
        while True:
            step: Plan | Step | None = await unless(ear.quiet_for(speech, waiting.SETTLE), self._show_partials())
            if step is None:
                voiced = speech.voiced
                step = await unless(ear.more_than(speech, voiced), self._consider())
                if step is not Step.TAKE_FLOOR and speech.voiced > voiced:
                    continue
            if step is Step.TAKE_FLOOR:
                await self._take_floor()
            elif step:
                return step

    async def _show_partials(self) -> Step:
        """Returns only when the words are reason enough to stop our reply."""
        speech = self._speech
        assert speech.utterance
        voiced = speech.voiced
        while True:
            await self._ear.more_than(speech, voiced + PARTIAL_EVERY)
            voiced = speech.voiced
            with contextlib.suppress(ShopError):  # the final transcript will report it
                text = spoken_part((await speech.utterance.partial()).text)
                if voiced < SURELY_SPEECH or self._words.kind(text) is not Kind.WORDS:
                    continue
                if not self._over:
                    self._show(text)
                elif not self._words.is_short(text) and not judging.is_echo(text, self._setting):
                    return Step.TAKE_FLOOR

    async def _consider(self) -> Plan | Step:
        """Runs during a silence, and is cancelled if the shopper goes on."""
        started = now()
        self._timings = {"settle": min(self._ear.silence(), waiting.LONGEST) * 1000}
        async with asyncio.timeout(settings.TURN_SECONDS):
            outcome, silence = await self._understand()
        if outcome is not Step.TAKE_FLOOR:
            understood = now()
            held = self._ear.push_to_talk and not self._over
            await self._ear.quiet_for(self._speech, MAX_UTTERANCE_SECONDS if held else silence)
            self._timings["wait"] = (now() - understood) * 1000
            self._finished_at = started - self._timings["settle"] / 1000
        return outcome

    async def _understand(self) -> tuple[Plan | Step, float]:
        """What to do, and after how much silence."""
        assert self._speech.utterance
        started = now()
        final = await self._speech.utterance.final()
        self._timings["recognise"] = (now() - started) * 1000
        self._text = text = spoken_part(final.text)[:MAX_TEXT_LENGTH]
        kind = judging.kind_of(replace(final, text=text), self._setting, self._words)
        if self._over:
            return await self._overlap(kind), self._words.shortest_wait
        if kind is Kind.NOISE:
            return Step.ASK_AGAIN if self._speech.voiced >= SURELY_SPEECH else Step.IGNORE, waiting.DOUBTFUL
        if kind is Kind.STOP or (self._setting.speaking and kind is not Kind.WORDS):
            return Step.STAY_QUIET, waiting.DOUBTFUL
        return await self._decide(final, kind)

    async def _overlap(self, kind: Kind) -> Step:
        if kind is Kind.STOP:
            self._earlier = None
            return Step.TAKE_FLOOR
        if judging.is_echo(self._text, self._setting) and self._ear.detector.may_be_echo(self._speech.level):
            self._ear.detector.echo_level = self._speech.level * ECHO_MARGIN
            return Step.IGNORE
        if kind is not Kind.WORDS:
            return Step.IGNORE
        if not self._earlier and self._words.is_short(self._text):
            plan = await self._dialogue.plan(Request(self._text, "voice", heard=self._heard))
            if judging.is_idle_remark(self._text, plan, self._words):
                return Step.IGNORE
        return Step.TAKE_FLOOR

    async def _decide(self, final: Transcript, kind: Kind) -> tuple[Plan | Step, float]:
        plan = await self._dialogue.plan(Request(self._text, "voice", heard=self._heard))
        silence = waiting.silence_needed(self._text, plan, self._words)
        if kind is Kind.HUM and not waiting.asked_shape(plan):
            return Step.IGNORE, silence
        if plan.final and final.confidence < judging.UNSURE:
            return Step.ASK_AGAIN, silence
        if silence > waiting.DOUBTFUL:
            self._show(self._text)
        return plan, silence

    async def _take_floor(self) -> None:
        over, earlier, self._over = self._over, self._earlier, None
        assert over
        self._speaker.interrupt()
        await over.done.wait()
        self._heard = self._speaker.heard()
        room = earlier and len(earlier.audio) < MAX_UTTERANCE_SECONDS * BYTES_PER_SECOND
        if earlier and room and over.answer and await self._dialogue.undo(over.answer):
            metrics.VOICE_EVENTS.labels("reopened").inc()
            self._replaces, self._heard = over.turn, earlier.heard
            self._speech.audio[:0] = earlier.audio
            await self._recognise_afresh()

    def _conclude(self, outcome: Plan | Step) -> Taken | None:
        speaker = self._speaker
        if isinstance(outcome, Step):
            metrics.VOICE_EVENTS.labels(outcome.name.lower()).inc()
            if outcome is Step.ASK_AGAIN:
                speaker.say(self._announce(""), wording.say(self._dialogue.language, "voice.again"))
            elif outcome is Step.STAY_QUIET:
                speaker.say(self._announce(self._text), "")
            return None
        self._ear.detector.voice_level = self._speech.level
        response = speaker.answer(self._announce(self._text), lambda: self._dialogue.commit(outcome))
        response.since, response.timings = self._finished_at, self._timings
        return Taken(response, bytes(self._speech.audio), self._heard)

    def _fail(self, error: Exception) -> None:
        if self._over:  # it may have been a cough: the reply is worth more than an apology
            self._line.warn(error)
        else:
            turn = self._announce(self._text)
            self._speaker.say(turn, self._speaker.apology(error, turn))

    def _number(self) -> int:
        if self._turn and self._turn != self._speaker.turn:  # staff have spoken since
            self._speaker.say(self._turn, "")
            self._turn = None
        self._turn = self._turn or self._speaker.next_turn()
        return self._turn

    def _show(self, text: str) -> None:
        if text != self._shown:
            self._shown = text
            self._line.send({"type": "transcript", "turn": self._number(), "text": text, "final": False})

    def _announce(self, text: str) -> int:
        turn, self._turn = self._number(), None
        replaces = {"replaces": self._replaces} if self._replaces else {}
        self._line.send({"type": "transcript", "turn": turn, "text": text, "final": True, **replaces})
        return turn
