"""A call on a virtual clock, with scripted audio and stand-ins for the engines and the orchestrator.

A spoken word is a square wave whose height stands for the word. The recogniser finds a word only if all of its
samples reached it, and the detector misses soft words, as a real one misses a soft first syllable.
"""

import asyncio
import functools
import inspect
import json
import selectors
import zlib
from types import SimpleNamespace

import numpy as np
import soxr

from sessions_app.orchestrator.committing import Answer
from sessions_app.orchestrator.deciding import Plan
from sessions_app.orchestrator.reply import Reply, Write
from sessions_app.orchestrator.state import Expect
from sessions_app.understanding.intents import Intent
from sessions_app.voice.call import Call
from sessions_app.voice.concurrency import now
from sessions_app.voice.detection import VoiceDetector
from voiceshop.engines.asr import Transcript

RATE, FRAME = 16_000, 320
LOUD, SOFT = 4000, 200
CHARACTER_SECONDS = 0.2
LISTING = ("给您找到了三款。", "第一款是云步跑鞋，三百九十九元。", "第二款是疾风跑鞋，四百五十九元。", "您想看哪一款？")
READ_BACK = ("好的跟您核对一下。", "云步跑鞋42码一双。", "一共399元，确认下单吗？")


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self.clock = 1000.0
        loop = self

        class Jumping(selectors.SelectSelector):
            def select(self, timeout=None):
                assert timeout is not None, "Nothing is left that could wake the call"
                loop.clock += timeout
                return []

        super().__init__(Jumping())

    def time(self):
        return self.clock


class Detector(VoiceDetector):
    def __init__(self):
        def probability(frame):
            return float(np.frombuffer(frame, "<i2").std() > 2 * SOFT)

        super().__init__(lambda: SimpleNamespace(probability=probability))

    async def detect(self, pcm):
        await asyncio.sleep(0)
        return self.frames(pcm)


class Utterance:
    def __init__(self, shop):
        self.shop, self.audio = shop, b""
        shop.open_utterances += 1

    def feed(self, pcm):
        self.audio += pcm

    def read(self):
        heights = np.abs(np.frombuffer(self.audio, "<i2").astype(int))
        found = [w for w in self.shop.words if np.count_nonzero(heights == w.height) >= w.samples * self.shop.needed]
        return Transcript(self.shop.joiner.join(w.text for w in found), min((w.confidence for w in found), default=0))

    async def partial(self):
        await asyncio.sleep(0.05)
        return self.read()

    async def final(self):
        heard = self.read()
        await asyncio.sleep(self.shop.recognition_seconds)
        if self.shop.recognition_error:
            raise self.shop.recognition_error
        return heard

    async def aclose(self):
        self.shop.open_utterances -= 1


class Shop:
    """Stands in for `Dialogue`. `record` holds the committed turns that were not undone."""

    def __init__(self, language="zh"):
        self.language, self.joiner = language, "" if language == "zh" else " "
        self.turn_count, self.pending, self.slots = 0, None, {}
        self.words, self.planned, self.record, self.amended, self.spoken = [], [], [], [], []
        self.expect, self.has_room, self.open_utterances = None, True, 0
        self.recognition_seconds, self.plan_seconds, self.commit_seconds, self.synthesis_seconds = 0.08, 0.01, 0.01, 0
        self.recognition_error = self.synthesis_error = self.plan_error = None
        self.replies = {}
        self.needed = 1  # the share of a word that the recogniser needs

    def outcome(self, request):
        if request.text in self.replies:
            return self.replies[request.text]
        if request.action == "confirm" or (self.expect == "consent" and request.text in ("确认", "好", "好的")):
            return Write(lambda: Reply(["已经下单了，谢谢您。"], Intent.CHECKOUT), final=True)
        if request.text == "就要第一个":
            return Reply(READ_BACK, Intent.CHECKOUT, expect=Expect(branch="checkout", what="", shape="consent"))
        return Reply(LISTING, Intent.RECOMMEND, cards=[{"sku": "A1"}])

    async def plan(self, request):
        self.planned.append(request)
        await asyncio.sleep(self.plan_seconds)
        if self.plan_error:
            raise self.plan_error
        state = {"expect": {"shape": self.expect}} if self.expect else {}
        turn = SimpleNamespace(request=request, conversation=SimpleNamespace(state=state), asked=self.expect)
        return Plan(turn, self.outcome(request), 1)

    async def commit(self, plan):
        await asyncio.sleep(self.commit_seconds)
        reply = plan.outcome.run() if isinstance(plan.outcome, Write) else plan.outcome
        self.expect = reply.expect and reply.expect.shape
        self.record.append(plan.turn.request)
        result = {"products": list(reply.cards), "tools": [], "pending": None, "order": None}
        record = SimpleNamespace(result=result, reply="".join(reply.sentences), timings={}, latency_ms=1)
        return Answer(plan.turn, reply, record, None, plan.final)

    async def undo(self, answer):
        await asyncio.sleep(0.01)
        if not answer.final:
            self.expect = answer.turn.asked
            self.record.pop()
        return not answer.final

    async def speak(self, answer):
        for sentence in answer.reply.sentences:
            yield sentence

    async def amend(self, answer, **fields):
        self.amended.append(fields)

    async def admit(self):
        return self.has_room

    def hints(self):
        return ()

    def recognizer(self):
        return SimpleNamespace(listen=lambda hints: Utterance(self))

    def synthesizer(self, speed):
        async def stream(text, *, private=False):
            self.spoken.append(SimpleNamespace(text=text, private=private, speed=speed))
            await asyncio.sleep(self.synthesis_seconds)
            if self.synthesis_error:
                raise self.synthesis_error
            size = int(len(text) * CHARACTER_SECONDS * 8000)
            noise = np.random.default_rng(zlib.crc32(text.encode())).normal(0, 4000, size)
            pcm = soxr.resample(noise, 8000, 24_000).astype("<i2").tobytes()
            for piece in (pcm[:1001], pcm[1001:]):  # broken mid-sample, as by a network
                yield piece

        return SimpleNamespace(stream=stream)

    async def close(self):
        pass


class Scene:
    def __init__(self, language="zh", rate=RATE):
        self.shop = Shop(language)
        self.call = Call(self.shop, Detector(), rate)
        self.events, self.audio, self.closed_with = [], [], None
        self.echo, self.echo_gain = np.zeros(0), 0.0
        self.voice_ended = 0
        self.call.open()
        self.call.tasks.start(self.call.line.run(self._receive))

    async def _receive(self, message):
        if "bytes" in message:
            turn = self.of("subtitle")[-1]["turn"]
            self.audio.append(SimpleNamespace(at=now(), turn=turn, seconds=len(message["bytes"]) / 48_000))
            if self.echo_gain:
                played = soxr.resample(np.frombuffer(message["bytes"], "<i2").astype(float), 24_000, RATE)
                self.echo = np.concatenate([self.echo if len(self.echo) else np.zeros(2400), played * self.echo_gain])
        elif "text" in message:
            self.events.append(json.loads(message["text"]) | {"at": now()})
        else:
            self.closed_with = message["code"]

    def of(self, kind):
        return [event for event in self.events if event["type"] == kind]

    @property
    def finals(self):
        return [event for event in self.of("transcript") if event["final"]]

    @property
    def committed(self):
        return [request.text or request.action for request in self.shop.record]

    @property
    def errors(self):
        return [event["code"] for event in self.of("error")]

    @property
    def latency(self):
        return next(sound.at for sound in self.audio if sound.at > self.voice_ended) - self.voice_ended

    def send(self, kind, **fields):
        self.call.on_text(json.dumps({"type": kind, **fields}))

    def wave(self, text, seconds=0.6, level=LOUD, confidence=0.9):
        height = level + len(self.shop.words)
        samples = round(seconds * RATE)
        self.shop.words.append(SimpleNamespace(text=text, height=height, samples=samples, confidence=confidence))
        return np.where(np.arange(samples) // 40 % 2, height, -height)

    async def stream(self, samples):
        for at in range(0, len(samples), FRAME):
            frame = samples[at : at + FRAME].astype(float)
            await asyncio.sleep(len(frame) / RATE)
            echo, self.echo = self.echo[: len(frame)], self.echo[len(frame) :]
            if not frame.any():  # the stand-in recogniser needs its words unmixed
                frame[: len(echo)] += echo
            self.call.on_audio(frame.astype("<i2").tobytes())

    async def say(self, text, seconds=0.6, **options):
        await self.stream(self.wave(text, seconds, **options))
        self.voice_ended = now()

    async def quiet(self, seconds):
        await self.stream(np.zeros(round(seconds * RATE)))

    async def until(self, condition, seconds=30):
        deadline = now() + seconds
        while not condition():
            assert now() < deadline, [event["type"] for event in self.events]
            await self.quiet(0.02)

    async def finish(self):
        """Keeps silent until every turn has ended."""
        await self.quiet(2)
        await self.until(
            lambda: {e["turn"] for e in self.events if "turn" in e} == {e["turn"] for e in self.of("done")}
        )

    async def playing(self, text="有没有跑鞋", seconds=2):
        """Types a request, and lets its reply play for a while."""
        self.send("text", text=text)
        await self.quiet(seconds)

    async def close(self):
        await asyncio.sleep(0.01)
        await self.call.close()
        assert not self.shop.open_utterances
        done = [event["turn"] for event in self.of("done")]
        assert len(done) == len(set(done))
        for ended in self.of("interrupted") + self.of("done"):
            assert not [sound for sound in self.audio if sound.turn == ended["turn"] and sound.at > ended["at"]]


def play(script, **options):
    async def main():
        scene = Scene(**options)
        try:
            await script(scene)
        finally:
            await scene.close()
        assert asyncio.all_tasks() == {asyncio.current_task()}

    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        runner.run(main())


def scripted(test=None, **options):
    """Runs an async test on the virtual clock. Its `scene` argument is a new call."""
    if test is None:
        return functools.partial(scripted, **options)

    def run(**arguments):
        play(lambda scene: test(scene=scene, **arguments), **options)

    run.__name__ = test.__name__
    signature = inspect.signature(test)
    run.__signature__ = signature.replace(parameters=[p for p in signature.parameters.values() if p.name != "scene"])
    return run
