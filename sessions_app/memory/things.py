"""Turns the object of a statement into facts: a size, a brand, a colour, an allergen."""

import re
from dataclasses import dataclass

from catalog.language import chinese, nouns
from catalog.vocabulary import Vocabulary
from sessions_app.memory import words
from sessions_app.memory.clauses import rules_of, without
from sessions_app.memory.facts import Fact
from sessions_app.memory.models import Kind
from sessions_app.understanding import amounts, options
from sessions_app.understanding.spotting import blank
from voiceshop.core.language import Language
from voiceshop.core.text import has_han

MAX_WORDS, MAX_CHARACTERS = 3, 7  # of a thing that is liked


@dataclass(frozen=True)
class Things:
    language: Language
    vocabulary: Vocabulary
    written: str  # the utterance, for its capitals
    category: str = ""  # what the conversation is about

    def as_written(self, folded: str) -> str:
        found = re.search(re.escape(folded), self.written, re.IGNORECASE)
        return found[0] if found else folded

    def _named(self, text: str, kind: str) -> list[str]:
        mentions = self.vocabulary.mentions(text)
        whole = [found for found in mentions if found.exact or found.end - found.start >= len(text) - 1]
        return [name.value for found in whole for name in found.names if name.kind == kind]

    def goods_in(self, text: str) -> str:
        """The kind of goods that the words name, as the shop calls it if it sells them."""
        if named := self._named(text, "category"):
            return named[-1]
        parts = [word for _, word in nouns.chinese_words(text)] if has_han(text) else text.split()
        family = [text[slice(*span)] for _, span in words.lexicon("families").find(text)]
        return next((part for part in reversed(parts) if nouns.is_listed(part)), family[-1] if family else "")

    def listed(self, what: str) -> list[str]:
        """The short, general things in a list. One that points at something spoils only itself."""
        rules = rules_of(self.language)
        parts = [what] if what in self.vocabulary.names.folded_brands else rules["list"].split(what)
        things = [without(rules, "thing_words", part.strip()) for part in parts]
        return [
            thing
            for thing in things
            if thing in self.vocabulary.names.folded_brands
            or (thing and not rules["no_thing"].search(thing) and _short(thing) and _is_noun(thing))
        ]

    def sizes(self, what: str, goods: str) -> list[Fact]:
        parts = rules_of(self.language)["size_parts"].split(what)
        found = [fact for part in parts if (fact := self._size(part.strip(), goods))]
        return found if len({fact.subject for fact in found}) == len(found) else []

    def _size(self, what: str, goods: str) -> Fact | None:
        heard = [one for one in options.mentions(what, self.language, expected="size") if one.kind == "size"]
        if len(heard) != 1 or heard[0].refused:
            return None
        spans = [heard[0].span, *(span for _, span in words.lexicon("families").find(what))]
        if without(rules_of(self.language), "size_words", blank(what, spans)):
            return None
        size = heard[0].key
        family = words.family_of(what) or words.family_of(goods) or self._likely_family(size)
        return Fact(Kind.SIZE, size, family, label=size.upper()) if family else None

    def _likely_family(self, size: str) -> str:
        shopping = words.family_of(self.category)
        if not size.replace(".", "").isdigit():
            return shopping if shopping in ("hats", "gloves") else "clothes"
        ranges = words.table(self.language, "size_ranges")
        likely = next((family for family, low, high in ranges if low <= float(size) <= high), "")
        return shopping if shopping in ("bottoms", "dresses", "rings") and float(size) < 39 else likely

    def opinions(self, what: str, goods: str, *, liked: bool) -> list[Fact]:
        return [fact for thing in self.listed(what) for fact in self._opinion(thing, goods, liked)]

    def _opinion(self, thing: str, goods: str, liked: bool) -> list[Fact]:
        if travel := self.travel(thing, liked=liked, flying=bool(words.kinds_in(goods) & {Kind.AIRLINE})):
            return travel
        if liked and (use := self.uses(thing)):
            return use
        found = [Fact(Kind.BRAND, brand, liked=liked) for brand in self._named(thing, "brand")]
        expected: options.Kind | None = "colour" if len(thing) == 1 else None
        colours = [one for one in options.mentions(thing, self.language, expected=expected) if one.kind == "colour"]
        # Green tea is no colour, and black shoes are.
        rest = blank(thing, [one.span for one in colours])
        if not found and (words.family_of(rest) or rules_of(self.language)["beside_colour"].fullmatch(rest.strip())):
            found = [
                Fact(Kind.COLOUR, one.key, "", liked, words.colour_name(one.key, self.language)) for one in colours
            ]
        kind = Kind.BRAND if Kind.BRAND in words.kinds_in(goods) else Kind.TASTE
        return found or [Fact(kind, thing, liked=liked, label=self.as_written(thing))]

    def travel(self, what: str, *, liked: bool = True, flying: bool = False) -> list[Fact]:
        """A cabin and an airline. With `flying`, the verb has said that any name is an airline's."""
        cabins = words.lexicon("cabins").find(what)
        found = [Fact(Kind.CABIN, cabin, label=what[slice(*span)]) for cabin, span in cabins[:1] if liked]
        for name in self.listed(" ".join(blank(what, [span for _, span in cabins]).split())):
            if rules_of(self.language)["airline_word"].search(name) or (flying and name in words.airlines()):
                found.append(Fact(Kind.AIRLINE, self.as_written(name), liked=liked))
        return found

    def allergies(self, what: str) -> list[Fact]:
        return [Fact(Kind.ALLERGY, thing) for thing in self.listed(what)]

    def uses(self, what: str) -> list[Fact]:
        known = words.lexicon("activities").keys
        return [Fact(Kind.USE, known[thing]) for thing in self.listed(what) if thing in known]

    def traits(self, what: str) -> list[Fact]:
        known = words.lexicon("traits").keys
        parts = map(str.strip, rules_of(self.language)["list"].split(what))
        return [Fact(Kind.TRAIT, part, known[part]) for part in parts if part in known]

    def owned(self, what: str) -> list[Fact]:
        goods = self.goods_in(what) or self._named(what, "brand") or words.is_device(what)
        fits = goods and _short(what, 2) and not rules_of(self.language)["no_thing"].search(what)
        return [Fact(Kind.OWNED, what, label=self.as_written(what))] if fits else []

    def budget(self, clause: str, *, lasting: bool) -> list[Fact]:
        """A budget for no goods holds only if it is said to be the usual one."""
        found, goods = amounts.budget(clause, self.language, expected=True), self.goods_in(clause)
        known = found and found.high and (goods or lasting)
        return [Fact(Kind.BUDGET, f"{found.high:f}", goods)] if found and known else []


def _is_noun(thing: str) -> bool:
    """Chinese has no word order to tell 喜欢就买 from 喜欢纯棉, so the parts of speech must."""
    parts = chinese.split(thing) if has_han(thing) and thing.isalpha() else ()
    if not parts or nouns.is_listed(thing) or words.is_known(thing) or words.family_of(thing):
        return True
    return parts[0].tag not in "dpcrmt" and parts[-1].tag not in "vdpcru"


def _short(thing: str, times: int = 1) -> bool:
    return len(thing) <= MAX_CHARACTERS * times if has_han(thing) else len(thing.split()) <= MAX_WORDS + times - 1
