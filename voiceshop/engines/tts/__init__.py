"""Text to speech."""

from voiceshop.core.language import Language
from voiceshop.engines import providers
from voiceshop.engines.tts import local
from voiceshop.engines.tts.base import OUTPUT_RATE, Synthesizer
from voiceshop.engines.tts.remote import RemoteSynthesizer, Style
from voiceshop.engines.tts.voices import is_local_voice
from voiceshop.engines.usage import Usage

__all__ = ["OUTPUT_RATE", "Synthesizer", "synthesizer"]


def synthesizer(
    language: Language, voice: str = "", speed: float = 1.0, usage: Usage | None = None, *, alone: bool = False
) -> Synthesizer:
    """Take one for each reply. An empty `voice`, or one of another provider, means the language's default.

    A remote provider has the local engine behind it, unless it is wanted `alone`.
    """
    nearby = local.create(language, voice, speed)
    if providers.provider("tts") == "local":
        return nearby
    voice = ("" if is_local_voice(voice) else voice) or providers.setting("tts", "VOICE", language)
    style = Style(providers.endpoint("tts", language), language, voice, nearby.speed)
    return RemoteSynthesizer(style, providers.module("tts").create, usage or Usage(), None if alone else nearby)
