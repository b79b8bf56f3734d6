"""Kernel ridge regression from an utterance to its topic, over shared n-grams and sentence embeddings.

It has a closed form, which trains in seconds, and which also gives each example's score as if it had been left out.
Those scores calibrate the probabilities.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from sessions_app.understanding.intents import Intent, Topic

Floats = NDArray[np.float32]

ALL_TOPICS = tuple(Topic)
ALL_INTENTS = tuple(Intent)
MEMBERSHIP = np.array([[topic.intent is intent for intent in ALL_INTENTS] for topic in ALL_TOPICS], np.float32)
RIDGE = 0.25
MEANING_WEIGHT = 1.2
MEANING_SHARPNESS = 2.0
# Unknown n-grams should lower confidence, yet a long message is mostly made of them.
UNKNOWN_WEIGHT = 0.25


@dataclass(frozen=True)
class Model:
    grams: NDArray[np.str_]
    starts: NDArray[np.int64]  # gram i is in the examples holders[starts[i]:starts[i + 1]]
    holders: NDArray[np.int64]
    lengths: Floats  # by example
    vectors: Floats
    weights: Floats  # example by topic, calibrated
    word_weights: Floats  # the same for n-grams alone

    @cached_property
    def _places(self) -> dict[str, int]:
        return {gram: place for place, gram in enumerate(self.grams.tolist())}

    def probabilities(self, grams: set[str], vector: Floats | None) -> Floats:
        """By topic. Without a vector the n-grams decide alone, which is less accurate and needs no embedding."""
        overlap = self.overlap(grams)
        if vector is None:
            return _softmax(overlap @ self.word_weights)
        return _softmax((overlap + _closeness(self.vectors @ vector)) @ self.weights)

    def overlap(self, grams: set[str]) -> Floats:
        """The cosine with each example. Weighting by rarity did worse: it favours product names over verbs."""
        known = [self._places[gram] for gram in grams if gram in self._places]
        if not known:
            return np.zeros_like(self.lengths)
        holders = np.concatenate([self.holders[self.starts[place] : self.starts[place + 1]] for place in known])
        length = np.sqrt(len(known) + UNKNOWN_WEIGHT * (len(grams) - len(known)))
        return np.asarray(np.bincount(holders, minlength=len(self.lengths)) / (self.lengths * length), np.float32)


def train(grams: Sequence[set[str]], vectors: Floats, topics: Sequence[Topic]) -> Model:
    counts = Counter(gram for example in grams for gram in example)
    places = {gram: place for place, gram in enumerate(sorted(counts))}
    frequency = np.array([counts[gram] for gram in places])
    pairs = np.array(sorted((places[gram], row) for row, example in enumerate(grams) for gram in example))
    lengths = np.sqrt([max(1, len(example)) for example in grams], dtype=np.float32)
    starts = np.concatenate([[0], np.cumsum(frequency)])
    index = (np.array(list(places)), starts, pairs[:, 1].copy(), lengths, vectors)
    untrained = Model(*index, vectors[:0], vectors[:0])
    overlaps = np.stack([untrained.overlap(example) for example in grams])
    labels = np.array([ALL_TOPICS.index(topic) for topic in topics])
    return Model(*index, _fit(overlaps + _closeness(vectors @ vectors.T), labels), _fit(overlaps, labels))


def _closeness(cosines: Floats) -> Floats:
    return np.asarray(MEANING_WEIGHT * np.exp(MEANING_SHARPNESS * (cosines - 1)), np.float32)


def _fit(kernel: Floats, labels: NDArray[np.int64]) -> Floats:
    targets = np.eye(len(ALL_TOPICS), dtype=np.float32)[labels]
    inverse = np.linalg.inv(kernel + RIDGE * np.eye(len(kernel), dtype=np.float32))
    weights = inverse @ targets
    left_out = np.asarray(targets - weights / inverse.diagonal()[:, None], np.float32)
    return (weights @ _calibration(left_out, labels)).astype(np.float32)


def _calibration(scores: Floats, labels: NDArray[np.int64]) -> Floats:
    """The mix of a topic's own score and its intent's under which the left-out examples are likeliest."""
    own, kin = np.eye(len(ALL_TOPICS), dtype=np.float32), MEMBERSHIP @ MEMBERSHIP.T

    def loss(mix: Floats) -> float:
        return float(-np.log(_softmax(scores @ mix)[np.arange(len(labels)), labels] + 1e-9).mean())

    return min((own * sharpness + kin * share for sharpness in range(7, 17, 2) for share in range(1, 7)), key=loss)


def _softmax(scores: Floats) -> Floats:
    raised = np.exp(scores - scores.max(axis=-1, keepdims=True))
    shares: Floats = raised / raised.sum(axis=-1, keepdims=True)
    return shares
