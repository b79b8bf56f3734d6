"""Streaming synthesis by an OpenAI-compatible server, whose `pcm` format is 16-bit mono at 24 kHz."""

from collections.abc import AsyncGenerator

from voiceshop.engines import compatible
from voiceshop.engines.failures import ProviderError
from voiceshop.engines.tts.remote import Style

# Played as samples, these would be loud noise.
NOT_PCM = ("text/", "application/json", "audio/mpeg", "audio/mp3", "audio/ogg", "audio/flac", "audio/aac")


class RequestVoice:
    def __init__(self, style: Style) -> None:
        self._style = style

    async def say(self, text: str) -> AsyncGenerator[bytes, None]:
        style = self._style
        async with compatible.client(style.endpoint).audio.speech.with_streaming_response.create(
            model=style.endpoint.model,
            voice=style.voice or "alloy",
            input=text,
            speed=style.speed,
            response_format="pcm",
        ) as response:
            if response.headers.get("content-type", "").startswith(NOT_PCM):
                raise ProviderError("NotRawPcm")
            first = True
            async for piece in response.iter_bytes():
                if first and piece.startswith(b"RIFF"):
                    raise ProviderError("NotRawPcm")
                first = False
                yield piece

    def close(self) -> None:
        """Nothing is held between sentences."""


create = RequestVoice
