"""Recognition by Whisper in the engine process."""

import asyncio
from collections.abc import Sequence
from pathlib import Path

from voiceshop.core.errors import Invalid
from voiceshop.core.language import Language
from voiceshop.engines import client, providers, store
from voiceshop.engines.asr.base import INPUT_RATE, MAX_SECONDS, Transcript

DEFAULT_MODELS = {"en": "openai/whisper-base", "zh": "openai/whisper-small"}
MAX_HINTS = 1000
MAX_HINT_CHARACTERS = 40


def model(language: Language) -> store.Model:
    source = providers.local_model("asr", DEFAULT_MODELS[language], language)
    patterns = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors", "model-*.safetensors")
    return store.Model("recognition-2", source, patterns, _convert)


def _convert(source: Path, target: Path) -> None:
    from voiceshop.engines.convert import whisper

    whisper.convert(source, target)


class LocalUtterance:
    """Each result is sent along with the next request as a draft, which saves most of the decoder's steps."""

    def __init__(self, language: Language, hints: Sequence[str]) -> None:
        self._language = language
        self._hints = [hint for hint in hints[:MAX_HINTS] if len(hint) <= MAX_HINT_CHARACTERS]
        self._audio = bytearray()
        self._latest = Transcript("", 0.0)
        self._covered = 0  # Bytes of audio that `_latest` was made from.
        self._partial: asyncio.Task[Transcript] | None = None

    def feed(self, pcm: bytes) -> None:
        self._audio += pcm

    async def partial(self) -> Transcript:
        self._drop_partial()
        task = self._partial = asyncio.create_task(self._recognize(final=False))
        try:
            await asyncio.wait([task])
        finally:
            task.cancel()
        return self._latest if task.cancelled() else task.result()

    async def final(self) -> Transcript:
        self._drop_partial()
        return await self._recognize(final=True)

    async def aclose(self) -> None:
        self._drop_partial()

    def _drop_partial(self) -> None:
        if self._partial:
            self._partial.cancel()

    async def _recognize(self, *, final: bool) -> Transcript:
        size = len(self._audio)
        if size > MAX_SECONDS * INPUT_RATE * 2:
            raise Invalid("speech_too_long", f"One utterance may last {MAX_SECONDS} seconds at most.")
        if size == self._covered:
            return self._latest
        request = {"language": self._language, "final": final, "hints": self._hints, "draft": self._latest.text}
        answer, _ = await client.ask("recognize", request, bytes(self._audio))
        heard = Transcript(answer["text"], answer["confidence"])
        if size > self._covered:
            self._latest, self._covered = heard, size
        return heard


class LocalRecognizer:
    def __init__(self, language: Language) -> None:
        self._language = language

    def listen(self, hints: Sequence[str] = ()) -> LocalUtterance:
        return LocalUtterance(self._language, hints)


def create(language: Language) -> LocalRecognizer:
    return LocalRecognizer(language)
