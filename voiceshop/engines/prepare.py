"""Gets every local model that the configuration needs ready."""

from voiceshop.core.language import LANGUAGES
from voiceshop.engines import providers, store
from voiceshop.engines.asr import local as recognition
from voiceshop.engines.embedding import local as embedding
from voiceshop.engines.tts import voices


def needed_models() -> list[store.Model]:
    sources = {embedding.DEFAULT_MODEL}
    if providers.provider("embedding") == "local":
        sources.add(providers.local_model("embedding", embedding.DEFAULT_MODEL))
    return [
        *(embedding.model(source) for source in sorted(sources)),
        *(recognition.model(language) for language in LANGUAGES),
        voices.kokoro_model(),
        *(voices.piper_model(voice) for voice in voices.local_voices("en")),
    ]


def missing_models() -> list[store.Model]:
    return [model for model in needed_models() if not model.folder.is_dir()]


def prepare_models() -> None:
    """Download and convert what is missing, with progress bars. Raises `Unavailable` with a cause and a remedy."""
    for model in missing_models():
        print(f"Preparing {model.part or model.source}", flush=True)
        store.ready(model)
