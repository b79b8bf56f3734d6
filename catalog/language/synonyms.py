"""Other words for the same thing: the built-in ones and a merchant's own."""

from collections.abc import Iterable
from itertools import permutations

from catalog.language import lists, nouns
from catalog.language.phrases import Found, Key, PhraseFinder, key
from catalog.language.requests import thing_named


class Thesaurus:
    def __init__(self, own: Iterable[tuple[str, str]] = ()) -> None:
        self.own = list(own)
        same = [(a, b) for group in lists.groups("synonyms") for a, b in permutations(group, 2)] + self.own
        narrower = [(group[0], word) for group in lists.groups("kinds") for word in group[1:]]
        self._finder = PhraseFinder(same + narrower, by_sound=False)
        self._own = PhraseFinder(self.own, by_sound=False)
        self._said: dict[Key, list[str]] = {}
        for said, meant in same:
            self._said.setdefault(key(meant), []).append(said)

    def find(self, folded: str) -> list[Found[str]]:
        """The phrases of a text that may stand for others, each with those others."""
        return self._finder.find(folded)

    def find_own(self, folded: str) -> list[Found[str]]:
        return self._own.find(folded)

    def spelled_out(self, folded: str) -> str:
        """Puts the meaning in place of a merchant's word, if only that makes the text name goods: 咕嘟 is no noun."""
        if not self.own or not (phrases := self.find_own(folded)):
            return folded
        thing = thing_named(folded)
        if nouns.is_listed(thing) or (not thing.isascii() and nouns.names_goods(thing)):
            return folded
        for phrase in phrases:
            if key(folded[phrase.start : phrase.end]) != key(thing) and thing_named(meant := phrase.values[0]):
                return f"{folded[: phrase.start]}{meant}{folded[phrase.end :]}"
        return folded

    def other_words_for(self, name: str) -> list[str]:
        return self._said.get(key(name), [])
