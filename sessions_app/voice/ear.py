"""Follows the microphone: when speech starts, what audio belongs to it, and how long it has been silent."""

import math
from collections import deque
from dataclasses import dataclass, field

from sessions_app.voice.concurrency import Signal, now
from sessions_app.voice.detection import FRAME_SECONDS, Frame, VoiceDetector, inaudible
from sessions_app.voice.waiting import SETTLE
from voiceshop.core.errors import TooMany
from voiceshop.engines.asr import INPUT_RATE, Utterance
from voiceshop.engines.vad import FRAME_BYTES

BYTES_PER_SECOND = 2 * INPUT_RATE
ONSET_FRAMES = 2
PRE_ROLL_FRAMES = 14  # 450 ms: a soft first syllable comes well before the detector is sure
MAX_UTTERANCE_SECONDS = 28
MAX_BACKLOG_BYTES = 120 * BYTES_PER_SECOND
BATCH_BYTES = 16 * FRAME_BYTES  # other calls get the detector between batches
JITTER = 0.06  # seconds that a frame may be late before it is missing


@dataclass
class Speech:
    """One stretch of speech, with its long pauses shortened."""

    pause_before: float
    audio: bytearray = field(default_factory=bytearray)
    voiced: float = 0  # seconds
    level: float = 0
    ended: bool = False  # by the client or by its length: no silence is awaited
    utterance: Utterance | None = None

    def add(self, pcm: bytes) -> None:
        self.audio += pcm
        if self.utterance:
            self.utterance.feed(pcm)


class Ear:
    def __init__(self, detector: VoiceDetector) -> None:
        self.detector = detector
        self.push_to_talk = False
        self._backlog = bytearray()
        self._ending = self._detecting = False
        self._arrived, self._grace = now(), JITTER
        self._quiet, self._run = math.inf, 0
        self._pause = math.inf  # the silence before the present run of voiced frames
        self._held: deque[Frame] = deque(maxlen=PRE_ROLL_FRAMES)
        self._speech: Speech | None = None
        self._started: deque[Speech] = deque(maxlen=4)
        self._input, self._changed, self._began = Signal(), Signal(), Signal()

    def hear(self, pcm: bytes) -> None:
        if len(self._backlog) > MAX_BACKLOG_BYTES:
            raise TooMany("too_fast", "Audio is arriving faster than it can be heard; some of it was dropped.")
        if not pcm:
            return
        seconds = len(pcm) / BYTES_PER_SECOND
        self._quiet += max(0, self._missing() - seconds)
        self._arrived, self._grace = now(), min(seconds, 0.5) + JITTER
        self._backlog += pcm
        if len(self._backlog) == FRAME_BYTES and not (self._speech or self._detecting) and self._pass_over():
            return
        (self._input if len(self._backlog) >= FRAME_BYTES else self._changed).notify()

    def _pass_over(self) -> bool:
        """Most frames of a call hold only the room, and are not worth waking a task for."""
        pcm = bytes(self._backlog)
        if resting := self.detector.rests_on(pcm):
            self._backlog.clear()
            self._step(Frame(pcm))
        return resting

    def end(self) -> None:
        """The client says that the utterance is over."""
        self._ending = True
        self._input.notify()

    async def run(self) -> None:
        while True:
            if size := min(len(self._backlog) // FRAME_BYTES * FRAME_BYTES, BATCH_BYTES):
                pcm = bytes(self._backlog[:size])
                del self._backlog[:size]
                self._detecting = True
                for frame in await self.detector.detect(pcm):
                    self._step(frame)
                self._detecting = False
            elif self._ending:
                self._ending = False
                self._flush()
                self._finish()
            else:
                await self._input.wait()
                continue
            self._changed.notify()

    def _step(self, frame: Frame) -> None:
        if frame.voiced and not self._run:
            self._pause = self._quiet
        self._run = self._run + 1 if frame.voiced else 0
        self._held.append(frame)
        if not self._speech and self._run >= ONSET_FRAMES:
            self._speech = Speech(self._pause)
            self._started.append(self._speech)
            self._began.notify()
        speech, settled = self._speech, self._quiet >= SETTLE
        self._quiet = frame.quiet_tail if speech and frame.voiced else self._quiet + FRAME_SECONDS
        if speech and (frame.voiced or not settled):
            speech.voiced += FRAME_SECONDS * sum(held.voiced for held in self._held)
            speech.level = max(speech.level, frame.level)
            speech.add(b"".join(held.pcm for held in self._held))
            self._held.clear()
            if len(speech.audio) >= MAX_UTTERANCE_SECONDS * BYTES_PER_SECOND:
                self._finish()

    def _flush(self) -> None:
        """Audio that stops dead leaves less than a frame behind, and the last syllable may end in it."""
        if self._speech and self._quiet < SETTLE and 0 < len(self._backlog) < FRAME_BYTES:
            self._speech.add(bytes(self._backlog))
            self._backlog.clear()

    def _finish(self) -> None:
        if self._speech:
            self._speech.ended = True
        self._speech, self._run = None, 0

    def _missing(self) -> float:
        late = now() - self._arrived
        return late if late > self._grace else 0

    def silence(self) -> float:
        """Seconds since the last voiced sample. Frames that never came count as silence."""
        if self._detecting or len(self._backlog) >= FRAME_BYTES:
            return self._quiet
        rest = len(self._backlog) / BYTES_PER_SECOND if inaudible(bytes(self._backlog)) else 0
        return self._quiet + rest + self._missing()

    async def next_speech(self) -> Speech:
        while not self._started:
            await self._began.wait()
        return self._started.popleft()

    async def quiet_for(self, speech: Speech, seconds: float) -> None:
        while not speech.ended:
            left = seconds - self.silence()
            if left > 0 or self._detecting or len(self._backlog) >= FRAME_BYTES:
                overdue = self._arrived + self._grace - now()
                await self._changed.wait(overdue if overdue > 0 else max(left, 0.005))
            elif not self._missing():
                return
            else:
                # After a stall of our own, the frames are not missing: they are still on their way from the socket.
                await self._changed.wait(0.003)
                if self._missing():
                    self._flush()
                    return

    async def more_than(self, speech: Speech, voiced: float) -> None:
        while speech.voiced <= voiced:
            await self._changed.wait()

    def release(self, speech: Speech) -> None:
        """What comes next is another stretch of speech."""
        if speech is self._speech:
            self._speech, self._run = None, 0
