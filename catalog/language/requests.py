"""Reads a request's sentences: their words, which of them matter, and the thing that is asked for."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise

from catalog.language import chinese, lists, nouns, terms
from catalog.language.chinese import Word
from catalog.language.terms import stem, unspaced
from catalog.language.things import stems
from voiceshop.core.text import fold, has_han

MAX_LENGTH = 1000
MAX_WORDS = 240

_CLAUSE = re.compile(r"[;!?。\n]|[,.](?!\d)|(?<!\d),")
_MONEY = re.compile(r"[$¥£€] ?[\d,.]+|\d[\d,.]{0,12}(?: ?[-~到至] ?[\d.]+)? ?(?:元|块钱|dollars?|bucks?)")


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


def _chinese_words(run: str) -> Iterator[Word]:
    for word in chinese.split(run):
        if len(word.text) > 3 and word.text[-2:] in lists.words("generic", "zh") and not nouns.is_listed(word.text):
            yield from (Word(word.text[:-2], "n"), Word(word.text[-2:], "b"))
        elif word.text[0] in lists.words("consuming", "zh") and nouns.is_listed(word.text[1:]) and len(word.text) > 2:
            yield from (Word(word.text[0], "v"), Word(word.text[1:], "n"))
        else:
            yield word


def _words(clause: str) -> Iterator[Word]:
    """Stop words are tagged u, numbers m and other Latin words e. A gap in Chinese is an empty stop word."""
    previous = ""
    for token in terms.tokens(_uncounted(clause) if has_han(clause) else clause):
        if unspaced(token):
            yield from [Word("", "u")] * unspaced(previous)
            yield from _chinese_words(token)
        elif token in lists.words("stop", "en") | lists.words("measures", "en"):
            yield Word(token, "u")
        else:
            yield Word(token, "m" if token[0].isdigit() else "e")
        previous = token


def stopped(word: Word) -> bool:
    return not word.text or word.text in lists.words("stop", "zh") or (word.tag == "u" and word.text.isascii())


def clauses_of(folded: str) -> list[list[Word]]:
    found, room = [], MAX_WORDS
    for clause in _CLAUSE.split(_MONEY.sub(" ", folded)):
        if words := list(_words(clause))[:room]:
            found.append(words)
            room -= len(words)
    return found


def _rank_as_thing(word: Word) -> int:
    """3 for a word listed as goods, 2 for one that looks so, 1 for any other noun, and 0 for the rest."""
    text = word.text
    if stopped(word) or word.tag == "m" or text in lists.words("describing", "zh"):
        return 0
    if not unspaced(text):
        if stem(text) in stems("describing") or len(text) < 2:
            return 0
        return 3 if nouns.is_listed(text) else 1
    return 3 if nouns.is_listed(text) else 2 if nouns.names_goods(text) else int(word.tag in "nNxj")


def _remark(clause: list[Word], at: int) -> bool:
    """The dictionary files some remarks as names: 太冷, as in 太冷了."""
    return clause[at].tag == "N" and any(word.text == "了" for word in clause[at + 1 : at + 2])


def _thing_in(clause: list[Word], brands: frozenset[str]) -> tuple[int, str]:
    """The last noun of the clause's main phrase, with its rank."""
    chinese_clause = any(unspaced(word.text) for word in clause)
    phrase: list[int] = []
    for at, word in enumerate(clause):
        if phrase and not chinese_clause and word.text in lists.words("breaks", "en") and clause[at - 1].tag != "m":
            break
        if word.text == "的" and any(_rank_as_thing(later) for later in clause[at + 1 :]):
            phrase = []
        elif word.text == "的":  # 取暖的 describes; in 跑鞋有便宜的吗 the thing came first
            phrase = [earlier for earlier in phrase if _rank_as_thing(clause[earlier]) > 1]
        elif word.text in lists.words("generic", "zh") | lists.words("generic", "en") and phrase[-1:] == [at - 1]:
            phrase = phrase if _rank_as_thing(clause[at - 1]) > 2 else []  # 宠物用品 names no one thing
        elif word.text in lists.words("placeholders", "en") and not phrase:
            return 0, ""
        elif _rank_as_thing(word) and word.text not in brands and not _remark(clause, at):
            phrase.append(at)
    if not phrase:
        return 0, ""
    # In English the head comes last even if no list has it; Chinese requests often trail off into other words.
    at = max(phrase, key=lambda at: (min(_rank_as_thing(clause[at]), 2), at)) if chinese_clause else phrase[-1]
    thing, before = clause[at].text, clause[at - 1] if at else None
    if len(thing) == 1 and before and unspaced(before.text) and not stopped(before) and before.tag in "nNvxfjs":
        thing = before.text + thing  # a compound that the dictionary lacks
        first = clause[at - 2] if at > 1 and before.tag == "f" else None  # a word of place leans on the one before it
        thing = first.text + thing if first and len(first.text) == 1 and not stopped(first) else thing
    return _rank_as_thing(clause[at]), thing


def _asks(clause: list[Word]) -> bool:
    said = "".join(word.text for word in clause)
    return any(verb in said for verb in lists.words("asking", "zh")) or any(
        word.text in lists.words("asking", "en") for word in clause
    )


def main_clause(clauses: list[list[Word]], brands: frozenset[str]) -> tuple[int, str]:
    """The clause that names the thing, and the thing."""
    found = [(at, *_thing_in(clause, brands)) for at, clause in enumerate(clauses)]
    named = [(rank > 1 and len(thing) > 1, _asks(clauses[at]), -at, thing) for at, rank, thing in found if rank]
    # The first request wins, unless it names something vague and a later one names goods.
    asked = [each for each in named if each[1] and (each[0] or not named[0][0] or len(each[3]) == 1)]
    _, _, at, thing = max(asked or named, default=(False, False, 0, ""))
    return -at, thing


def thing_named(text: str) -> str:
    """The folded noun that a request asks for, or nothing: 跑鞋, shoes."""
    return main_clause(clauses_of(fold(text[:MAX_LENGTH])), frozenset())[1]


def qualifier_of(thing: str, clause: list[Word]) -> str:
    """A word before the thing that makes it another kind of thing: running in running shoes."""
    for before, word in pairwise(clause):
        doing = before.tag == "e" and before.text.endswith("ing") and stem(before.text) != before.text
        if word.text == thing and _rank_as_thing(before) and (doing or nouns.is_listed(before.text)):
            return before.text
    return ""


def content(clause: list[Word]) -> str:
    """The clause without its stop words. Chinese words that stood together stay together."""
    parts = (" " if stopped(word) else word.text if unspaced(word.text) else f" {word.text} " for word in clause)
    return "".join(parts)
