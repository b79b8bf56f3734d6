"""Reads what shoppers say about themselves. A statement counts only when a rule accounts for its whole clause."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace

from catalog.vocabulary import vocabulary
from sessions_app.memory import clauses, words
from sessions_app.memory.clauses import Clause, rules_of, without
from sessions_app.memory.facts import Fact
from sessions_app.memory.models import Kind
from sessions_app.memory.things import Things
from sessions_app.understanding import options
from voiceshop.core.language import Language
from voiceshop.core.privacy import without_contacts
from voiceshop.models import Merchant

MAX_NOTE = 200
WISHES = frozenset({Kind.BRAND, Kind.COLOUR, Kind.TASTE, Kind.BUDGET})

Reader = Callable[[Things, str, str, Clause], list[Fact]]


def _size(things: Things, what: str, goods: str, clause: Clause) -> list[Fact]:
    """A screen size or a shoe size of last year is no size to wear."""
    return [] if goods.strip() and not words.family_of(goods) else things.sizes(what, clause.text)


def _budget(things: Things, what: str, goods: str, clause: Clause) -> list[Fact]:
    """One that is neither usual nor called their own is part of a search, and is learnt from that, more weakly."""
    own = rules_of(things.language)["me"].search(clause.text) and Kind.BUDGET in words.kinds_in(clause.text)
    return things.budget(clause.text, lasting=clause.habitual) if own or clause.habitual else []


def _flying(things: Things, what: str, goods: str, clause: Clause) -> list[Fact]:
    return things.travel(what, flying=True)


# Tried in this order. A rule is named after its reader; one ending in _habitual needs "usually" or "remember".
READERS: dict[str, tuple[Reader, tuple[str, ...]]] = {
    "size": (
        _size,
        ("_denied", "", "_named", "_fronted", "_fitting", "_habitual"),
    ),
    "allergy": (lambda things, what, *_: things.allergies(what), ("_denied", "_named", "", "_caused")),
    "budget": (_budget, ("",)),
    "flying": (_flying, ("", "_habitual")),
    "trait": (lambda things, what, *_: things.traits(what), ("",)),
    "use": (lambda things, what, *_: things.uses(what), ("", "_habitual")),
    "dislike": (
        lambda things, what, goods, _: things.opinions(what, goods, liked=False),
        ("_denied", "", "_fronted", "_fan", "_habitual", "_last_habitual"),
    ),
    "like": (
        lambda things, what, goods, _: things.opinions(what, goods, liked=True),
        ("", "_fronted", "_named", "_fan", "_habitual"),
    ),
    "owned": (lambda things, what, *_: things.owned(what), ("_denied", "")),
    "name": (lambda things, what, *_: [Fact(Kind.NAME, things.as_written(what))], ("",)),
}


@dataclass
class Heard:
    facts: list[Fact] = field(default_factory=list)
    denied: list[Fact] = field(default_factory=list)  # said to hold no longer
    asked: bool = False  # to remember
    rest: list[str] = field(default_factory=list)  # clauses that state no fact
    wants_goods: bool = False  # "I like black boots" is also a request
    for_other: bool | None = None  # whom they are shopping for, if they say

    def __bool__(self) -> bool:
        return bool(self.facts or self.denied)


def _wordings(clause: Clause, things: Things, asked: bool) -> Iterator[str]:
    yield clause.text
    implied = clause.person == "me" or asked or clause.habitual or things.language == "zh"
    if implied and not rules_of(things.language)["me"].search(clause.text):
        yield from (subject + clause.text for subject in words.table(things.language, "subjects"))


def _stated(clause: Clause, things: Things, asked: bool) -> tuple[str, list[Fact]]:
    """The rule that accounts for the clause, and its facts."""
    rules, wordings = rules_of(things.language), list(_wordings(clause, things, asked))
    clause = replace(clause, habitual=clause.habitual or asked)
    for name, (reader, endings) in READERS.items():
        for rule in (name + ending for ending in endings if clause.habitual or not ending.endswith("_habitual")):
            for match in filter(None, map(rules[rule].fullmatch, wordings)):
                goods = " ".join(match.groupdict().get(group) or "" for group in ("goods", "more"))
                if facts := reader(things, match["what"].strip(), goods, clause):
                    return rule, facts
    return "", []


def _continued(clause: Clause, things: Things, rule: str, last: list[Fact]) -> list[Fact]:
    """Facts in a clause that leans on the one before: "…, sorry, 43", "…, not red"."""
    rules, text = rules_of(things.language), clause.text
    if last[-1].kind == Kind.SIZE:
        sizes = things.sizes(without(rules, "correcting", text), "")
        return sizes if words.family_of(text) else [replace(size, subject=last[-1].subject) for size in sizes]
    if rule.startswith("like") and (match := rules["contrast"].fullmatch(text)):
        return things.opinions(match["what"], "", liked=False)
    if rule.startswith("allergy"):
        return [fact for fact in things.allergies(text) if words.is_allergen(fact.value)]
    more = things.opinions(text, "", liked=last[-1].liked) if "like" in rule else []
    return [fact for fact in more if fact.kind == last[-1].kind != Kind.TASTE and len(text) < 20]


def _completed(clause: Clause, before: Clause, things: Things, last: list[Fact]) -> list[Fact]:
    """Facts that take two clauses: "…in a 10, that's my size", "I can't eat nuts, I'm allergic"."""
    rules = rules_of(things.language)
    if rules["allergy_above"].fullmatch(clause.text):
        return [Fact(Kind.ALLERGY, fact.value) for fact in last if fact.kind == Kind.TASTE and not fact.liked]
    if rules["size_below"].fullmatch(before.text):
        return things.sizes(without(rules, "correcting", clause.text), before.text)
    if rules["size_above"].fullmatch(clause.text) and before.person != "other":
        said = [one.said for one in options.mentions(before.text, things.language) if one.kind == "size"]
        return things.sizes(said[0], before.text) if len(said) == 1 else []
    return []


def is_note(text: str, language: Language) -> bool:
    """Whether it is about the shopper, and holds no private number."""
    rules = rules_of(language)
    unfit = len(text) > MAX_NOTE or without_contacts(text) != text or rules["not_memory"].search(text)
    return not unfit and rules["note"].fullmatch(text) is not None


def _note(text: str, things: Things) -> list[Fact]:
    """What was asked to be remembered, as it was said."""
    rules = rules_of(things.language)
    parts = [part.strip(" ,.!?:;。") for part in rules["remember"].split(without(rules, "filler", text))]
    note = without(rules, "lead", max(parts, key=len)).strip(" ,")
    fits = is_note(note, things.language) and not rules["recall"].search(text)
    return [Fact(Kind.NOTE, note, label=things.as_written(note))] if fits else []


def read(text: str, merchant: Merchant, category: str = "", *, for_other: bool = False) -> Heard:
    """`category` is what the conversation is about; with `for_other`, only what is said of "I" counts."""
    if not text:
        return Heard()
    language = clauses.language_of(text, merchant.speaks)
    rules, plain = rules_of(language), clauses.plain(text, language)
    things = Things(language, vocabulary(merchant), text, category)
    found, asked = clauses.split(plain, language)
    heard = Heard(asked=asked)
    heard.for_other = True if rules["gift"].search(plain) else False if rules["own"].search(plain) else None
    gift = for_other if heard.for_other is None else heard.for_other
    rule, last = "", list[Fact]()
    for previous, clause in zip([None, *found], found, strict=False):
        if rules["withdrawn"].search(clause.said):
            heard.facts, last = [fact for fact in heard.facts if fact not in last], []
            continue
        if not clause.text or (last and rules["correcting"].fullmatch(clause.text)):
            continue
        facts: list[Fact] = []
        if clause.asserted and clause.person != "other" and (clause.person == "me" or not gift):
            before, (rule, facts) = rule, _stated(clause, things, asked)
            if not facts and previous and (facts := _completed(clause, previous, things, last)):
                heard.facts = [fact for fact in heard.facts if fact not in last]
            if not facts and last:
                rule, facts = before, _continued(clause, things, before, last)
        if gift and not (asked or clause.habitual):  # "I like the look of pink" may well be about the gift
            facts = [fact for fact in facts if fact.kind in (Kind.SIZE, Kind.ALLERGY, Kind.TRAIT, Kind.NAME)]
        (heard.denied if rule.endswith("_denied") else heard.facts).extend(facts)
        if not clause.habitual and any(fact.liked and fact.kind in WISHES for fact in facts):
            heard.wants_goods = heard.wants_goods or bool(things.goods_in(clause.text))
        heard.rest += [] if facts else [clause.said]
        last = [] if rule.endswith("_denied") else facts
    if asked and not heard and all(clause.asserted for clause in found) and (note := _note(plain, things)):
        heard.facts, heard.rest, heard.for_other = note, [], None
    heard.facts = list({fact.key: fact for fact in heard.facts}.values())
    return heard
