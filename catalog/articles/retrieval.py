"""Ranks sentences by words and meaning, and answers nothing rather than something beside the point.

Articles are few, so each process keeps them until the merchant's revision changes, and a question costs no query.
"""

from dataclasses import dataclass
from uuid import UUID

import numpy as np
from numpy.typing import NDArray

from catalog.articles.chunks import Chunk, chunks, joined
from catalog.articles.words import Scores, Word, Wording, words_of
from catalog.meaning import Meaning, meaning_of
from catalog.models import Article, Passage
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant

MAX_QUESTION_LENGTH = 500
EXCERPT_BYTES = 220  # about 13 seconds of speech
THRESHOLD = 0.41
CLOSE = 0.62  # from here an answer may overrule another reading of the question
SAME_QUESTION = 0.85  # the likeness in meaning to a heading
WHOLLY = 0.75  # of a question's words, which a heading has if it is about all of the question
NEARLY_AS_GOOD = 0.85  # of the best sentence's score, for a neighbour to be said too
NO_MEANING = 0.35  # stands in for the likeness while there are no vectors
LATER = 0.006  # lost for each sentence above it, down to `DEEPEST`
ELSEWHERE = 0.55  # the share lost by a sentence that has the subject in another setting
DEEPEST = 4


@dataclass(frozen=True)
class Answer:
    article_id: int
    title: str
    sentences: tuple[str, ...]  # those that answer, as plain text
    passage: str  # all of the passage that they come from
    is_close: bool
    is_the_question: bool  # the article's heading asks the same
    confidence: float

    @property
    def excerpt(self) -> str:
        return joined(self.sentences)

    @property
    def citation(self) -> dict[str, str]:
        return {"title": self.title, "excerpt": self.excerpt}


class _Library:
    """Arrays have a row for each sentence, or for each passage."""

    def __init__(self) -> None:
        articles = [chunks(article) for article in Article.objects.filter(published=True).order_by("pk")]
        self.chunks = [chunk for article in articles for chunk in article]
        sizes = np.array([len(chunk.sentences) for chunk in self.chunks], int)
        self.chunk_of, self.starts = np.repeat(np.arange(len(sizes)), sizes), np.cumsum(sizes) - sizes
        lengths = [sum(len(chunk.sentences) for chunk in article) for article in articles]
        self.depth = np.array([min(place, DEEPEST) for length in lengths for place in range(length)])
        self.sentences = Wording(f"{chunk.label} | {said}" for chunk in self.chunks for said in chunk.sentences)
        self.bare = Wording(said for chunk in self.chunks for said in chunk.sentences)
        self.passages = Wording(f"{chunk.label} | {joined(chunk.sentences)}" for chunk in self.chunks)
        self.headings = Wording(chunk.label for chunk in self.chunks)
        self._vectors: dict[str, tuple[NDArray[np.float32], NDArray[np.float32]]] = {}

    def likeness(self, meaning: Meaning | None) -> tuple[Scores, Scores]:
        """To each passage's heading, and to each sentence."""
        if meaning is None:
            return np.full(len(self.chunks), NO_MEANING), np.full(len(self.chunk_of), NO_MEANING)
        if meaning.model not in self._vectors:
            stored = dict(Passage.objects.filter(model=meaning.model).values_list("digest", "vector"))
            missing = np.full(len(meaning.vector), np.nan)
            rows = [[stored.get(digest, missing) for digest in chunk.digests] for chunk in self.chunks]
            headings, sentences = [row[0] for row in rows], [vector for row in rows for vector in row[1:]]
            self._vectors[meaning.model] = np.array(headings, np.float32), np.array(sentences, np.float32)
        first, second = (np.nan_to_num(rows @ meaning.vector, nan=NO_MEANING) for rows in self._vectors[meaning.model])
        return first, second

    def scores(self, words: list[Word], in_heading: Scores, like_heading: Scores, like_sentence: Scores) -> Scores:
        of, around = self.chunk_of, 0.15 * self.passages.coverage(words) + 0.1 * in_heading
        coverage = 0.6 * self.sentences.coverage(words) + 0.15 * self.bare.coverage(words) + around[of]
        likeness = (like_sentence + np.maximum(like_sentence, like_heading[of])) / 2
        if len(words) == 1:
            # A question as broad as "your return policy" wants the start of the article, not its likest detail.
            firsts = self.depth == 0
            likeness = np.maximum.reduceat(likeness, np.flatnonzero(firsts))[np.cumsum(firsts) - 1]
        titled_so = (in_heading > 0.5) * (1 - self.headings.beside_the_point(words))
        elsewhere = self.sentences.beside_the_point(words) * (1 - titled_so[of])
        scores: Scores = (coverage + likeness) / 2 * (1 - ELSEWHERE * elsewhere) - LATER * self.depth
        return scores


_kept: dict[int, tuple[UUID, _Library]] = {}


def _library(merchant: Merchant) -> _Library:
    if merchant.pk not in _kept or _kept[merchant.pk][0] != merchant.revision:
        _kept[merchant.pk] = merchant.revision, _Library()
    return _kept[merchant.pk][1]


def _excerpt(chunk: Chunk, scores: Scores, *, whole: bool) -> tuple[str, ...]:
    """The best sentence and its good neighbours; with `whole`, as much around it as there is time to say."""
    sentences, best = chunk.sentences, int(scores.argmax())
    start, end = best, best + 1

    def fits(first: int, last: int, added: int) -> bool:
        short = len(joined(sentences[first:last]).encode()) <= EXCERPT_BYTES
        return short and (whole or scores[added] >= NEARLY_AS_GOOD * scores[best])

    while end < len(sentences) and fits(start, end + 1, end):
        end += 1
    while start and fits(start - 1, end, start - 1):
        start -= 1
    return tuple(joined((said,)) for said in sentences[start:end])


def find_answers(merchant: Merchant, question: str, limit: int = 3) -> list[Answer]:
    """The best passage of each of the best articles. Empty when nothing fits."""
    with merchant_scope(merchant):
        library = _library(merchant)
        if not library.chunks or not (words := list(words_of(question[:MAX_QUESTION_LENGTH]))):
            return []
        like_heading, like_sentence = library.likeness(meaning_of(question))
    in_heading = library.headings.coverage(words)
    scores = library.scores(words, in_heading, like_heading, like_sentence)
    best = np.maximum.reduceat(scores, library.starts)
    answers: dict[int, Answer] = {}
    for at in np.argsort(-best, kind="stable").tolist():
        chunk, start, score = library.chunks[at], library.starts[at], float(best[at])
        if score < THRESHOLD or len(answers) == limit:
            break
        if chunk.article_id not in answers:
            same = bool(like_heading[at] >= SAME_QUESTION and in_heading[at] > 0.5)
            # "How long is delivery?" shares its subject with a whole article on shipping, and wants one sentence of it.
            whole = same or bool(in_heading[at] > (WHOLLY if any(word.is_aspect for word in words) else 0.5))
            said = _excerpt(chunk, scores[start : start + len(chunk.sentences)], whole=whole)
            passage = joined(chunk.sentences)
            answers[chunk.article_id] = Answer(
                chunk.article_id, chunk.title, said, passage, score >= CLOSE, same, score
            )
    return list(answers.values())
