"""Judges whether a product is the thing asked for, something like it, something that goes with it, or none of these."""

from catalog.language import lists, nouns, things
from catalog.language.phrases import key
from catalog.language.terms import stem, tokens, unspaced
from catalog.search.hits import Candidate, Fit
from catalog.search.query import Query
from voiceshop.core.text import fold, has_han, pinyin, syllable

CLOSE_IN_MEANING = 0.6  # a cosine
LONG_REQUEST = 7  # words that matter
# Of a long request's weight, enough for a product that calls itself something else.
DESCRIBED_SHARE = 0.2


def serves_purpose(request: str) -> float:
    """The cosine from which a product may do a job that it does not mention. Chinese sentences all lie closer."""
    return 0.56 if has_han(request) else 0.42


def leaves_thing_open(folded: str) -> bool:
    """Whether it asks for "something", or for 什么 or 东西."""
    said = not lists.words("placeholders", "en").isdisjoint(folded.split())
    return said or any(word in folded for word in lists.words("placeholders", "zh"))


class Judge:
    def __init__(self, query: Query, *, misheard: bool = False) -> None:
        """`misheard` says that no product has the thing's characters, so that its sound may have to do."""
        self.query = query
        self.sound = pinyin(query.thing) if misheard and not nouns.is_listed(query.thing) else None
        self.names = list(dict.fromkeys(form for name in query.names for form in (name, nouns.root(name))))
        self.accessories = things.accessory_words(" ".join([query.folded, *query.words, query.thing]))
        # In a long request, a noun that does not look like goods may well not be the thing.
        looks_like_goods = query.thing.isascii() or nouns.names_goods(query.thing)
        self.vague = len(query.words) >= LONG_REQUEST and not looks_like_goods
        # "Something to clean the floor" is answered by meaning, as the product has other words for it.
        told = len(query.words) > 1 or " for " in query.folded or has_han(query.folded)
        self.by_purpose = not query.thing and leaves_thing_open(query.folded) and told
        self.close = serves_purpose(query.folded) if self.by_purpose else CLOSE_IN_MEANING
        self.forms = {word: word if unspaced(word) else f" {stem(word)} " for word in query.words}
        self.spaced = not all(map(unspaced, query.words))
        solid = [word for word in query.words if len(word) > 1]
        describing = lists.words("describing", "zh") | lists.words("describing", "en")
        self.telling = {word for word in solid if word not in describing} or set(query.words)

    def matched(self, folded: str) -> tuple[str, ...]:
        """The request's words that a text has."""
        if self.spaced:
            folded = " ".join(["", *(token if unspaced(token) else stem(token) for token in tokens(folded)), ""])
        return tuple(word for word, form in self.forms.items() if form in folded)

    def __call__(self, candidate: Candidate, matched: tuple[str, ...]) -> Fit:
        close = (candidate.similarity or 0) >= self.close
        if not self.names:
            told = not self.telling or close or any(self._has(candidate, matched, word) for word in self.telling)
            return Fit.DESCRIBED if told else Fit.UNRELATED
        fit = self._by_name(candidate)
        if fit == Fit.NAMED and self.query.qualifier and not self._has(candidate, matched, self.query.qualifier):
            fit = Fit.SIMILAR
        if fit == Fit.NAMED and self.vague and candidate.share < DESCRIBED_SHARE / 2:
            fit = Fit.UNRELATED
        if fit != Fit.NAMED and self._described(candidate, fit):
            return Fit.DESCRIBED
        return Fit.SIMILAR if fit == Fit.UNRELATED and close else fit

    def _has(self, candidate: Candidate, matched: tuple[str, ...], word: str) -> bool:
        return word in matched or (bool(candidate.description) and word in self.matched(fold(candidate.description)))

    def _described(self, candidate: Candidate, fit: Fit) -> bool:
        """A long request is judged as a whole, since its noun is easily mistaken and sellers have their own."""
        if len(self.query.words) < LONG_REQUEST or candidate.share < DESCRIBED_SHARE:
            return False
        if not nouns.is_listed(self.query.thing):
            return True
        return fit == Fit.SIMILAR or (fit == Fit.UNRELATED and candidate.share >= 1.5 * DESCRIBED_SHARE)

    def _by_name(self, candidate: Candidate) -> Fit:
        own, names = things.own_part(candidate.title), self.names
        if self.sound and " ".join(self.sound) in " ".join(map(syllable, own)):
            names = names + [word for _, word in nouns.chinese_words(own) if pinyin(word) == self.sound]
        in_title = nouns.uses(names, own)
        *upper, leaf = (level.strip() for level in candidate.category.split(">"))
        filed_as = self._is_category(leaf)
        if any(in_title) and (filed_as or not self._other_accessory(own, leaf)):
            return Fit.NAMED
        if not in_title and (filed_as or any(map(self._is_category, upper))) and not self._other_accessory(own, leaf):
            return Fit.NAMED
        if leaf in self.query.names or (leaf and key(leaf) == key(self.query.thing)):
            return Fit.ACCESSORY if self._other_accessory(own, "") and in_title else Fit.NAMED
        if in_title or nouns.uses(names, f"{candidate.title}, {leaf}"):
            return Fit.ACCESSORY
        thing = self.query.thing
        if unspaced(thing) and len(thing) > 2 and thing[:-1] in own and nouns.akin(thing, thing[-1]):
            return Fit.NAMED if any(nouns.uses([thing[-1]], own)) else Fit.UNRELATED  # 羊毛冬被 is a 羊毛被
        return Fit.SIMILAR if nouns.has_kin(thing, own) else Fit.UNRELATED

    def _is_category(self, level: str) -> bool:
        """A level that joins two kinds, such as 被枕 or Pens & Ink, does not say which one a product is."""
        if not level or things.accessory_words(level) - self.accessories:
            return False
        if level.isascii():
            return " and " not in level and "&" not in level and any(nouns.uses(self.names, level))
        joined = len(level) == 2 and all(map(nouns.names_goods, level)) and not nouns.is_listed(level)
        return level.endswith(tuple(self.query.names if joined else self.names))

    def _other_accessory(self, title: str, leaf: str) -> bool:
        """Whether the product is a case, a stand or the like, when none was asked for."""
        if self.accessories:
            return False
        if not title.isascii():
            return bool(things.accessory_words(f"{title}, {leaf}"))
        # In English the last noun is the product: a strap sandal is a sandal.
        units = key(title)
        last = max((at for at, unit in enumerate(units) if unit in things.stems("accessories")), default=-1)
        return last >= 0 and not any(key(name)[-1] in units[last:] for name in self.names if key(name))
