"""Turns a request into weighted terms, corrected and widened by the merchant's vocabulary."""

import re
from dataclasses import dataclass
from itertools import pairwise

from catalog.index.documents import code_term
from catalog.language import terms
from catalog.language.chinese import Word
from catalog.language.ranking import KIND_WEIGHTS
from catalog.language.requests import MAX_LENGTH, clauses_of, content, main_clause, qualifier_of, stopped
from catalog.language.spelling import is_english
from catalog.language.terms import Kind, unspaced
from catalog.vocabulary import Vocabulary
from voiceshop.core.text import fold, syllable

SYNONYM_WEIGHT = 0.6
THING_WEIGHT = 1.3
LATER_CLAUSE_WEIGHT = 0.8
CODE_WEIGHT = 10.0

_SYLLABLE = re.compile(
    r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:[iu]?ang|[io]?ong|[ei]ng|[iu]?an|[iu]?a[io]?|[eiu]n|er|ou|[iu]?[eo]|[eu]?i|i?u|v)"
)


@dataclass(frozen=True)
class Query:
    folded: str
    words: tuple[str, ...]  # those that matter, with typos corrected
    thing: str  # the noun asked for; empty if there is none
    names: tuple[str, ...]  # the thing, and other words for it
    qualifier: str  # running, in running shoes
    asked: dict[int, float]  # the weight of each term that was said
    weights: dict[int, float]  # the same, with synonyms and other spellings
    stand_ins: dict[int, int]  # for a pair of characters, the term of its sound


def _corrected(clause: list[Word], vocabulary: Vocabulary) -> list[Word]:
    def spellings(word: Word) -> list[str]:
        known = word.tag != "e" or is_english(word.text) or vocabulary.thesaurus.find(word.text)
        return [word.text] if known else vocabulary.names.speller.correct(word.text)

    def in_characters(word: Word) -> Word:
        typed = word.tag == "e" and not is_english(word.text) and not vocabulary.names.speller.knows(word.text)
        name = typed and vocabulary.names.by_sound.get(tuple(map(syllable, _syllables(word.text))))
        return Word(name, "n") if name else word

    corrected = [Word(text, word.tag) for word in map(in_characters, clause) for text in spellings(word)]
    return _reheard(corrected, vocabulary)


def _reheard(clause: list[Word], vocabulary: Vocabulary) -> list[Word]:
    """Replaces characters that form no word, yet sound like the name of goods: 洗一机."""
    for start, first in enumerate(clause):
        for end in range(min(start + 4, len(clause)), start + 1, -1) if unspaced(first.text) else ():
            span = clause[start:end]
            name = vocabulary.names.by_sound.get(tuple(syllable(c) for word in span for c in word.text))
            said = "".join(word.text for word in span)
            # Stop words, as in 台等, count only when they start as the name does.
            alike = name and [a == b for a, b in zip(name, said, strict=True)]
            if name and alike and (alike[0] if any(map(stopped, span)) else any(alike)):
                return [*clause[:start], Word(name, "n"), *_reheard(clause[end:], vocabulary)]
    return clause


def _syllables(word: str) -> list[str]:
    """Empty unless the whole word is typed pinyin."""
    syllables = _SYLLABLE.findall(word)
    return syllables if "".join(syllables) == word else []


def _names(thing: str, said: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    end = said.rfind(thing) + len(thing)
    found = [*vocabulary.thesaurus.find(said), *vocabulary.thesaurus.find_own(said)]
    others = [value for phrase in found if phrase.start < end <= phrase.end for value in phrase.values]
    return tuple(dict.fromkeys([thing, *others])) if thing else ()


def parse(text: str, vocabulary: Vocabulary, wanted: str | None = None) -> Query:
    folded = fold(text[:MAX_LENGTH])
    typed = clauses_of(vocabulary.thesaurus.spelled_out(folded))
    clauses = [_corrected(clause, vocabulary) for clause in typed]
    main, thing = main_clause(clauses, vocabulary.names.folded_brands)
    naming = clauses[main] if clauses else []
    if wanted is not None:
        named = [_corrected(clause, vocabulary) for clause in clauses_of(fold(wanted[:MAX_LENGTH]))]
        naming = [word for clause in named for word in clause]
        thing = main_clause(named, vocabulary.names.folded_brands)[1]
    weights: dict[int, float] = {}
    stand_ins: dict[int, int] = {}

    def add(phrase: str, weight: float) -> None:
        for term in terms.terms(phrase):
            weights[term] = max(weights.get(term, 0), weight * KIND_WEIGHTS[terms.kind_of(term)])

    for at, clause in enumerate(clauses):
        kept = content(clause)
        add(kept, 1 if at == main else LATER_CLAUSE_WEIGHT)
        add(content(typed[at]), SYNONYM_WEIGHT)
        for run in filter(unspaced, terms.tokens(kept)):
            stand_ins.update(zip(terms.pairs(run), terms.sounds(run), strict=True))
        for phrase in vocabulary.thesaurus.find(kept):
            for other in phrase.values:
                add(other, SYNONYM_WEIGHT)
        for first, second in pairwise(clause):
            if first.tag == second.tag == "e" and vocabulary.names.speller.knows(first.text + second.text):
                add(first.text + second.text, 1)
    for phrase in vocabulary.thesaurus.find_own(folded):
        for other in (folded[phrase.start : phrase.end], *phrase.values):
            add(other, 1)
    for word in (word for clause in typed for word in clause if word.tag == "e"):
        weights.update(dict.fromkeys(terms.sounds(_syllables(word.text)), KIND_WEIGHTS[Kind.PAIR]))
        # A real word is never replaced, but may still be a slip: rigid for Ridgid.
        add(" ".join(vocabulary.names.speller.correct(word.text)), SYNONYM_WEIGHT)
    names = _names(thing, content(naming), vocabulary)
    for name in names:
        add(name, THING_WEIGHT if name == thing else SYNONYM_WEIGHT)
    if weights and len(folded.split()) == 1:
        weights[code_term(folded)] = CODE_WEIGHT
    words = dict.fromkeys(word.text for clause in clauses for word in clause if not stopped(word))
    asked = {term: weights[term] for clause in clauses for term in terms.terms(content(clause))}
    # With a synonym for the whole phrase, such as tee for t shirt, the qualifier need not be there.
    phrases = vocabulary.thesaurus.find(f"{(qualifier := qualifier_of(thing, naming))} {thing}")
    qualifier = "" if any(p.start == 0 and p.end > len(qualifier) for p in phrases) else qualifier
    return Query(folded, tuple(words), thing, names, qualifier, asked, weights, stand_ins)
