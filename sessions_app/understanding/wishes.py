"""Reads from one sentence what is wanted: the thing, the budget, brands, colours, sizes and what is refused."""

import re
from dataclasses import dataclass

from catalog.language import nouns
from catalog.language.phrases import key
from catalog.language.spelling import is_english
from catalog.search import thing_named
from catalog.vocabulary import Vocabulary
from sessions_app.understanding import amounts, options
from sessions_app.understanding.amounts import Budget
from sessions_app.understanding.cues import cues
from sessions_app.understanding.phrasing import Phrase, joined, phrases
from sessions_app.understanding.spotting import Span, blank, overlap, refusal
from voiceshop.core.language import Language
from voiceshop.core.text import fold, has_han

DETAILED = 8  # content words; from here on a request is a description rather than a list of conditions
MAX_LABEL = 3  # words
_OVERLONG = re.compile(r"[!-~]{65,}")  # longer than any word or SKU; it would be read back in a reply
_SPELLABLE = re.compile(r"(?<![\w'-])[a-z]{5,}(?![\w'-])")
# Patterns of rules/LANGUAGE/needs.yaml.
ASKS = (
    *("cheapest", "dearest", "any_price", "other_brand", "any_brand", "any_colour", "cheaper", "better"),
    *("more", "start_over", "go_back", "browsing", "no_preference"),
)


@dataclass(frozen=True)
class Wish:
    words: str  # the folded sentence without what became a condition; empty if nothing in it describes goods
    content: tuple[str, ...]  # those of its words that do
    qualities: tuple[str, ...]  # those that say what sort of thing it must be, rather than what it is for
    thing: str
    label: str
    goods: bool  # the thing is known to be a kind of goods, and is not just some noun
    category: str  # one of the merchant's, such as Kitchen, when that is all that is named and it is no one thing
    budget: Budget | None
    brands: tuple[str, ...]
    options: tuple[options.Mention, ...]
    without: tuple[str, ...]
    asks: frozenset[str]

    @property
    def detailed(self) -> bool:
        return len(self.content) >= DETAILED

    @property
    def conditions(self) -> bool:
        return bool(self.budget or self.brands or self.options or self.without)

    @property
    def plain(self) -> bool:
        """It names a kind of thing and says no more."""
        named = fold(self.label or self.category)
        return not self.conditions and not self.asks - {"browsing"} and all(word in named for word in self.content)


def _brands(text: str, language: Language, known: Vocabulary) -> list[tuple[str, Span, bool]]:
    found = []
    for mention in known.mentions(text):
        span, kinds = (mention.start, mention.end), {name.kind for name in mention.names}
        said = text[slice(*span)]
        if "brand" not in kinds or "category" in kinds or nouns.is_listed(said):
            continue
        if cues(language, "needs")["function"].fullmatch(said) or options.mentions(said, language):
            continue
        if cues(language, "needs").before("fitted", text, mention.start) is not None:
            continue
        refused = refusal(text, span, language)
        found += [(name.value, refused or span, bool(refused)) for name in mention.names if name.kind == "brand"]
    return found


def _levels(text: str, known: Vocabulary) -> dict[str, str]:
    """The merchant's categories that the text names, by the words said."""
    return {
        text[mention.start : mention.end]: name.value
        for mention in known.mentions(text)
        for name in mention.names
        if name.kind == "category"
    }


def _is_goods(word: str, known: Vocabulary) -> bool:
    return nouns.is_listed(word) or known.names.sells(word)


def _likelier(thing: str, said: list[Phrase], language: Language, known: Vocabulary) -> str:
    """For an English word that is not known as goods: known goods said elsewhere, or nothing if it is a purpose."""
    own = next((phrase for phrase in said if thing in phrase.words), None)
    if not own or _is_goods(thing, known) or known.mentions(thing) or known.thesaurus.find(thing):
        return thing
    # In its own phrase it is the head ("phone tripod"), unless it is a participle ("shoes sorted by price").
    trailing = cues(language, "needs")["participle"].fullmatch(thing)
    named = [p.words[-1] for p in said if p is not own and p.role == "thing"]
    named = [*own.words[: own.words.index(thing)][-1:], *named] if trailing else named
    goods = next((word for word in named if _is_goods(word, known)), "")
    return goods or ("" if own.role == "purpose" and not known.names.speller.knows(thing) else thing)


def _thing(text: str, said: list[Phrase], language: Language, known: Vocabulary, following: bool) -> tuple[str, str]:
    """The noun and its label. In a follow-up, the nouns of "for the office" and 纯棉的 name no new thing."""
    rules = cues(language, "needs")
    others = [phrase.span for phrase in said if phrase.role != "thing"]
    text = blank(text, others) if following or rules["interest"].search(text) else text
    for _ in range(3):  # "my headphones died, I need a replacement"
        thing = thing_named(text)
        if not (thing.isascii() and any(rules[no].fullmatch(thing) for no in ("function", "spare"))):
            break
        text = text.replace(thing, " ")
    thing = _likelier(thing, said, language, known) if language == "en" else thing
    if not thing or rules["not_noun"].fullmatch(thing) or rules["vague"].fullmatch(thing):
        return "", ""
    for phrase in said:
        if has_han(thing) and thing in joined(phrase.words):
            if len(thing) == 1 and not nouns.names_goods(thing):
                thing = next(word for word in phrase.words if thing in word)
            lettered = re.search(f"(?<![a-z0-9])[a-z]{re.escape(thing)}", text)
            return thing, lettered[0].upper() if lettered and nouns.is_listed(lettered[0]) else thing
        if thing in (lasts := [word.rpartition("-")[2] for word in phrase.words]):
            words = phrase.words[: lasts.index(thing) + 1]
            return thing, joined([word for word in words if not rules["not_noun"].fullmatch(word)][-MAX_LABEL:])
    return ("", "") if rules["function"].fullmatch(thing) else (thing, thing)


def _qualities(said: list[Phrase], thing: str, label: str, language: Language) -> tuple[str, ...]:
    rules = cues(language, "needs")
    near = [p for p in said if p.role == "quality" or (p.role == "thing" and (not thing or thing in joined(p.words)))]
    words = [word for phrase in near for word in phrase.words if len(word) > 1 or phrase.role == "quality"]
    words = [word for word in words if not rules["vague"].fullmatch(word)]
    named = (
        [thing, *label.split()[-1:]]
        if thing.isascii()
        else [word for word in words if word in label or (label and label in word)]
    )
    return tuple(word for word in words if word not in named and not word.isdigit())


def _respelt(text: str, language: Language, known: Vocabulary) -> str:
    """With the catalog's spelling of the words that are no English: headphones for hedphones, 保温杯 for 保温被."""

    def spelling(word: re.Match[str]) -> str:
        right = is_english(word[0]) or cues(language, "needs")["function"].fullmatch(word[0])
        return word[0] if right or known.thesaurus.find(word[0]) else " ".join(known.names.speller.correct(word[0]))

    return _SPELLABLE.sub(spelling, text) if language == "en" else known.names.reheard(text)


def _without_slip(text: str, language: Language, known: Vocabulary) -> str:
    """Of "a speaker, no wait, I mean earbuds", only the earbuds are wanted."""
    if not (turning := cues(language, "needs")["slip"].search(text)):
        return text
    replaced = _is_goods(thing_named(text[turning.end() :]), known)
    return blank(text, [(0 if replaced else turning.start(), turning.end())])


def read(text: str, language: Language, known: Vocabulary, *, following: bool = False, asked: str = "") -> Wish:
    """`following` says that something is already being looked for; `asked` is what we have just asked about."""
    rules = cues(language, "needs")
    text = _respelt(known.thesaurus.spelled_out(_OVERLONG.sub(" ", fold(text))), language, known)
    budget = amounts.budget(text, language, expected=asked == "budget")
    described = text = blank(text, [budget.span] if budget else [])
    asks = {name: match.span() for name in ASKS if (match := rules[name].search(text))}
    text = blank(text, (_whole_words(text, span) for span in asks.values()))
    brands = _brands(text, language, known)
    heard = options.mentions(text, language, expected="size" if asked == "size" else None)
    mentions = [m for m in heard if not any(overlap(m.span, b[1]) for b in brands)]
    rest = blank(text, [*(span for _, span, _ in brands), *(mention.span for mention in mentions)])
    rest = _without_slip(rest, language, known)
    said = phrases(rest, language)
    refused = [phrase for phrase in said if phrase.refused]
    rest = blank(rest, (phrase.refused for phrase in refused if phrase.refused))
    said = [phrase for phrase in said if not phrase.refused]
    content = tuple(word for phrase in said for word in phrase.words if not rules["vague"].fullmatch(word))
    thing, label = _thing(rest, said, language, known, following)
    levels = _levels(rest, known)
    if has_han(thing) and rules["errand"].search(described) and not (_is_goods(thing, known) or levels):
        thing = label = ""  # the 热水 of 想喝口热水，买个啥好
    common = nouns.is_listed(thing) or (has_han(thing) and nouns.names_goods(thing))
    goods = (
        common
        or known.names.sells(thing)
        or any(thing in words for words in levels)
        or bool(known.thesaurus.find_own(thing))
    )
    whole = "" if common else next((level for words, level in levels.items() if key(words) == key(joined(content))), "")
    if len(content) >= DETAILED:
        refusals = [*(p.refused for p in refused if p.refused), *(m.span for m in mentions if m.refused)]
        rest, asks = blank(described, [*refusals, *(span for _, span, is_refused in brands if is_refused)]), {}
    # In "not a phone, a phone case" the word is not refused.
    refused = [phrase for phrase in refused if joined(phrase.words) not in rest]
    # "Not too thick" is a matter of degree, which no filter can judge.
    outright = [p for p in refused if p.refused and not rules["degree"].search(text, *p.refused)]
    return Wish(
        words=re.sub(r"\s{2,}", "  ", rest).strip() if content else "",
        content=content,
        qualities=_qualities(said, thing, label, language),
        thing=thing,
        label=label,
        goods=bool(thing) and goods,
        category=whole,
        budget=budget,
        brands=tuple(dict.fromkeys(brand for brand, _, is_refused in brands if not is_refused)),
        options=tuple(mentions),
        without=(*(brand for brand, _, is_refused in brands if is_refused), *(joined(p.words) for p in outright)),
        asks=frozenset(asks),
    )


def _whole_words(text: str, span: Span) -> Span:
    start, end = span
    while text[end : end + 1].isascii() and text[end : end + 1].isalpha():
        end += 1
    return start, end
