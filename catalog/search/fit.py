"""Judges whether a product is the thing asked for, something that goes with it, or neither."""

import re
from enum import StrEnum

from catalog.language import chinese, lists, things
from catalog.language.phrases import key
from catalog.language.terms import stem, tokens, unspaced
from catalog.search.query import Query
from voiceshop.core.text import syllable

CLOSE_IN_MEANING = 0.55  # cosine; trusted only when the request names no thing
ENOUGH_WORDS = 3  # of a long description, for a product that calls itself something else
MOST_WORDS = 0.6


class Fit(StrEnum):
    NAMED = "named"  # its title or category says that it is the thing
    DESCRIBED = "described"  # it matches a description well
    ACCESSORY = "accessory"  # it goes with the thing
    UNRELATED = "unrelated"

    @property
    def offerable(self) -> bool:
        return self in (Fit.NAMED, Fit.DESCRIBED)


def _forms(name: str) -> list[str]:
    short = len(name) == 2 and unspaced(name) and name[1] in lists.words("suffixes", "zh")
    return [name, name[0]] if short else [name]


def _heard_as(name: str, text: str) -> str:
    """The characters of the text that sound like the name."""
    sounds, wanted = [syllable(character) for character in text], [syllable(character) for character in name]
    starts = (at for at in range(len(text)) if sounds[at : at + len(wanted)] == wanted)
    return next((text[at : at + len(name)] for at in starts), "")


def _ends_word(text: str, end: int) -> bool:
    """Whether a word ends here, so that 床 is not found in 床单, nor 包 in 包邮."""
    start = max(end - 3, 0)
    for word in chinese.split(text[start : end + 3]):
        start += len(word.text)
        if start >= end:
            return start == end
    return True


def _chinese_uses(name: str, text: str) -> list[bool]:
    """For each use of the name, whether it names the product rather than describes another noun."""
    uses = []
    for found in re.finditer(re.escape(name), text):
        end = found.end()
        head = things.patterns().head.match(text, end)
        compound = head and (len(head[0]) > 1 or len(name) == 1 or _ends_word(text, head.end()))
        same = any(text.startswith(word, found.start()) for word in lists.words("same_thing", "zh") if name in word)
        if text[end : end + 1] == "子" or same:
            uses.append(True)
        elif compound or things.patterns().accessory.match(text, end):
            uses.append(False)
        elif len(name) > 1 or _ends_word(text, end):
            uses.append(True)
    return uses


def _latin_uses(name: str, text: str) -> list[bool]:
    wanted, uses = key(name), []
    for part in re.split(r"[,(|/&]| - | and ", text):
        units = key(part)
        for at in range(len(units)):
            if units[at : at + len(wanted)] == wanted:
                following = units[at + len(wanted) : at + len(wanted) + 1]
                uses.append(not (things.stems("heads") | things.stems("goods")).intersection(following))
    return uses


class Judge:
    def __init__(self, query: Query, *, misheard: bool = False) -> None:
        """`misheard` says that no product has the thing's characters, so that its sound has to do."""
        self.query = query
        self.misheard = misheard
        self.names = [form for name in query.names for form in _forms(name)]
        self.asked_for = things.accessory_words(" ".join([query.folded, *query.words, *query.names]))
        self.words = [(word, word if unspaced(word) else f" {stem(word)} ") for word in query.words]

    def matched(self, text: str) -> tuple[str, ...]:
        """The request's words that a folded text has."""
        stemmed = " ".join(["", *(token if unspaced(token) else stem(token) for token in tokens(text)), ""])
        return tuple(word for word, form in self.words if form in stemmed)

    def _uses(self, text: str) -> list[bool]:
        names = [*self.names, _heard_as(self.query.thing, text)] if self.misheard else self.names
        return [use for n in names if n for use in (_latin_uses if n.isascii() else _chinese_uses)(n, text)]

    def __call__(self, title: str, category: str, matched: tuple[str, ...], similarity: float | None) -> Fit:
        own, levels = things.own_part(title), [level.strip() for level in category.split(">")]
        unwanted = not self.asked_for and bool(things.accessory_words(own))
        solid = [word for word in matched if len(word) > 1 or not unspaced(word)]
        if not self.names:
            close = similarity is not None and similarity >= CLOSE_IN_MEANING
            return Fit.DESCRIBED if solid or close or not self.words else Fit.UNRELATED
        in_title, in_leaf = self._uses(own), self._uses(levels[-1])
        if any(in_leaf) and not things.accessory_words(levels[-1]) - self.asked_for and (any(in_title) or not in_title):
            return Fit.NAMED
        if any(in_title) and not (unwanted and self._accessory_comes_last(own)):
            return Fit.NAMED
        if any(any(self._uses(level)) for level in levels[:-1]) and not (in_title or in_leaf or unwanted):
            return Fit.NAMED
        described = len(solid) >= ENOUGH_WORDS and len(self.words) > 2 * ENOUGH_WORDS
        if described and not (unwanted and in_title):
            return Fit.DESCRIBED
        if in_title or in_leaf or self._uses(title):
            return Fit.ACCESSORY
        return Fit.UNRELATED

    def _accessory_comes_last(self, title: str) -> bool:
        """In English the last noun is the product: a strap sandal is a sandal. Chinese titles keep no such order."""
        if not title.isascii():
            return True
        units = key(title)
        last = max(at for at, unit in enumerate(units) if unit in things.stems("accessories"))
        return not any(key(name)[-1] in units[last:] for name in self.names if key(name))
