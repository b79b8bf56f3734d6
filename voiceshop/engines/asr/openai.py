"""Recognition by an OpenAI-compatible server, which takes a finished recording."""

import io
import re
import wave
from collections.abc import Sequence

from voiceshop.core.language import Language
from voiceshop.engines import compatible
from voiceshop.engines.asr.base import INPUT_RATE
from voiceshop.engines.providers import Endpoint

MAX_PROMPT_CHARACTERS = 200
_TAGS = re.compile(r"<\|[^|]*\|>")  # SenseVoice marks language and mood like this.


class Upload:
    def __init__(self, endpoint: Endpoint, language: Language, hints: Sequence[str]) -> None:
        self.text, self.sent = "", 0
        self._endpoint, self._language, self._hints = endpoint, language, hints
        self._audio = bytearray()

    def feed(self, pcm: bytes) -> None:
        self._audio += pcm

    async def finish(self) -> str:
        file = io.BytesIO()
        with wave.open(file, "wb") as writer:
            writer.setparams((1, 2, INPUT_RATE, 0, "NONE", ""))
            writer.writeframes(self._audio)
        self.sent = len(self._audio)
        answer = await compatible.client(self._endpoint).audio.transcriptions.create(
            model=self._endpoint.model,
            file=("speech.wav", file.getvalue(), "audio/wav"),
            language=self._language,
            prompt=", ".join(self._hints[:50])[:MAX_PROMPT_CHARACTERS],
        )
        return _TAGS.sub("", answer.text)

    def close(self) -> None:
        self._audio.clear()


create = Upload
