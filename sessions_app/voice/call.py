"""One open socket: hands the client's messages to the ear and the speaker."""

import asyncio

from sessions_app import events
from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.turn import Request
from sessions_app.voice import messages
from sessions_app.voice.concurrency import Allowance, Tasks, now, unless
from sessions_app.voice.detection import VoiceDetector
from sessions_app.voice.dialogue import Dialogue
from sessions_app.voice.ear import Ear
from sessions_app.voice.line import BROKEN, FLOOD, IDLE, Line
from sessions_app.voice.listening import Listening, Taken
from sessions_app.voice.microphone import Microphone
from sessions_app.voice.speaker import Speaker
from voiceshop.core.errors import ShopError, TooMany
from voiceshop.engines.tts import OUTPUT_RATE

IDLE_SECONDS = 15 * 60  # without a turn
MESSAGE_BURST, MESSAGES_PER_SECOND = 1000, 100


class Call:
    def __init__(self, dialogue: Dialogue, detector: VoiceDetector, rate: int) -> None:
        self.line = Line(detector.echo)
        self.tasks = Tasks()
        self._dialogue = dialogue
        self._microphone = Microphone(rate)
        self._ear = Ear(detector)
        self._speaker = Speaker(dialogue, self.line, detector)
        self._allowance = Allowance(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._listening: Listening | None = None
        self._superseded = asyncio.Event()

    def open(self) -> None:
        rates = {"output_rate": OUTPUT_RATE, "input_rate": self._microphone.rate}
        self.line.send({"type": "ready", **rates, "language": self._dialogue.language})
        if self._dialogue.pending:
            self.line.send({"type": "pending", "pending": self._dialogue.pending})
        for work in (self._ear.run(), self._listen(), self._close_when_idle()):
            # A call that has gone deaf must not look alive.
            self.tasks.start(work).add_done_callback(lambda _: self.line.close(BROKEN))

    async def close(self) -> None:
        try:
            await self.tasks.close()
            await self._speaker.close()
        finally:
            self._ear.detector.close()
            await self._dialogue.close()

    def on_audio(self, data: bytes) -> None:
        try:
            self._ear.hear(self._microphone.take(data))
        except ShopError as error:
            self.line.warn(error)

    def on_text(self, raw: str) -> None:
        if not self._allowance.spend(1 + len(raw) / 2000):
            self.line.complain(TooMany("rate_limited", f"At most {MESSAGES_PER_SECOND} messages a second."))
            self.line.close(FLOOD)
            return
        try:
            self._obey(messages.read(raw))
        except ShopError as error:
            self.line.complain(error)

    def on_staff(self, event: events.Event) -> None:
        self._speaker.interrupt(spare_staff=True)
        self._speaker.active_at = now()
        self.line.send(event)
        if event.get("type") == "staff" and event.get("text"):
            self._speaker.say(self._speaker.next_turn(), event["text"], from_staff=True)

    def _obey(self, message: messages.ClientMessage) -> None:
        match message:
            case messages.Played():
                self._speaker.played(message.turn, message.ms / 1000)
            case messages.Text():
                self._take_turn(message.text)
            case messages.Confirm():
                self._take_turn(action="confirm", data=message.model_dump(exclude={"type"}))
            case messages.Act():
                self._take_turn(action=message.action, data=message.data)
            case messages.Settings():
                self._adjust(message)
            case messages.Command(type="interrupt"):
                self._speaker.interrupt()
            case messages.Command(type="end"):
                self._ear.end()

    def _adjust(self, wanted: messages.Settings) -> None:
        if wanted.speech is not None:
            self._speaker.aloud = wanted.speech
            if not wanted.speech:
                self._speaker.mute()
        if wanted.speed is not None:
            self._speaker.speed = round(wanted.speed * 20) / 20  # each speed has its own cached clauses
        if wanted.push_to_talk is not None:
            self._ear.push_to_talk = wanted.push_to_talk

    def _take_turn(self, text: str = "", action: str = "", data: dict[str, object] | None = None) -> None:
        async def produce() -> Answer:
            if action:
                request = Request(channel="button", action=action, data=data or {})
            else:
                request = Request(text, heard=self._speaker.heard())
            return await self._dialogue.commit(await self._dialogue.plan(request))

        self._speaker.check_room()
        self._speaker.interrupt()
        if self._listening:
            self._listening.withdraw()
            self._superseded.set()
        self._speaker.answer(self._speaker.next_turn(), produce)

    async def _listen(self) -> None:
        taken: Taken | None = None
        while True:
            speech = await self._ear.next_speech()
            self._superseded.clear()
            self._listening = Listening(speech, taken, self._ear, self._speaker, self._dialogue, self.line)
            taken = await unless(self._superseded.wait(), self._listening.run()) or taken
            self._listening = None

    async def _close_when_idle(self) -> None:
        while (left := self._speaker.active_at + IDLE_SECONDS - now()) > 0:
            await asyncio.sleep(left)
        self.line.close(IDLE)
