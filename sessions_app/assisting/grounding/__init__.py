"""Checks a generated line against the template line that it would replace, and the turn's facts.

Money, stock, status and promises may come from the template alone. Descriptions, articles and tool results may
supply other details, but others wrote them, so they cannot supply these.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sessions_app.assisting.grounding import reading
from voiceshop.core.language import Language
from voiceshop.core.text import HAN, fold, has_han

SPARE_CHARACTERS = {"zh": 40, "en": 130}  # beyond the template's length
MAX_NEW_WORDS = 3
_UNSPOKEN = re.compile(rf"[^0-9a-z{HAN} ,.;:!?'\"。、“”()%—–-]|[a-z0-9]\.[a-z]{{2,}}")
_NEEDLESS_SPACE = re.compile(rf"(?<=[{HAN}])\s+|\s+(?=[{HAN}])|(?<=\s)\s+")
_QUOTES = "\"”’')）"
_PRICING = {"price", "list_price", "currency", "sku"}


@dataclass(frozen=True)
class Grounds:
    language: Language
    template: str
    facts: Mapping[str, Any]
    found: Sequence[Any] = ()  # tool results
    shopper: str = ""


def _fold(text: str) -> str:
    return (
        _NEEDLESS_SPACE.sub("", fold(text))
        .replace("can't", "can not")
        .replace("won't", "will not")
        .replace("n't", " not")
    )


def _values(data: Any) -> Iterator[str]:
    if isinstance(data, Mapping):
        for key, part in data.items():
            if key not in _PRICING and not isinstance(part, bool):
                yield from (f"{key} {value}" for value in _values(part))
    elif isinstance(data, list | tuple):
        for part in data:
            yield from _values(part)
    else:
        yield str(data)


def _name(product: Mapping[str, Any]) -> str:
    return _fold(product.get("name") or product.get("title", ""))


def _named(folded: str, products: Sequence[Mapping[str, Any]]) -> tuple[list[Mapping[str, Any]], str]:
    """The products that a text names, in its order, and the text without their names."""
    places = []
    for product in sorted(products, key=lambda product: -len(_name(product))):
        if (name := _name(product)) and name in folded:
            places.append((folded.index(name), product))
            folded = folded.replace(name, "|" * len(name))
    return [product for _, product in sorted(places, key=lambda place: place[0])], folded


def objection(line: str, grounds: Grounds) -> str | None:
    """What is wrong with the line, in a word; None if it may be said."""
    language, products = grounds.language, grounds.facts.get("products", [])
    meant, template = _named(_fold(grounds.template), products)
    named, said = _named(_fold(line), products)
    about = meant or (products if len(products) == 1 else [])
    others = {key: part for key, part in grounds.facts.items() if key != "products"}
    details = _fold(" ; ".join(_values([about, others, grounds.found])))

    if _is_malformed(line, said, grounds):
        return "form"
    if named != meant and (meant or named != about):
        return "product"
    if any(_fold(choice) in template and _fold(choice) not in said for choice in grounds.facts.get("choices", ())):
        return "choice"
    if reason := _wrong_number(said, template, details, language):
        return reason
    stocked = {("stock", False)} if about and all(product.get("in_stock") for product in about) else set()
    made, needed = reading.claims(said, language), reading.claims(template, language)
    if made - stocked != needed - stocked or reading.denials(said, language) != reading.denials(template, language):
        return "claim"
    if not reading.properties(said, language) <= reading.properties(f"{template} ; {details}", language):
        return "property"
    # Only the reason for recommending a product may give way to another.
    reasons = _fold(" ; ".join(product.get("reason", "") for product in meant))
    if reason := _wrong_words(line, said, f"{template} ; {details}", grounds):
        return reason
    return "lost" if reading.new_words(template, f"{said} ; {reasons}", language) else None


def _is_malformed(line: str, said: str, grounds: Grounds) -> bool:
    end, template = line.rstrip(_QUOTES)[-1:], _fold(grounds.template)
    return (
        len(line) > len(template) + SPARE_CHARACTERS[grounds.language]
        or end not in set(".!?。！？")
        or ("?" in said) != ("?" in template)
        or has_han(said) != (grounds.language == "zh" or (has_han(template) and has_han(said)))
        or any(odd != "|" and odd not in template for odd in _UNSPOKEN.findall(said))
        or line.count("|") > template.count("|")
    )


def _wrong_number(said: str, template: str, details: str, language: Language) -> str | None:
    given, needed = reading.quantities(said, language), reading.quantities(template, language)
    if [amount for amount in given if amount.is_money] != [amount for amount in needed if amount.is_money]:
        return "price"
    # In the same order, so that two numbers cannot change places.
    if [amount for amount in given if amount in needed] != needed:
        return "number"
    known = {amount for amount in reading.quantities(details, language) if amount.unit}
    return "number" if set(given) - set(needed) - known else None


def _wrong_words(line: str, said: str, known: str, grounds: Grounds) -> str | None:
    new = reading.new_words(said, known, grounds.language)
    if any(reading.may_name_something(word, line) for word in new):
        return "product"
    if len([word for word in new if word.text not in _fold(grounds.shopper)]) > MAX_NEW_WORDS:
        return "unsupported"
    return None
