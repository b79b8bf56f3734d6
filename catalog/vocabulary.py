"""The names that one merchant's catalog uses. Each process keeps them until the merchant's revision changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import product
from typing import Any, Literal
from uuid import UUID

from catalog.language import lists, nouns
from catalog.language.phrases import PhraseFinder
from catalog.language.spelling import Speller
from catalog.language.synonyms import Thesaurus
from catalog.language.terms import stem
from catalog.language.things import stems
from catalog.models import ClarifyingRule, SearchIndex, Synonym
from catalog.models.products import category_path
from catalog.models.words import listed
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.text import fold, has_han, syllable
from voiceshop.models import Merchant

Counts = Mapping[str, int]


@dataclass(frozen=True)
class Name:
    kind: Literal["category", "brand", "option", "attribute"]
    value: str  # as the merchant wrote it; for a category, one level of a path
    of: str = ""  # the option or attribute that has this value


@dataclass(frozen=True)
class Mention:
    start: int  # in the folded text
    end: int
    names: tuple[Name, ...]  # all that these words can mean
    exact: bool  # otherwise they only sound the same


def _commonest_first(counts: Counts) -> dict[str, int]:
    return dict(sorted(counts.items(), key=lambda item: -item[1]))


class Names:
    """Counts are of products on sale (variants, for options), commonest first."""

    def __init__(self, stored: Mapping[str, Any]) -> None:
        self.categories = _commonest_first(stored.get("categories", {}))  # whole paths
        self.brands = _commonest_first(stored.get("brands", {}))
        self.options = {name: _commonest_first(values) for name, values in stored.get("options", {}).items()}
        self.attributes = {name: _commonest_first(values) for name, values in stored.get("attributes", {}).items()}
        self.speller = Speller(stored.get("words", {}))
        self._nouns: Counts = stored.get("nouns", {})

    @cached_property
    def _noun_stems(self) -> frozenset[str]:
        return frozenset(map(stem, self._nouns)) - stems("describing") - stems("stop")

    def sells(self, noun: str) -> bool:
        """Whether an English word is what some title calls its product, as in Almond Croissant."""
        return noun.isascii() and stem(noun) in self._noun_stems

    def __iter__(self) -> Iterator[Name]:
        levels = dict.fromkeys(level for path in self.categories for level in category_path(path))
        yield from (Name("category", level) for level in levels)
        yield from (Name("brand", brand) for brand in self.brands)
        yield from (Name("option", value, name) for name, values in self.options.items() for value in values)
        yield from (Name("attribute", value, name) for name, values in self.attributes.items() for value in values)

    @cached_property
    def by_sound(self) -> dict[tuple[str, ...], str]:
        """Chinese names of goods, categories and brands, by their syllables."""
        own = [fold(level) for path in self.categories for level in category_path(path)] + sorted(self.folded_brands)
        names = [*sorted(lists.words("goods", "zh")), *own]
        return {tuple(map(syllable, name)): name for name in names if len(name) > 1 and not name.isascii()}

    def reheard(self, folded: str) -> str:
        """With the names put right in which one character was taken for its homophone."""
        sounds = tuple(map(syllable, folded))
        for start, length in product(range(len(folded)), (4, 3, 2)):
            said, name = folded[start : start + length], self.by_sound.get(sounds[start : start + length], "")
            if len(name) == length and sum(a != b for a, b in zip(name, said, strict=True)) == 1:
                ends = {at + len(word) for at, word in nouns.chinese_words(folded)}
                # Two characters sound like much else, so they must end the text and form no word.
                likely = length > 2 or (start + 1 in ends and said[0] == name[0] and not has_han(folded[start + 2 :]))
                if likely and start + length in ends and not nouns.is_listed(said) and not self.sells(said):
                    folded = folded[:start] + name + folded[start + length :]
        return folded

    @cached_property
    def folded_brands(self) -> frozenset[str]:
        return frozenset(map(fold, self.brands))


@dataclass(frozen=True)
class Vocabulary:
    names: Names
    synonyms: tuple[tuple[str, str], ...]  # the merchant's own: what is said, and what it means
    rules: tuple[ClarifyingRule, ...]

    @property
    def categories(self) -> Counts:
        return self.names.categories

    @property
    def brands(self) -> Counts:
        return self.names.brands

    @property
    def options(self) -> Mapping[str, Counts]:
        return self.names.options

    @property
    def attributes(self) -> Mapping[str, Counts]:
        return self.names.attributes

    @cached_property
    def thesaurus(self) -> Thesaurus:
        return Thesaurus(self.synonyms)

    @cached_property
    def _finder(self) -> PhraseFinder[Name]:
        named = [(fold(name.value), name) for name in self.names]
        meant = [(said, name) for text, name in named for said in self.thesaurus.other_words_for(text)]
        return PhraseFinder(named + meant)

    def mentions(self, folded: str) -> list[Mention]:
        """Where a text names a category, brand or value, by word form, synonym or sound. Longer names win."""
        return [Mention(found.start, found.end, found.values, found.exact) for found in self._finder.find(folded)]


_kept: dict[int, tuple[UUID, UUID | None, Vocabulary]] = {}


def vocabulary(merchant: Merchant) -> Vocabulary:
    """Queries only when the merchant's revision has changed, so pass a freshly read merchant."""
    revision, version, known = _kept.get(merchant.pk, (None, None, None))
    if known and revision == merchant.revision:
        return known
    with merchant_scope(merchant):
        synonyms = Synonym.objects.order_by("pk").values_list("said", "means")
        pairs = tuple((fold(word), fold(means).strip()) for said, means in synonyms for word in listed(said))
        rules = tuple(ClarifyingRule.objects.all())
        index = SearchIndex.objects.defer("vocabulary").first()
        current = index.vocabulary_version if index else None
        names = known.names if known and version == current else Names(index.vocabulary if index else {})
    found = Vocabulary(names, pairs, rules)
    _kept[merchant.pk] = merchant.revision, current, found
    return found
