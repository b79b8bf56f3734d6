"""Speech to text."""

from voiceshop.core.language import Language
from voiceshop.engines import providers
from voiceshop.engines.asr import local
from voiceshop.engines.asr.base import INPUT_RATE, Recognizer, Transcript, Utterance, transcribe
from voiceshop.engines.asr.remote import RemoteRecognizer
from voiceshop.engines.usage import Usage

__all__ = ["INPUT_RATE", "Recognizer", "Transcript", "Utterance", "recognizer", "transcribe"]


def recognizer(language: Language, usage: Usage | None = None, *, alone: bool = False) -> Recognizer:
    """A remote provider has the local engine behind it, unless it is wanted `alone`."""
    if providers.provider("asr") == "local":
        return local.create(language)
    endpoint, begin = providers.endpoint("asr", language), providers.module("asr").create
    return RemoteRecognizer(endpoint, begin, language, usage or Usage(), alone=alone)
