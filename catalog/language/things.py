"""Reads from a title what a product is, as opposed to what it goes with or comes with."""

import re
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise

from catalog.language import lists
from catalog.language.terms import Kind, stem, term, tokens, unspaced
from voiceshop.core.text import HAN

ACCESSORY = term(Kind.MARK, "accessory")
_LATIN = re.compile("[a-z]{4,}")


@dataclass(frozen=True)
class _Patterns:
    aside: re.Pattern[str]
    accessory: re.Pattern[str]
    head: re.Pattern[str]
    modifier: re.Pattern[str]
    idiom: re.Pattern[str]
    name_end: re.Pattern[str]


@cache
def patterns() -> _Patterns:
    def zh(name: str) -> str:
        return lists.any_of(lists.words(name, "zh"))

    def en(*names: str) -> str:
        return lists.any_of(word for name in names for word in lists.words(name, "en"))

    single = "".join(sorted(word for word in lists.words("heads", "zh") if len(word) == 1))
    head = f"(?:[{single}]|{lists.any_of(word for word in lists.words('heads', 'zh') if len(word) > 1)})"
    return _Patterns(
        aside=re.compile(rf"{zh('extras')}[{HAN}]{{0,3}}?{zh('accessories')}|[送赠][{HAN}]{{2,4}}(?![{HAN}])"),
        accessory=re.compile(zh("accessories")),
        head=re.compile(head),
        modifier=re.compile(f"(?=([{HAN}]{{2}}){head})"),
        idiom=re.compile(rf"\b{en('idioms')}".replace("\\-", "[ -]")),
        name_end=re.compile(rf"(?<=\D) {en('extras', 'made_for')} |(?<=\D) in (?=[a-z])"),
    )


@cache
def stems(name: str) -> frozenset[str]:
    return frozenset(map(stem, lists.words(name, "en")))


@lru_cache(maxsize=4096)
def own_part(title: str) -> str:
    """A folded title without gifts, idioms that only look like nouns, or what follows "with" or "for"."""
    if not title.isascii():
        title = patterns().aside.sub(" ", title)
    return patterns().name_end.split(patterns().idiom.sub(lambda idiom: "_" * len(idiom[0]), title), 1)[0]


def accessory_words(folded: str) -> set[str]:
    found = set() if folded.isascii() else set(patterns().accessory.findall(folded))
    return found | stems("accessories").intersection(map(stem, _LATIN.findall(folded)))


def modifier_mark(name: str) -> int:
    """Marks titles in which the name only describes something else, as phone does in phone case."""
    last = (tokens(name) or [""])[-1]
    return term(Kind.MARK, f"before {last[-2:] if unspaced(last) else stem(last)}")


def marks(title: str) -> list[int]:
    """What the index records about a folded title, so that a thousand cases cannot crowd out one phone."""
    own = own_part(title)
    latin = [stem(token) for token in tokens(own) if token.isascii()]
    heads = stems("heads")
    modifiers = [first for first, second in pairwise(latin) if second in heads]
    accessory = not stems("accessories").isdisjoint(latin)
    if not own.isascii():
        modifiers += patterns().modifier.findall(own)
        accessory = accessory or patterns().accessory.search(own) is not None
    return [term(Kind.MARK, f"before {word}") for word in modifiers] + [ACCESSORY] * accessory
