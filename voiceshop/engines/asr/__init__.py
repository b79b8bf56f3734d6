"""Speech to text."""

from functools import cache

from voiceshop.core.language import Language
from voiceshop.engines import providers
from voiceshop.engines.asr.base import INPUT_RATE, Recognizer, Transcript, Utterance, transcribe

__all__ = ["INPUT_RATE", "Recognizer", "Transcript", "Utterance", "recognizer", "transcribe"]


@cache
def recognizer(language: Language) -> Recognizer:
    chosen: Recognizer = providers.module("asr").create(language)
    return chosen
