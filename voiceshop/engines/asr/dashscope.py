"""Streaming recognition by DashScope: Fun-ASR and Paraformer as tasks, Qwen3-ASR as a realtime session."""

import asyncio
import base64
from collections.abc import Iterable, Sequence
from typing import Any

from voiceshop.core.language import Language
from voiceshop.engines.asr.base import INPUT_RATE
from voiceshop.engines.duplex import Duplex, Event, is_realtime, sdk
from voiceshop.engines.failures import ProviderError
from voiceshop.engines.providers import Endpoint, setting

FRAME_BYTES = 3200  # 100 ms, the size that the vendor advises.
TRANSCRIPTION = "conversation.item.input_audio_transcription"


class TaskAttempt:
    def __init__(self, endpoint: Endpoint, language: Language) -> None:
        self.text, self.sent = "", 0
        self._endpoint, self._language = endpoint, language
        self._duplex = Duplex(endpoint, self._open)
        self._reading = asyncio.create_task(self._read())
        self._reading.add_done_callback(lambda task: task.cancelled() or task.exception())

    def _open(self, **options: Any) -> tuple[Any, Iterable[Event]]:
        session = sdk(self._endpoint).audio.asr.recognize(
            format="pcm",
            sample_rate=INPUT_RATE,
            vocabulary_id=setting("asr", "VOCABULARY", self._language) or None,
            parameters={"language_hints": [self._language], "heartbeat": True},
            **options,
        )
        return session.start(), session.events()

    def feed(self, pcm: bytes) -> None:
        self.sent += len(pcm)
        for start in range(0, len(pcm), FRAME_BYTES):
            self._send(pcm[start : start + FRAME_BYTES])

    def _send(self, pcm: bytes) -> None:
        self._duplex.do(lambda session: session.send_audio_frame(pcm))

    def _stop(self) -> None:
        self._duplex.do(lambda session: session.stop())

    async def _read(self) -> None:
        ended, gap = "", "" if self._language == "zh" else " "
        while isinstance(event := await self._duplex.next(), dict):
            sentence = (event.get("payload", {}).get("output") or {}).get("sentence")
            if sentence and not sentence.get("heartbeat"):
                self.text = ended + (sentence.get("text") or "")
                # Not the SDK's `is_sentence_end`: it goes by `end_time`, which a final result may lack.
                if sentence.get("sentence_end"):
                    ended = self.text.rstrip() + gap

    async def finish(self) -> str:
        self._stop()
        await self._reading
        return self.text

    def close(self) -> None:
        self._reading.cancel()
        self._duplex.close()


class RealtimeAttempt(TaskAttempt):
    def _open(self, **options: Any) -> tuple[Any, Iterable[Event]]:
        session = sdk(self._endpoint).audio.realtime.connect(**options).connect()
        wanted = {
            "input_audio_format": "pcm",
            "sample_rate": INPUT_RATE,
            "input_audio_transcription": {"language": self._language},
            "turn_detection": None,  # The end of a turn is decided here.
        }
        session.send_event({"type": "session.update", "session": wanted})
        return session, session.events()

    def _send(self, pcm: bytes) -> None:
        self._duplex.send_event("input_audio_buffer.append", audio=base64.b64encode(pcm).decode())

    def _stop(self) -> None:
        self._duplex.send_event("input_audio_buffer.commit")

    async def _read(self) -> None:
        while isinstance(event := await self._duplex.next(), dict):
            if event["type"] == f"{TRANSCRIPTION}.text":
                self.text = event.get("text", "") + event.get("stash", "")
            elif event["type"] == f"{TRANSCRIPTION}.completed":
                self.text = event["transcript"]
                self._duplex.send_event("session.finish")
                return
        raise ProviderError("ConnectionClosed")


def create(endpoint: Endpoint, language: Language, hints: Sequence[str]) -> TaskAttempt:
    """Hints are not sent: the service takes hot words only as a list that was made beforehand."""
    return (RealtimeAttempt if is_realtime(endpoint) else TaskAttempt)(endpoint, language)
