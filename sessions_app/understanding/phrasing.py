"""Cuts a request into its content phrases, and tells the thing asked for from its qualities and purposes."""

import logging
import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Literal

import jieba

from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import Span, refusal
from voiceshop.core.home import cache_home, make_private
from voiceshop.core.language import Language
from voiceshop.core.text import has_han

Role = Literal["thing", "quality", "purpose"]
_LATIN = re.compile(r"[^\W_]+(?:['./+&-][^\W_]+)*\+?|[^\w\s]|\s{2,}")
_NOUN_TAGS = ("n", "j", "l", "vn", "an")
_RARE = 30  # the dictionary's tags are unreliable for words counted fewer times than this


@dataclass(frozen=True, slots=True)
class Phrase:
    words: tuple[str, ...]
    span: Span
    role: Role
    asked: bool  # its clause says "I want" or the like before it
    refused: Span | None  # with the words that refuse it


@cache
def _dictionary() -> tuple[jieba.Tokenizer, frozenset[str]]:
    """A Mandarin word splitter, and the common words that are not nouns."""
    jieba.setLogLevel(logging.WARNING)
    splitter = jieba.Tokenizer()
    splitter.tmp_dir = str(make_private(cache_home() / "jieba"))
    splitter.initialize()
    with splitter.get_dict_file() as file:
        rows = (line.decode().split() for line in file)
        others = frozenset(word for word, count, tag in rows if int(count) >= _RARE and not tag.startswith(_NOUN_TAGS))
    return splitter, others


def warm() -> None:
    _dictionary()


def is_noun(word: str, language: Language) -> bool:
    """As far as can be told without a catalog."""
    if cues(language, "needs")["not_noun"].fullmatch(word):
        return False
    return not has_han(word) or word not in _dictionary()[1]


def is_word(characters: str) -> bool:
    return bool(_dictionary()[0].FREQ.get(characters))


def joined(words: tuple[str, ...]) -> str:
    return re.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", " ".join(words))


def _tokens(text: str, language: Language) -> list[tuple[str, int, int]]:
    if not has_han(text):
        return [(match[0], *match.span()) for match in _LATIN.finditer(text)]
    rules, tokens = cues(language, "needs"), []
    for word, start, end in _dictionary()[0].tokenize(text, HMM=False):
        if glued := rules["glued"].match(word):
            middle = start + glued.end()
            tokens += [(text[start:middle], start, middle), (text[middle:end], middle, end)]
        elif (
            word != " "
            or not (text[start - 1 : start].isascii() or text[end : end + 1].isascii())
            or text[end : end + 1] == " "
        ):
            tokens.append((word, start, end))
    return tokens


def _runs(text: str, language: Language) -> list[tuple[tuple[str, ...], Span]]:
    rules, runs = cues(language, "needs"), []
    run: list[tuple[str, int, int]] = []
    tokens = _tokens(text, language)
    empty = [not word[:1].isalnum() or rules["function"].fullmatch(word) is not None for word, _, _ in tokens]
    for place, token in enumerate([*tokens, ("", 0, 0)]):
        counts = not run and not all(empty[place + 1 : place + 2]) and rules["counter"].fullmatch(token[0])
        if token[0] and not empty[place] and not counts:
            run.append(token)
        elif run:
            runs.append((tuple(word for word, _, _ in run), (run[0][1], run[-1][2])))
            run = []
    return runs


def phrases(text: str, language: Language) -> list[Phrase]:
    """For folded text, in the order said."""
    rules, found = cues(language, "needs"), []
    for words, (start, end) in _runs(text, language):
        role: Role = "thing"
        if rules.after("quality", text, end) or rules.before("quality", text, start) is not None:
            role = "quality"
        if rules.before("purpose", text, start) is not None or rules.after("purpose", text, end):
            role = "purpose"
        asked = rules.before("request", text, start) is not None or bool(rules.after("request", text, end))
        phrase = Phrase(words, (start, end), role, asked, refusal(text, (start, end), language))
        found.append(replace(phrase, role="quality") if rules["vague"].fullmatch(words[-1]) else phrase)
    return found
