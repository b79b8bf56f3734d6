"""Tells, for a noun in a title, whether it names the product or only describes or accompanies it."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from catalog.language import chinese, lists
from catalog.language.phrases import Key, key
from catalog.language.terms import stem
from catalog.language.things import patterns, stems
from voiceshop.core.text import HAN

PLAIN_TITLE = 22  # characters; a longer Chinese title is a heap of search words, in no grammatical order

_HAN_RUN = re.compile(f"[{HAN}]+")
_PART = re.compile(r"[,(|/&+:]| [-–—] | and ")
_DOER = re.compile(r"[a-z]{4,}[eo]r$")  # brewer, extractor


@cache
def _goods() -> frozenset[str]:
    return lists.words("goods", "zh") | lists.words("accessories", "zh")


def root(noun: str) -> str:
    """被 for 被子."""
    return noun[0] if len(noun) == 2 and noun[1] in lists.words("suffixes", "zh") else noun


def is_listed(noun: str) -> bool:
    """Whether the lists know it for a kind of goods."""
    return noun in _goods() or (noun.isascii() and "".join(key(noun)) in stems("goods") | stems("heads"))


def names_goods(word: str) -> bool:
    """Whether a Chinese word is listed, or ends as the names of goods do."""
    last = root(word)[-1]
    ends_so = last in lists.words("heads", "zh") or last in lists.words("endings", "zh")
    return word in _goods() or (ends_so and word not in lists.words("describing", "zh"))


@cache
def _families() -> dict[str, frozenset[str]]:
    found: dict[str, set[str]] = {}
    wider = [[group[0], word] for group in lists.groups("kinds") for word in group[1:]]
    for group in lists.groups("synonyms") + wider:
        heads = [key(word)[-1] if word.isascii() else word for word in group]
        for head in heads:
            found.setdefault(head, set()).update(heads)
    return {head: frozenset(family) for head, family in found.items()}


def akin(first: str, second: str) -> bool:
    """Whether one product could go by both names. English ones are given as stems."""
    if first == second or second in _families().get(first, ()):
        return True
    last = root(first)[-1]
    return not last.isascii() and last == root(second)[-1] and last not in lists.words("vague_endings", "zh")


def has_kin(noun: str, folded: str) -> bool:
    """Whether a text has a noun akin to this one."""
    if noun.isascii():
        return any(akin(stem(noun), unit) for unit in key(folded))
    if any(word in folded for word in _families().get(noun, ())):
        return True
    return root(noun)[-1] in folded and any(akin(noun, word) for _, word in chinese_words(folded))


@lru_cache(maxsize=4096)
def chinese_words(text: str) -> tuple[tuple[int, str], ...]:
    """Each word, with where it starts."""
    found = []
    for run in _HAN_RUN.finditer(text):
        start = run.start()
        for word in chinese.split(run[0]):
            found.append((start, word.text))
            start += len(word.text)
    return tuple(found)


def _ends_word(text: str, end: int) -> bool:
    return end == len(text) or any(start + len(word) == end for start, word in chinese_words(text))


def _describes_next(name: str, text: str, start: int) -> bool:
    end = start + len(name)
    if any(text.startswith(word, start) for word in lists.words("same_thing", "zh") if name in word):
        return False
    if patterns().accessory.match(text, end):
        return True
    head = patterns().head.match(text, end)
    if head and name + head[0] != name + "头" * (len(name) == 1):
        return len(head[0]) > 1 or len(name) == 1 or _ends_word(text, head.end())
    if len(text) > PLAIN_TITLE or not (rest := _HAN_RUN.match(text, end)):
        return False
    last = chinese.split(rest[0])[-1].text
    return names_goods(last) and last not in lists.words("suffixes", "zh") and not akin(name, last)


@cache
def _misleading() -> re.Pattern[str]:
    return re.compile(lists.any_of(lists.words("misleading", "zh")) + "|[一两0-9][包盒袋箱瓶罐桶盘]")


def _chinese_uses(name: str, text: str) -> list[bool]:
    if name not in text:
        return []
    starts = [found.start() for found in re.finditer(re.escape(name), text)]
    if len(name) == 1:  # 床 is not in 床单, nor 包 in 包邮
        starts = [at for at in starts if text[at + 1 : at + 2] in ("子", "头") or _ends_word(text, at + 1)]
    misleading = [m.span() for m in _misleading().finditer(text) if m[0] not in name]
    starts = [at for at in starts if not any(first < at < last for first, last in misleading)]
    uses = [not _describes_next(name, text, start) for start in starts]
    if any(uses) and (first := starts[uses.index(True)]) > PLAIN_TITLE // 2 and len(text) > PLAIN_TITLE:
        # Named only late, in a title that opened as something else: a phone that comes with earphones.
        earlier = [(at, word) for at, word in chinese_words(text) if at < first and len(word) > 1 and names_goods(word)]
        apart = any(first - at > (PLAIN_TITLE // 2 if word in _goods() else PLAIN_TITLE) for at, word in earlier)
        if apart and not any(akin(name, word) for _, word in earlier):
            return [False]
    return uses


@lru_cache(maxsize=4096)
def _parts(text: str) -> list[Key]:
    return [key(part) for part in _PART.split(text)]


@cache
def _english_nouns() -> frozenset[str]:
    return stems("heads") | stems("goods")


def _leads_to_other_noun(name: Key, following: Key) -> bool:
    if following and f"{name[-1]} {following[0]}" in _same_things():
        return False
    for at, unit in enumerate(following):
        if unit[0].isdigit():  # specifications follow the name
            return False
        doer = not at and _DOER.match(unit) and unit not in stems("describing")
        if (doer or unit in _english_nouns()) and not akin(name[-1], unit):
            return True
    return False


@cache
def _same_things() -> frozenset[str]:
    return frozenset(" ".join(key(phrase)) for phrase in lists.words("same_thing", "en"))


def _english_uses(name: str, text: str) -> list[bool]:
    wanted = key(name)
    if not wanted or wanted[-1][:-2] not in text:  # a stem may end in other letters than its word
        return []
    return [
        not _leads_to_other_noun(wanted, units[at + len(wanted) :])
        for units in _parts(text)
        for at in range(len(units))
        if units[at : at + len(wanted)] == wanted
    ]


def uses(names: Sequence[str], folded: str) -> list[bool]:
    """For each use of one of the names, whether it names the product."""
    return [
        use for name in names if folded for use in (_english_uses if name.isascii() else _chinese_uses)(name, folded)
    ]
