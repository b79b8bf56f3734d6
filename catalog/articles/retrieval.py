"""Ranks passages by words and meaning, and answers nothing rather than something beside the point.

Articles are few, so each process keeps them until the merchant's revision changes, and a question costs no query.
"""

from dataclasses import dataclass
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from catalog.articles.chunks import Chunk, chunks, joined
from catalog.language.ranking import TextIndex, weighted_terms
from catalog.meaning import Meaning, meaning_of
from catalog.models import Article, Passage
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant

MAX_QUESTION_LENGTH = 500
EXCERPT_BYTES = 260  # about 15 seconds of speech
SYNONYM_WEIGHT = 0.7
THRESHOLD = 0.4
WORDS_THRESHOLD = 0.25


@dataclass(frozen=True)
class Answer:
    article_id: int
    title: str
    heading: str
    excerpt: str  # the sentences that answer, as plain text
    passage: str  # all of the passage that they come from
    confidence: float

    @property
    def sentences(self) -> list[str]:
        return [self.excerpt]

    @property
    def is_close(self) -> bool:
        return self.confidence > 0.75

    @property
    def is_the_question(self) -> bool:
        return self.confidence > 0.95

    @property
    def citation(self) -> dict[str, str]:
        return {"title": self.title, "excerpt": self.excerpt}


class _Library:
    def __init__(self) -> None:
        self.chunks = [
            chunk for article in Article.objects.filter(published=True).order_by("pk") for chunk in chunks(article)
        ]
        self.texts = TextIndex(f"{chunk.label} {chunk.label} {joined(chunk.sentences)}" for chunk in self.chunks)
        self._vectors: dict[str, NDArray[np.float32]] = {}

    def similarities(self, meaning: Meaning | None) -> NDArray[np.float64]:
        """NaN for a passage that has no vector of this model."""
        if meaning is None:
            return np.full(len(self.chunks), np.nan)
        if meaning.model not in self._vectors:
            stored = dict(Passage.objects.filter(model=meaning.model).values_list("digest", "vector"))
            missing = np.full(len(meaning.vector), np.nan)
            rows = [[stored.get(digest, missing) for digest in chunk.digests] for chunk in self.chunks]
            self._vectors[meaning.model] = np.array(rows, np.float32)
        both = self._vectors[meaning.model] @ meaning.vector
        blended: NDArray[np.float64] = (both.max(axis=1) + both[:, 1]) / 2
        return blended


_kept: dict[int, tuple[UUID, _Library]] = {}


def _library(merchant: Merchant) -> _Library:
    if merchant.pk not in _kept or _kept[merchant.pk][0] != merchant.revision:
        _kept[merchant.pk] = merchant.revision, _Library()
    return _kept[merchant.pk][1]


def _excerpt(chunk: Chunk, weights: dict[int, float]) -> str:
    """The run of sentences that holds most of the question; of equals, the earliest."""
    sentences = chunk.sentences
    if len(joined(sentences).encode()) <= EXCERPT_BYTES:
        return joined(sentences)
    runs = []
    for start in range(len(sentences)):
        end = start + 1
        while end < len(sentences) and len(joined(sentences[start : end + 1]).encode()) <= EXCERPT_BYTES:
            end += 1
        runs.append(joined(sentences[start:end]))
    return runs[int(np.argmax(TextIndex(runs).match(weights)[1]))]


def find_answers(merchant: Merchant, question: str, limit: int = 3) -> list[Answer]:
    """The best passage of each of the best articles. Empty when nothing fits."""
    weights = weighted_terms(question[:MAX_QUESTION_LENGTH])
    with merchant_scope(merchant):
        library = _library(merchant)
        if not library.chunks or not weights:
            return []
        similarities = library.similarities(meaning_of(question))
    _, coverage = library.texts.match(weights)
    confidence = np.where(
        np.isnan(similarities), coverage * THRESHOLD / WORDS_THRESHOLD, (coverage + similarities) * 0.6
    )
    answers: dict[int, Answer] = {}
    for at in np.argsort(-confidence, kind="stable").tolist():
        chunk = library.chunks[at]
        if confidence[at] < THRESHOLD or len(answers) == limit:
            break
        if chunk.article_id not in answers:
            texts = chunk.title, chunk.heading, _excerpt(chunk, weights), joined(chunk.sentences)
            answers[chunk.article_id] = Answer(chunk.article_id, *texts, min(float(confidence[at]), 1.0))
    return list(answers.values())
