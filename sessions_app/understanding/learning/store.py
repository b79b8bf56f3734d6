"""Each language's topic model, trained from the examples."""

from functools import cache, partial
from pathlib import Path

from sessions_app.understanding.learning.examples import examples
from sessions_app.understanding.learning.features import features
from sessions_app.understanding.learning.keeping import kept
from sessions_app.understanding.learning.model import ALL_TOPICS, Model, train
from voiceshop.core.language import Language
from voiceshop.core.resources import read_text
from voiceshop.engines.embedding import local_embedder


@cache
def model(language: Language) -> Model:
    return cached(language)


def cached(language: Language, folder: Path | None = None) -> Model:
    sources = ("learning/features.py", "learning/model.py", f"rules/{language}/features.yaml")
    code = [read_text("sessions_app.understanding", name) for name in sources]
    inputs = (examples(language), ALL_TOPICS, [topic.intent for topic in ALL_TOPICS], code, local_embedder().name)
    return kept(Model, language, inputs, partial(_train, language), folder)


def _train(language: Language) -> Model:
    texts, topics = zip(*examples(language), strict=True)
    return train([features(text, language) for text in texts], local_embedder().queries(list(texts)), topics)
