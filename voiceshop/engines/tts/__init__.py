"""Text to speech."""

from functools import lru_cache

from voiceshop.core.language import Language
from voiceshop.engines import providers
from voiceshop.engines.tts.base import OUTPUT_RATE, Synthesizer

__all__ = ["OUTPUT_RATE", "Synthesizer", "synthesizer"]


@lru_cache(256)
def synthesizer(language: Language, voice: str = "", speed: float = 1.0) -> Synthesizer:
    """An empty `voice`, or one that the provider lacks, means the language's default."""
    chosen: Synthesizer = providers.module("tts").create(language, voice, speed)
    return chosen
