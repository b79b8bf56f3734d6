"""Tells how likely it is that a sentence could end at its last word, by logistic regression on its words.

`examples/*/endings.txt` marks with "|" every place where a sentence could stop early. The topic examples add whole
sentences, and their beginnings count faintly as unfinished, since some of those could stop too.
"""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cache, cached_property, partial

import numpy as np
from numpy.typing import NDArray

from catalog.language import chinese, lists, nouns
from sessions_app.understanding.learning.examples import examples
from sessions_app.understanding.learning.keeping import kept
from voiceshop.core.language import Language
from voiceshop.core.resources import read_text
from voiceshop.core.text import HAN, fold, has_han

MAX_TEXT = 120  # characters read, from the end
COMMON = 8  # times that a word is seen before it counts as itself, and not only as its kind
WHOLE, MARKED, UNMARKED = 1.0, 1.5, 0.15  # how much each sort of example weighs
DECAY, ROUNDS = 1.2, 150
GOODS = "G"
THINGS = {GOODS, "n", "N", "i", "l", "j"}  # and jieba's nouns, names, idioms and abbreviations

_RUN = re.compile(rf"[{HAN}]+|[a-z]+(?:'[a-z]+)?|\d+(?:[.,]\d+)*")
_SUFFIX = re.compile(r"(ly|ing|ed|est|er|ble|ful|ous|ive|al|ic|y|s|n't|'\w+)?$")

Words = tuple[tuple[str, str], ...]  # each with its kind


@dataclass(frozen=True)
class Model:
    common: NDArray[np.str_]
    cues: NDArray[np.str_]
    weights: NDArray[np.float64]

    @cached_property
    def _tables(self) -> tuple[set[str], dict[str, float]]:
        return set(self.common.tolist()), dict(zip(self.cues.tolist(), self.weights.tolist(), strict=True))

    def chance(self, words: Words) -> float:
        common, weights = self._tables
        return float(1 / (1 + np.exp(-sum(weights.get(cue, 0) for cue in _cues(words, common)))))


def could_end(text: str, language: Language) -> float:
    words = _words(text[-MAX_TEXT:], language)
    return _model(language).chance(words) if words else 1.0


def _words(text: str, language: Language) -> Words:
    found = []
    for run in _RUN.findall(fold(text)):
        for word in chinese.split(run) if has_han(run) else [chinese.Word(run, "")]:
            found.append((word.text, _kind(word, language)))
    return tuple(found)


def _kind(word: chinese.Word, language: Language) -> str:
    if word.text[0].isdigit():
        return "0"
    if word.text in lists.words("describing", language):
        return "D"
    if nouns.is_listed(word.text) or (word.tag and nouns.names_goods(word.text)):
        return GOODS
    return word.tag or "-" + _SUFFIX.findall(word.text)[0]


def _cues(words: Words, common: set[str]) -> set[str]:
    def general(word: str, kind: str) -> str:
        return word if word in common else kind

    (_, k3), (w2, k2), (w1, k1) = last = (("^", "^"), ("^", "^"), *words)[-3:]
    c3, c2, c1 = (general(*word) for word in last)
    first, size = general(words[0][0], "?"), min(len(words), 6)
    cues = {"", f"w {w1}", f"k {k1}", f"c {c1}", f"ww {w2} {w1}", f"cc {c2} {c1}", f"ck {c2} {k1}", f"kc {k2} {c1}"}
    cues |= {f"ccc {c3} {c2} {c1}", f"before {c2}", f"before {c3} {c2}", f"size {size}"}
    cues |= {f"ends {first} {c1}", f"opens {first} {size}", *(f"has {w}" for w, _ in words[:-1] if w in common)}
    if has_han(w1):
        cues |= {f"character {w1[-1]}", f"kk {k2} {k1}", f"kkk {k3} {k2} {k1}"}
    return cues


@cache
def _model(language: Language) -> Model:
    marked = read_text(__package__, f"examples/{language}/endings.txt").splitlines()
    plain = [text for text, _ in examples(language)]
    inputs = (marked, plain, read_text(__package__, "endings.py"), read_text("catalog.language", f"{language}.yaml"))
    return kept(Model, f"endings_{language}", inputs, partial(_train, marked, plain, language))


def _train(marked: list[str], plain: list[str], language: Language) -> Model:
    sentences = [words for text in plain if (words := _words(text, language))]
    beginnings = (words[:end] for words in sentences for end in range(1, len(words)))
    rows = {words: UNMARKED for words in beginnings if words[-1][1] not in THINGS}
    whole = set(sentences)
    for line in marked:
        said: Words = ()
        for part in line.split("|"):
            for word in _words(part, language):
                rows[said := (*said, word)] = MARKED
            whole.add(said)
        sentences.append(said)
    rows |= dict.fromkeys(sorted(whole), WHOLE)
    counts = Counter(word for words in sentences for word, _ in words)
    common = {"^", *(word for word, count in counts.items() if count >= COMMON)}
    pairs = [(row, cue) for row, words in enumerate(rows) for cue in _cues(words, common)]
    cues, columns = np.unique([cue for _, cue in pairs], return_inverse=True)
    labels, importance = np.array([words in whole for words in rows]), np.array([*rows.values()])
    weights = _fit(np.array([row for row, _ in pairs]), columns, labels, importance)
    return Model(np.array(sorted(common)), cues, weights)


def _fit(
    rows: NDArray[np.intp], columns: NDArray[np.intp], labels: NDArray[np.bool_], importance: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Accelerated gradient descent, with each cue's step scaled to how often it occurs."""
    steps = 1 / (np.bincount(columns, importance[rows]) * 2.5 + DECAY)
    weights = ahead = np.zeros(len(steps))
    for number in range(ROUNDS):
        errors = importance * (1 / (1 + np.exp(-np.bincount(rows, ahead[columns]))) - labels)
        better = ahead - steps * (np.bincount(columns, errors[rows]) + DECAY * ahead)
        weights, ahead = better, better + number / (number + 3) * (better - weights)
    return weights
