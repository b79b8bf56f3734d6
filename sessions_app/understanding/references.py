"""Finds the products that a shopper points at, among those shown: 第二个, 黑色的, "the cheaper one", part of a name."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, Literal

from rapidfuzz.distance import OSA

from sessions_app.understanding import options
from sessions_app.understanding.cues import Cues, cues
from sessions_app.understanding.spotting import Span, blank, overlap, refusal
from voiceshop.core import numbers
from voiceshop.core.language import Language
from voiceshop.core.text import HAN, fold, syllable

Card = dict[str, Any]
How = Literal["position", "price", "name", "option", "focus", "all"]
_TOKEN = re.compile(f"[{HAN}]|[a-z]+|[0-9]+(?:\\.[0-9]+)?")
_PLACES = ("first", "second", "third", "fourth", "fifth", "sixth")


@dataclass(frozen=True)
class Reference:
    cards: tuple[Card, ...]  # several are meant together if `plural`; otherwise the words fit any of them
    how: How
    rest: str  # the folded text, with spaces in place of the pointing words
    plural: bool = False
    refused: bool = False  # 不要第一个: `cards` are those that are not wanted
    beyond: bool = False  # "the fifth" of three: `cards` is empty

    @property
    def one(self) -> Card | None:
        return self.cards[0] if len(self.cards) == 1 else None


@dataclass(frozen=True)
class _Pointer:
    places: tuple[int, ...]  # in the list of cards
    span: Span
    how: How
    plural: bool = False


def _in_question(shown: Sequence[Card]) -> tuple[int, ...]:
    """After a comparison, "the cheaper one" and "both" are about the products that were compared."""
    return tuple(place for place, card in enumerate(shown) if card.get("compared")) or tuple(range(len(shown)))


def _positions(text: str, count: int, rules: Cues) -> Iterator[_Pointer]:
    everything = tuple(range(count))
    groups = {"first_three": everything[:3], "first_two": everything[:2], "last_two": everything[-2:]}
    singles = {"last_but_one": count - 2, "last": count - 1, "middle": count // 2}
    for name, places in groups.items():
        yield from (_Pointer(places, match.span(), "position", True) for match in rules[name].finditer(text))
    for name, place in (*singles.items(), *((name, place) for place, name in enumerate(_PLACES))):
        yield from (_Pointer((place,), match.span(), "position") for match in rules[name].finditer(text))


def _prices(text: str, cards: Sequence[Card], language: Language, rules: Cues) -> Iterator[_Pointer]:
    prices = [Decimal(card["price"]) for card in cards]
    for name, pick in (("cheapest", min), ("dearest", max)):
        place = pick(_in_question(cards), key=prices.__getitem__)
        yield from (_Pointer((place,), match.span(), "price") for match in rules[name].finditer(text))
    for number in numbers.find(text, language):
        fitting = tuple(place for place, price in enumerate(prices) if abs(price - number.value) < 1)
        if fitting and (end := rules.after("priced", text, number.end)):
            yield _Pointer(fitting, (number.start, end), "price")


def _alike(said: str, written: str) -> bool:
    """For Latin words that differ."""
    if said.isdigit() or min(len(said), len(written)) < 3:
        return False
    return said.rstrip("s") == written.rstrip("s") or (len(said) > 4 and OSA.distance(said, written) < 2)


def _covered(tokens: Sequence[re.Match[str]], card: Card) -> frozenset[int]:
    """The tokens that are also in the card's name. A character counts only beside another; a number, beside a word."""
    title = _TOKEN.findall(fold(f"{card.get('brand') or ''} {card['title']}"))
    places: dict[str, list[int]] = {}
    for j, word in enumerate(title):
        places.setdefault(syllable(word), []).append(j)
    same = {(i, j) for i, token in enumerate(tokens) for j in places.get(syllable(token[0]), ())}
    latin = [(i, token[0]) for i, token in enumerate(tokens) if token[0].isascii()]
    same |= {(i, j) for i, said in latin for j, word in enumerate(title) if _alike(said, word)}
    joined = {i for i in range(len(tokens) - 1) if tokens[i][0] + tokens[i + 1][0] in title}
    pairs = {i for i, j in same if (i + 1, j + 1) in same and tokens[i + 1].start() - tokens[i].end() < 2}
    pairs |= joined
    words = {i for i, _ in same if tokens[i][0].isascii() and len(tokens[i][0]) > 2}
    return frozenset(words | pairs | {i + 1 for i in pairs})


def _by_chance(tokens: Sequence[re.Match[str]], cover: frozenset[int], card: Card, language: Language) -> bool:
    """One word from inside a title that ends some other phrase: "battery life" is not the Soundcore Life."""
    if len(cover) != 1 or not (at := min(cover)):
        return False
    before, word = tokens[at - 1], tokens[at]
    if word[0] in fold(f"{card.get('brand') or ''} {card['title'].split()[-1]}"):
        return False
    beside = word.start() - before.end() == 1 and before[0].isalpha() and before[0].isascii()
    return beside and not cues(language, "needs")["function"].fullmatch(before[0])


def _names(text: str, cards: Sequence[Card], language: Language, loose: bool) -> Iterator[_Pointer]:
    rules = cues(language, "pointing")
    tokens = list(_TOKEN.finditer(blank(text, (match.span() for match in rules["nameless"].finditer(text)))))
    covers = [_covered(tokens, card) for card in cards]
    if not rules["pointed"].search(text) and rules["asking"].match(text):
        covers = [
            frozenset() if _by_chance(tokens, *pair, language) else pair[0] for pair in zip(covers, cards, strict=True)
        ]
    best = {cover for cover in covers if cover and not any(cover < other for other in covers)}
    if len(best) > 1 and not rules["conjunction"].search(text):
        best = {cover for cover in best if len(cover) == max(map(len, best))}
    for cover in best:
        own = cover.difference(*(other for other in best if other != cover)) or cover
        # In 蓝牙音箱 and "Sony speakers", a word of the name only describes something else.
        if loose or rules.after("name_end", text, tokens[max(cover)].end()) is not None:
            first, last = min(own), min(own)
            while last + 1 in cover:
                last += 1
            places = tuple(place for place, other in enumerate(covers) if other == cover)
            yield _Pointer(places, (tokens[first].start(), tokens[last].end()), "name")


def _colours(text: str, cards: Sequence[Card], language: Language, rules: Cues) -> Iterator[_Pointer]:
    for mention in options.mentions(text, language):
        if mention.kind != "colour" or rules.after("name_end", text, mention.span[1]) is None:
            continue
        on_show = [[card["title"], *card.get("selected", {}).values()] for card in cards]
        offered = [[v for values in card.get("options", {}).values() for v in values] for card in cards]
        for looks in (on_show, offered):
            keys = [{key for value in values for key in options.keys_of(str(value), "colour")} for values in looks]
            if places := tuple(place for place, held in enumerate(keys) if mention.key in held):
                yield _Pointer(places, (mention.span[1] - len(mention.said), mention.span[1]), "option")
                break


def _apart(pointers: Sequence[_Pointer]) -> list[_Pointer]:
    """Where pointers overlap, the one found first stands."""
    kept: list[_Pointer] = []
    for pointer in pointers:
        if not any(overlap(pointer.span, other.span) for other in kept):
            kept.append(pointer)
    return sorted(kept, key=lambda pointer: pointer.span)


def _reference(text: str, language: Language, cards: Sequence[Card], pointers: Sequence[_Pointer]) -> Reference:
    refusals = [refusal(text, pointer.span, language) for pointer in pointers]
    wanted = [pointer for pointer, refused in zip(pointers, refusals, strict=True) if not refused]
    if len(wanted) > 1 and cues(language, "pointing")["correction"].search(
        text, wanted[-2].span[1], wanted[-1].span[0]
    ):
        wanted = wanted[-1:]
    meant = wanted or pointers
    places = dict.fromkeys(place for pointer in meant for place in pointer.places)
    rest = blank(text, (refused or pointer.span for pointer, refused in zip(pointers, refusals, strict=True)))
    if not all(0 <= place < len(cards) for place in places):
        return Reference((), meant[0].how, rest, beyond=True)
    plural = len(places) > 1 and (len(meant) > 1 or meant[0].plural)
    return Reference(tuple(cards[place] for place in places), meant[0].how, rest, plural, refused=not wanted)


def resolve(
    text: str,
    language: Language,
    shown: Sequence[Card],
    focus: Card | None = None,
    *,
    earlier: Sequence[Card] = (),
    loose: bool = False,
) -> Reference | None:
    """`earlier` cards can still be named. With `loose` a name may be followed by anything, as it is in a question."""
    text, rules = fold(text), cues(language, "pointing")
    shown = list(shown) or ([focus] if focus else [])
    if not shown:
        return None
    titles = [card["title"] for card in shown]
    others = {card["title"]: card for card in (*earlier, *([focus] if focus else ())) if card["title"] not in titles}
    cards = [*shown, *others.values()]
    in_focus = [card["title"] for card in cards].index(focus["title"]) if focus else None
    if focus and in_focus is not None:
        cards[in_focus] = focus

    exact = _apart([*_positions(text, len(shown), rules), *_prices(text, shown, language, rules)])
    if any(not 0 <= place < len(shown) for pointer in exact for place in pointer.places):
        return _reference(text, language, shown, exact)
    unsaid = blank(text, (pointer.span for pointer in exact))
    this = [_Pointer((in_focus,), m.span(), "focus") for m in rules["this"].finditer(unsaid) if in_focus is not None]
    named = [_narrowed(p, len(shown), in_focus) for p in _names(unsaid, cards, language, loose and not this)]
    linked = rules["conjunction"].search(text) is not None
    if not linked and (subject := rules["subject"].search(text)):
        named = [pointer for pointer in named if pointer.span[0] < subject.start()]
    if exact:
        besides = [p for p in (*named, *this) if len(p.places) == 1 and linked and len(exact) == 1][:1]
        return _reference(text, language, cards, _apart([*exact, *besides]))
    if match := rules["all"].search(text):
        return _reference(text, language, shown, [_Pointer(_in_question(shown), match.span(), "all", True)])
    if (match := rules["other"].search(text)) and focus and len(shown) > 1:
        places = tuple(place for place in _in_question(shown) if place != in_focus)
        return _reference(text, language, cards, _apart([_Pointer(places, match.span(), "position"), *this[:linked]]))
    coloured = list(_colours(text, shown, language, rules))
    if len(named) == 1 and len(named[0].places) > 1 and coloured:
        both = tuple(place for place in named[0].places if place in coloured[-1].places)
        named = [_Pointer(both or named[0].places, named[0].span, "name")]
    if named:
        return _reference(text, language, cards, _apart([*named, *this[: linked and len(named) == 1]]))
    if this:
        return _reference(text, language, cards, this[:1])
    # With one product in focus, a colour is a choice among its variants unless another product is pointed at.
    if coloured and (not focus or rules["pointed"].search(text)):
        return _reference(text, language, cards, [_narrowed(p, len(shown), in_focus) for p in coloured])
    if match := rules["this"].search(text):
        return _reference(text, language, shown, [_Pointer(tuple(range(len(shown))), match.span(), "focus")])
    return None


def _narrowed(pointer: _Pointer, shown: int, in_focus: int | None) -> _Pointer:
    """Words that fit several products mean the one in focus, or else those still on show."""
    places = tuple(place for place in pointer.places if place == in_focus)
    places = places or tuple(place for place in pointer.places if place < shown)
    return _Pointer(places or pointer.places, pointer.span, pointer.how)
