"""Answers a question about a product from the catalog alone, and says so when the catalog is silent."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from catalog.cards import LOW_STOCK
from catalog.listings import Listing, Offer
from sessions_app.orchestrator.shopping.presenting import everyday
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts, options
from sessions_app.understanding.cues import cues
from sessions_app.understanding.intents import Topic

MAX_VALUES = 8
LONG_NAME = 4  # words
MAX_QUOTE = {"zh": 50, "en": 160}  # characters
_KINDS: dict[str, options.Kind] = {"sizes": "size", "colours": "colour"}
_BY_TOPIC = {Topic.ASK_PRICE: "price", Topic.ASK_STOCK: "stock", Topic.ASK_SIZE: "sizes"}


@dataclass(frozen=True)
class Answer:
    listing: Listing  # showing the variant that was asked about
    opening: str  # a key of the wording
    sentences: Sequence[str]

    @property
    def known(self) -> bool:
        return self.opening != "unknown"


def spoken_list(turn: Turn, values: Sequence[str]) -> str:
    said = turn.listed(list(values[:MAX_VALUES]))
    return turn.say("product.and_more", values=said) if len(values) > MAX_VALUES else said


def _value(turn: Turn, option: str, value: str) -> str:
    bare = options.kind_of(option) == "size" and value.replace(".", "").isalnum() and value.isascii() and len(value) < 5
    return turn.say("product.size", size=value) if bare else value


def _to_be_had(offers: Sequence[Offer], option: str) -> list[str]:
    return list(dict.fromkeys(offer.options[option] for offer in offers if offer.in_stock and option in offer.options))


def _price(turn: Turn, name: str, offers: Sequence[Offer]) -> str:
    low, high = min(offers, key=lambda offer: offer.price), max(offer.price for offer in offers)
    if low.price != high:
        return turn.say("product.price_range", name=name, low=turn.money(low.price), high=turn.money(high))
    key = "product.on_sale" if low.price < low.list_price else "product.price"
    return turn.say(key, name=name, price=turn.money(low.price), usual=turn.money(low.list_price))


def _stock(turn: Turn, name: str, offers: Sequence[Offer]) -> str:
    left = sum(LOW_STOCK + 1 if offer.available is None else offer.available for offer in offers)
    return turn.say(f"product.{'in_stock' if left > LOW_STOCK else 'few' if left else 'gone'}", name=name, count=left)


def _choices(turn: Turn, listing: Listing, offers: Sequence[Offer], kind: options.Kind) -> Iterator[str]:
    named = [option for option in listing.options if options.kind_of(option) == kind]
    for option in named or [option for option in listing.options if kind == "size" and not options.kind_of(option)]:
        if values := _to_be_had(offers, option):
            name = listing.product.spoken_name
            key = f"product.comes_in.{options.kind_of(option) or 'other'}"
            yield turn.say(key, name=name, option=option.lower(), values=spoken_list(turn, values))


def quote(turn: Turn, name: str, found: facts.Evidence) -> str:
    text = found.text
    if len(text) > (longest := MAX_QUOTE[turn.language]):
        text = text[:longest].rsplit(" ", 1)[0]
    key = "attribute" if found.name else "in_title" if found.in_title else "described"
    return turn.say(f"product.{key}", name=name, what=found.name.lower(), value=text)


def overview(turn: Turn, listing: Listing) -> list[str]:
    product = listing.product
    said = [turn.say("product.sentence", text=text) for text in facts.praise(product, turn.language)[:2]]
    if not said and (points := facts.selling_points(product, turn.language)):
        said = [turn.say("product.features", values=turn.listed(points[:3]))]
    gone = [] if listing.in_stock else [_stock(turn, product.spoken_name, listing.offers)]
    return [_price(turn, product.spoken_name, listing.offers), *said, *gone]


def _of_variant(turn: Turn, listing: Listing, choice: options.Choice, asked: set[str]) -> Answer:
    name, wanted = listing.product.spoken_name, {**{k: [v] for k, v in choice.values.items()}, **choice.several}
    offers = [o for o in listing.offers if all(o.options.get(option) in values for option, values in wanted.items())]
    in_stock = [offer for offer in offers if offer.in_stock]
    if choice.missing or not in_stock:
        option = next(iter(choice.missing or wanted))
        lacking = " ".join(
            _value(turn, *pair) for pair in choice.missing.items() or ((k, v[0]) for k, v in wanted.items())
        )
        said = [turn.say("product.lacks", name=name, value=lacking)]
        rest = {other: values for other, values in wanted.items() if other != option}
        others = [o for o in listing.offers if all(o.options.get(other) in values for other, values in rest.items())]
        if values := _to_be_had(others, option):
            values[0] = _value(turn, option, values[0])
            said.append(turn.say("product.instead", values=spoken_list(turn, values)))
        return Answer(listing, "no", said)
    listing = replace(listing, shown=listing.shown if listing.shown in in_stock else in_stock[0])
    if values := [_value(turn, option, value) for option, value in choice.values.items()]:
        name = turn.say("product.variant", name=name, values=turn.say("common.comma").join(values))
    kinds = [kind for ask, kind in _KINDS.items() if ask in asked]
    if lists := [said for kind in kinds for said in _choices(turn, listing, offers, kind)]:
        return Answer(listing, "choices", lists)
    if "price" in asked:
        return Answer(listing, "price", [_price(turn, name, offers)])
    return Answer(listing, "yes", [_stock(turn, name, offers)])


def answer(turn: Turn, listing: Listing, question: str) -> Answer:
    """`question` is folded, and without the words that name the product."""
    product, rules = listing.product, cues(turn.language, "questions")
    name = everyday(product.spoken_name) if len(product.spoken_name.split()) > LONG_NAME else product.spoken_name
    question = " ".join(question.split())
    asked = {ask for ask in ("price", "stock", "sizes", "colours", "brand") if rules[ask].search(question)}
    aspects = facts.aspects(question, turn.language)
    choice = options.choose(question, turn.language, listing.options)
    if (choice.values or choice.several or choice.missing) and (asked or not aspects):
        return _of_variant(turn, listing, choice, asked)
    about = facts.topic_terms(question, turn.language)
    if not (asked or aspects or about) and turn.guess.topic in _BY_TOPIC:
        asked = {_BY_TOPIC[turn.guess.topic]}
    parts: list[tuple[str, str]] = []
    if "price" in asked:
        parts.append(("price", _price(turn, name, listing.offers)))
    if "stock" in asked:
        parts.append(("yes" if listing.in_stock else "no", _stock(turn, name, listing.offers)))
    for ask in sorted(asked & _KINDS.keys()):
        parts += [("choices", said) for said in _choices(turn, listing, listing.offers, _KINDS[ask])]
    if "brand" in asked and product.brand:
        parts.append(("facts", turn.say("product.brand", name=name, brand=product.brand)))
    if aspects or not parts:
        parts += [("facts", quote(turn, name, found)) for found in facts.evidence(product, question, turn.language)]
    if parts:
        return Answer(listing, parts[0][0], [said for _, said in parts])
    if not (asked or aspects or about):
        return Answer(listing, "overview", overview(turn, listing))
    sized = turn.guess.topic == Topic.ASK_SIZE
    also = list(_choices(turn, listing, listing.offers, "size")) if sized else []
    return Answer(listing, "unknown", [turn.say("product.unknown", name=name), *also])
