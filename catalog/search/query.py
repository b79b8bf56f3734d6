"""Reads a request: the words that matter, the thing that it asks for, and the weight of each term."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from catalog.index.documents import code_term
from catalog.language import chinese, lists, terms
from catalog.language.chinese import Word
from catalog.language.ranking import KIND_WEIGHTS
from catalog.language.terms import Kind, stem, unspaced
from catalog.language.things import stems
from catalog.vocabulary import Vocabulary
from voiceshop.core.text import fold, has_han

MAX_LENGTH = 1000
MAX_WORDS = 80
SYNONYM_WEIGHT = 0.6
THING_WEIGHT = 1.3
LATER_CLAUSE_WEIGHT = 0.8
CODE_WEIGHT = 10.0

_CLAUSE = re.compile(r"[;!?。\n]|[,.](?!\d)|(?<!\d),")
_MONEY = re.compile(r"[$¥£€] ?[\d,.]+|\d[\d,.]{0,12}(?: ?[-~到至] ?[\d.]+)? ?(?:元|块钱|dollars?|bucks?)")
_SYLLABLE = re.compile(
    r"(?:[zcs]h|[bpmfdtnlgkhjqxrzcsyw])?(?:[iu]?ang|[io]?ong|[ei]ng|[iu]?an|[iu]?a[io]?|[eiu]n|er|ou|[iu]?[eo]|[eu]?i|i?u|v)"
)


@dataclass(frozen=True)
class Query:
    folded: str
    words: tuple[str, ...]  # those that matter, with typos corrected
    thing: str  # the noun asked for; empty if there is none
    names: tuple[str, ...]  # the thing, and other words for it
    weights: dict[int, float]
    stand_ins: dict[int, int]  # for a pair of characters, the term of its sound


@cache
def _counting() -> re.Pattern[str]:
    measure, asking = (lists.any_of(lists.words(name, "zh")) for name in ("measures", "asking"))
    # Only after a verb or at the start: 四件套 and 一体机 count nothing, and in 买台灯 the 台 is no measure.
    return re.compile(f"(^|{asking}|[要有])(?:[一两几]{measure}|({measure}))(?=.)")


def _uncounted(clause: str) -> str:
    def without_measure(found: re.Match[str]) -> str:
        if found[2] and (not found[1] or len(chinese.split(clause[found.start(2) :][:4])[0].text) > 1):
            return found[0]
        return found[1] + " "

    return _counting().sub(without_measure, clause)


def _words(clause: str) -> Iterator[Word]:
    """Stop words are tagged u, numbers m and other Latin words e. A gap in Chinese is an empty stop word."""
    previous = ""
    for token in terms.tokens(_uncounted(clause) if has_han(clause) else clause):
        if unspaced(token):
            yield from [Word("", "u")] * unspaced(previous)
            yield from chinese.split(token)
        elif token in lists.words("stop", "en") | lists.words("measures", "en"):
            yield Word(token, "u")
        else:
            yield Word(token, "m" if token[0].isdigit() else "e")
        previous = token


def _stopped(word: Word) -> bool:
    return not word.text or word.text in lists.words("stop", "zh") or (word.tag == "u" and word.text.isascii())


def _clauses(folded: str) -> list[list[Word]]:
    found, room = [], MAX_WORDS * 3
    for clause in _CLAUSE.split(_MONEY.sub(" ", folded)):
        if words := list(_words(clause))[:room]:
            found.append(words)
            room -= len(words)
    return found


def _rank_as_thing(word: Word) -> int:
    """2 for a word that is known to name goods, 1 for one that might, and 0 for the rest."""
    text = word.text
    if _stopped(word) or word.tag == "m" or text in lists.words("describing", "zh"):
        return 0
    if not unspaced(text):
        if stem(text) in stems("describing") or len(text) < 2:
            return 0
        return 2 if stem(text) in stems("goods") or stem(text) in stems("heads") else 1
    root = text[:-1] if len(text) == 2 and text[-1] in lists.words("suffixes", "zh") else text
    if text in lists.words("goods", "zh") or root[-1] in lists.words("heads", "zh") | lists.words("endings", "zh"):
        return 2
    return int(word.tag in "nNxj")


def _thing_in(clause: list[Word], brands: frozenset[str]) -> tuple[int, str]:
    """The last noun of the clause's main phrase, with its rank."""
    chinese_clause = any(unspaced(word.text) for word in clause)
    phrase: list[int] = []
    for at, word in enumerate(clause):
        if phrase and not chinese_clause and word.text in lists.words("breaks", "en") and clause[at - 1].tag != "m":
            break
        if word.text == "的" and any(_rank_as_thing(later) for later in clause[at + 1 :]):
            phrase = []
        if _rank_as_thing(word) and word.text not in brands:
            phrase.append(at)
    if not phrase:
        return 0, ""
    # In English the head comes last even if no list has it; Chinese requests often trail off into other words.
    at = max(phrase, key=lambda at: (_rank_as_thing(clause[at]), at)) if chinese_clause else phrase[-1]
    thing, before = clause[at].text, clause[at - 1] if at else None
    if len(thing) == 1 and before and unspaced(before.text) and not _stopped(before) and before.tag in "nNvx":
        thing = before.text + thing  # a compound that the dictionary lacks
    return _rank_as_thing(clause[at]), thing


def _asks(clause: list[Word]) -> bool:
    said = "".join(word.text for word in clause)
    return any(verb in said for verb in lists.words("asking", "zh")) or any(
        word.text in lists.words("asking", "en") for word in clause
    )


def _main_clause(clauses: list[list[Word]], brands: frozenset[str]) -> tuple[int, str]:
    """The clause that names the thing, and the thing."""
    found = [(at, *_thing_in(clause, brands)) for at, clause in enumerate(clauses)]
    named = [(_asks(clauses[at]), rank, -at, thing) for at, rank, thing in found if rank]
    _, _, at, thing = max(named, default=(False, 0, 0, ""))
    return -at, thing


def thing_named(text: str) -> str:
    """The folded noun that a request asks for, or nothing: 跑鞋, shoes."""
    return _main_clause(_clauses(fold(text[:MAX_LENGTH])), frozenset())[1]


def _corrected(clause: list[Word], vocabulary: Vocabulary) -> list[Word]:
    def spellings(word: Word) -> list[str]:
        known = word.tag != "e" or vocabulary.thesaurus.find(word.text)
        return [word.text] if known else vocabulary.names.speller.correct(word.text)

    return [Word(text, word.tag) for word in clause for text in spellings(word)]


def _text(clause: list[Word]) -> str:
    """The clause without its stop words. Chinese words that stood together stay together."""
    parts = (" " if _stopped(word) else word.text if unspaced(word.text) else f" {word.text} " for word in clause)
    return "".join(parts)


def _typed_pinyin(word: str) -> list[int]:
    syllables = _SYLLABLE.findall(word)
    return terms.sounds(syllables) if "".join(syllables) == word else []


def _names(thing: str, said: str, vocabulary: Vocabulary) -> tuple[str, ...]:
    end = said.rfind(thing) + len(thing)
    found = [*vocabulary.thesaurus.find(said), *vocabulary.thesaurus.find_own(said)]
    others = [value for phrase in found if phrase.start < end <= phrase.end for value in phrase.values]
    return tuple(dict.fromkeys([thing, *others])) if thing else ()


def parse(text: str, vocabulary: Vocabulary, wanted: str | None = None) -> Query:
    folded = fold(text[:MAX_LENGTH])
    typed = _clauses(folded)
    clauses = [_corrected(clause, vocabulary) for clause in typed]
    main, thing = _main_clause(clauses, vocabulary.names.folded_brands)
    said = _text(clauses[main]) if clauses else ""
    if wanted is not None:
        named = [_corrected(clause, vocabulary) for clause in _clauses(fold(wanted[:MAX_LENGTH]))]
        said = " ".join(map(_text, named))
        thing = _main_clause(named, vocabulary.names.folded_brands)[1]
    weights: dict[int, float] = {}
    stand_ins: dict[int, int] = {}

    def add(phrase: str, weight: float) -> None:
        for term in terms.terms(phrase):
            weights[term] = max(weights.get(term, 0), weight * KIND_WEIGHTS[terms.kind_of(term)])

    for at, clause in enumerate(clauses):
        kept = _text(clause)
        add(kept, 1 if at == main else LATER_CLAUSE_WEIGHT)
        add(_text(typed[at]), SYNONYM_WEIGHT)
        for run in filter(unspaced, terms.tokens(kept)):
            stand_ins.update(zip(terms.pairs(run), terms.sounds(run), strict=True))
        for phrase in vocabulary.thesaurus.find(kept):
            for other in phrase.values:
                add(other, SYNONYM_WEIGHT)
        for first, second in pairwise(clause):
            if first.tag == second.tag == "e" and vocabulary.names.speller.knows(first.text + second.text):
                add(first.text + second.text, 1)
    for phrase in vocabulary.thesaurus.find_own(folded):
        for other in phrase.values:
            add(other, 1)
    for word in (word for clause in typed for word in clause if word.tag == "e"):
        weights.update(dict.fromkeys(_typed_pinyin(word.text), KIND_WEIGHTS[Kind.PAIR]))
    names = _names(thing, said, vocabulary)
    for name in names:
        add(name, THING_WEIGHT if name == thing else SYNONYM_WEIGHT)
    if weights and len(folded.split()) == 1:
        weights[code_term(folded)] = CODE_WEIGHT
    words = dict.fromkeys(word.text for clause in clauses for word in clause if not _stopped(word))
    return Query(folded, tuple(words)[:MAX_WORDS], thing, names, weights, stand_ins)
