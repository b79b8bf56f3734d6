"""Cuts a request into its content phrases, and tells the thing asked for from its qualities and purposes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from catalog.language import chinese
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import Span, refusal
from voiceshop.core.language import Language
from voiceshop.core.text import HAN, has_han

Role = Literal["thing", "quality", "purpose"]
_WORD = f"[^\\W_{HAN}]+"
# A gap in Chinese, or a wide one anywhere, parts two phrases as a comma does.
_TOKEN = re.compile(rf"[{HAN}]+|{_WORD}(?:['./+&-]{_WORD})*\+?|[^\w\s]|\s{{2,}}|(?<=[{HAN}])\s(?=[{HAN}])")


@dataclass(frozen=True, slots=True)
class Phrase:
    words: tuple[str, ...]
    span: Span
    role: Role
    asked: bool  # its clause says "I want" or the like before it
    refused: Span | None  # with the words that refuse it


def joined(words: Sequence[str]) -> str:
    return re.sub(r" (?=[^\x00-\x7f])|(?<=[^\x00-\x7f]) ", "", " ".join(words))


def _chinese_words(run: str, language: Language) -> list[str]:
    """Loose characters side by side are one word that the dictionary lacks: a name such as 轻云, or 不粘."""
    rules, words, loose = cues(language, "needs"), [""], False
    for word in (word.text for word in chinese.split(run)):
        single = len(word) == 1 and not rules["function"].fullmatch(word) and not rules["counter"].fullmatch(word)
        if single and (loose or rules["prefix"].fullmatch(words[-1])):
            words[-1] += word
        else:
            words.append(word)
        loose = single
    return words


def _tokens(text: str, language: Language) -> Iterator[tuple[str, int, int]]:
    glued = cues(language, "needs")["glued"]
    for match in _TOKEN.finditer(text):
        start = match.start()
        for word in _chinese_words(match[0], language) if has_han(match[0]) else [match[0]]:
            cut = found.end() if (found := glued.match(word)) else 0
            for part in filter(None, (word[:cut], word[cut:])):
                yield part, start, start + len(part)
                start += len(part)


def _runs(text: str, language: Language) -> list[tuple[tuple[str, ...], Span]]:
    rules, runs = cues(language, "needs"), []
    run: list[tuple[str, int, int]] = []
    tokens = list(_tokens(text, language))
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
