"""Finds the products that a request to buy is about: pointed at, named, or in focus."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from catalog.listings import Listing
from catalog.search import Filters, search, thing_named
from sessions_app.orchestrator.branches.checkout import cart as carts
from sessions_app.orchestrator.branches.checkout.cart import NAME, Line
from sessions_app.orchestrator.shopping import showing
from sessions_app.orchestrator.state import Card
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import options, references
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import blank, spot
from voiceshop.core.text import fold, has_han, pinyin

_WORD = re.compile(r"\w+(?:[.'-]\w+)*")
CANDIDATES = 8
MIN_CODE = 4  # characters of a SKU that can be told from a size or a count
MAX_ITEMS = 5  # in one sentence


@dataclass(frozen=True)
class Pick:
    listings: Sequence[Listing]  # several if the words fit more than one; none if they fit nothing
    rest: str  # the words that may hold its options and quantity
    name: str = ""  # what was searched for


def name_in(turn: Turn, text: str) -> str:
    """What is left of folded words without those of buying, options and amounts."""
    spans = [match.span() for match in cues(turn.language, NAME)["filler"].finditer(text)]
    text = blank(text, [*spans, *(mention.span for mention in options.mentions(text, turn.language))])
    return " ".join(_WORD.findall(text))


def _sounds(text: str) -> str:
    return " " + " ".join(word.removesuffix("s") if len(word) > 3 else word for word in pinyin(text)) + " "


def has_words(title: str, name: str) -> bool:
    sounds = _sounds(title)
    return all(_sounds(word) in sounds for word in name.split())


def _without(text: str, listing: Listing) -> str:
    """The words without the product's name, whose own colours and numbers are no choice."""
    for name in (listing.product.title, listing.product.spoken_name):
        if span := spot(fold(name), text):
            return blank(text, [span])
    return text


def with_options(turn: Turn, found: Sequence[Listing], text: str) -> Sequence[Listing]:
    """Of products with like names, those that come in the colour and size that were said, if any do."""
    if len(found) < 2 or not options.mentions(text, turn.language):
        return found
    choices = [options.choose(text, turn.language, each.options) for each in found]
    return [each for each, choice in zip(found, choices, strict=True) if choice.values and not choice.missing] or found


def by_name(turn: Turn, text: str, name: str, *, exactly: bool = False, kinds: bool = False) -> Pick:
    """With `exactly` the words must stand in the title, and be more than a kind of goods unless `kinds` allows it."""
    with turn.tool("search_products"):
        hits = search(turn.merchant, name, Filters(in_stock=False), limit=CANDIDATES)
    carts.remember(turn, (hit.listing for hit in hits))
    found, said = [carts.as_theirs(turn, hit.listing) for hit in hits], _sounds(text)
    for each in found:
        codes = (offer for offer in each.offers if len(offer.sku) >= MIN_CODE and not offer.sku.isalpha())
        if coded := next((offer for offer in codes if spot(fold(offer.sku), text)), None):
            rest = " ".join([text.replace(fold(coded.sku), " "), *map(fold, coded.options.values())])
            return Pick([each.showing(coded.sku)], rest, name)

    def said_of(each: Listing) -> int:
        return max((len(n) for n in (each.product.title, each.product.spoken_name) if _sounds(n) in said), default=0)

    whole = [each for each in found if said_of(each) == max(map(said_of, found)) > 0]
    partly = [each for each in found if has_words(f"{each.product.brand} {each.product.title}", name)]
    fits = [each for each, hit in zip(found, hits, strict=True) if hit.fits]
    if exactly and fold(name) == thing_named(name):
        best = (fits or partly) if kinds and partly else []
    else:
        # Chinese has no spaces, so 小鹿运动耳机 is in 小鹿 运动蓝牙耳机 only character by character.
        spread = [each for each in fits if has_han(name) and _is_in(" ".join(name), each)]
        best = (
            whole
            or [each for each in partly if each in fits]
            or partly
            or spread
            or (fits if thing_named(name) and not exactly else [])
        )
        best = list(with_options(turn, best, text))
    return Pick(best, _without(text, best[0]) if len(best) == 1 else text, name)


def _pointed(turn: Turn, cards: Sequence[Card], rest: str, plural: bool) -> list[Pick]:
    found = list(carts.shelf_of(turn, (card["product_id"] for card in cards)).values())
    if plural:
        return [Pick([each], rest) for each in found]
    found = list(with_options(turn, found, rest))
    return [Pick(found, _without(rest, found[0]) if len(found) == 1 else rest, cards[0]["title"] if cards else "")]


def _pick(turn: Turn, text: str) -> list[Pick]:
    shown, focus = showing.on_show(turn), showing.in_focus(turn)
    reference = showing.pointed_at(turn.about(text))
    name = name_in(turn, text)
    if reference and not reference.refused:
        titles = [f"{card.get('brand', '')} {card['title']} {card.get('category', '')}" for card in reference.cards]
        thing = thing_named(name_in(turn, reference.rest)) if reference.how in ("focus", "option") else ""
        other = thing and not any(has_words(title, thing[-1] if turn.language == "zh" else thing) for title in titles)
        other = other or (reference.how == "name" and not any(has_words(title, name) for title in titles))
        if other and (named := by_name(turn, text, name, exactly=reference.how == "name")).listings:
            return [named]
        rest = text if reference.how in ("option", "name") else reference.rest
        miscounted = reference.how == "all" and len(reference.cards) > 2 and carts.says(turn, "two")
        return _pointed(turn, reference.cards, rest, reference.plural and not miscounted)
    if reference:
        return []
    focused = [focus] if focus else shown
    if name and focused and _only_options(turn, name, focused[0]):
        name = ""
    if name:
        on_show = [card for card in (*shown, *focused) if has_words(card["title"], name)]
        if focus and focus in on_show:
            on_show = [focus]
        return _pointed(turn, on_show, text, False) if on_show else [by_name(turn, text, name)]
    return _pointed(turn, focused, text, False) if focused else []


def _only_options(turn: Turn, name: str, card: Card) -> bool:
    values = [str(value) for values in card.get("options", {}).values() for value in values]
    return has_words(" ".join(values), name)


def clauses(turn: Turn) -> list[str]:
    """The sentence cut between the products that it names."""
    found: list[str] = []
    for part in filter(str.strip, cues(turn.language, NAME)["between_items"].split(turn.folded)):
        points = references.resolve(part, turn.language, turn.state.shown)
        if found and not name_in(turn, part) and not (points and points.how in ("position", "price")):
            found[-1] += f" {part}"
        else:
            found.append(part)
    return found if len(found) <= MAX_ITEMS else [turn.folded]


def opens_by_pointing(turn: Turn, parts: Sequence[str]) -> bool:
    """In "I'll have that and an espresso", the first product has no name."""
    if (
        len(parts) < 2
        or name_in(turn, parts[0])
        or not cues(turn.language, "pointing")["conjunction"].search(turn.folded)
    ):
        return False
    return carts.says(first := turn.about(parts[0]), "buy") and showing.pointed_at(first) is not None


def picks(turn: Turn) -> list[Pick]:
    """One for each product in the sentence."""
    parts = clauses(turn)
    if len(parts) > 1 and not carts.says(turn, "change"):
        wanted = [*parts[: opens_by_pointing(turn, parts)], *(clause for clause in parts if name_in(turn, clause))]
        found = [pick for clause in wanted for pick in _pick(turn, clause)]
        products = {pick.listings[0].product.pk for pick in found if pick.listings}
        if len(products) > 1:
            return found
    return _pick(turn, turn.folded)


def lines_meant(turn: Turn, lines: Sequence[Line], shelf: carts.Shelf) -> tuple[list[Line], str]:
    """The cart's lines that the words point at, and the rest of the words."""
    cards = [
        {"title": each.product.title, "brand": each.product.brand, "price": str(each.showing(line.sku).shown.price)}
        | {"selected": line.chosen, "place": place}
        for place, line in enumerate(lines)
        if (each := shelf.get(line.product_id))
    ]
    reference = references.resolve(turn.text, turn.language, cards, loose=True)
    if reference and reference.how != "focus" and (reference.how != "option" or carts.says(turn, "remove")):
        return [lines[card["place"]] for card in reference.cards], reference.rest
    words = stems(turn, name_in(turn, turn.folded))
    named = [line for line in lines if (each := shelf.get(line.product_id)) and any(_is_in(w, each) for w in words)]
    return named, turn.folded


def stems(turn: Turn, name: str) -> list[str]:
    return [cues(turn.language, NAME)["noun_ending"].sub("", word) for word in name.split()]


def _is_in(word: str, listing: Listing, *more: str) -> bool:
    product = listing.product
    return has_words(" ".join([product.brand, product.title, product.category, *more]), word)


def describes(turn: Turn, text: str, listing: Listing) -> bool:
    """Whether the words name nothing but this product and its options."""
    values = [word for name, values in listing.options.items() for word in (name, *values)]
    return all(_is_in(word, listing, *values) for word in stems(turn, name_in(turn, text)))
