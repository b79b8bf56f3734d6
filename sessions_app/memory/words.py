"""Memory's word lists: which goods share a size, and how labels name an allergen."""

import re
from functools import cache, lru_cache
from typing import Any

from catalog.language.phrases import key
from sessions_app.memory.models import Kind
from sessions_app.understanding.phrases import listed
from sessions_app.understanding.spotting import bounded
from voiceshop.core.language import LANGUAGES, Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold

# Where no size is known for a family, that of the next will do. The empty family is a size given for nothing named.
WIDER = {"tops": ("clothes",), "bottoms": ("clothes",), "dresses": ("clothes",), "clothes": ("tops",)}


def table(language: Language, name: str) -> Any:
    return read_yaml("sessions_app.memory", f"rules/{language}/words.yaml")[name]


class Lexicon:
    """Finds the words of one table, in every language, and gives their keys."""

    def __init__(self, name: str) -> None:
        rows = [row for language in LANGUAGES for row in table(language, name).items()]
        self.keys = {word: str(label) for label, words in rows for word in listed(words)}
        self.pattern = re.compile(bounded(self.keys))

    def find(self, folded: str) -> list[tuple[str, tuple[int, int]]]:
        return [(self.keys[match[0]], match.span()) for match in self.pattern.finditer(folded)]


lexicon = cache(Lexicon)


@lru_cache(maxsize=4096)
def family_of(goods: str) -> str:
    """The size family of a category, path or title. The last word decides, as in "dress shoes"."""
    found = lexicon("families").find(fold(goods))
    return found[-1][0] if found else ""


@lru_cache(maxsize=1024)
def _naming(thing: str) -> re.Pattern[str]:
    folded = fold(thing)
    names = {folded, folded + "s", folded.removesuffix("s") or folded}
    for language in LANGUAGES:
        for label, words in table(language, "allergens").items():
            names.update(listed(words) if key(label) == key(folded) else ())
    before, after = (
        "|".join(word for language in LANGUAGES for word in listed(table(language, side)))
        for side in ("free_before", "free_after")
    )
    return re.compile(rf"(?P<free>(?<![a-z0-9])(?:{before})[ -]?)?(?:{bounded(names)})(?P<freed>[ -]?(?:{after}))?")


def contains(folded: str, thing: str) -> bool:
    """Whether a product's words say that it holds the thing, and nowhere that it is free of it."""
    found = [bool(match["free"] or match["freed"]) for match in _naming(thing).finditer(folded)]
    return bool(found) and not any(found)


def kinds_in(folded: str) -> set[Kind]:
    return {Kind(kind) for kind, _ in lexicon("kinds").find(folded)}


@cache
def every(name: str) -> frozenset[str]:
    return frozenset(word for language in LANGUAGES for word in listed(table(language, name)))


def airlines() -> frozenset[str]:
    return every("airlines")


def is_device(folded: str) -> bool:
    return re.search(bounded(every("devices")), re.sub(r"(?<=[a-z])(?=\d\d)", " ", folded)) is not None


def is_allergen(folded: str) -> bool:
    return folded in lexicon("allergens").keys or folded in every("other_allergens")


def is_known(folded: str) -> bool:
    return is_allergen(folded) or folded in airlines() or folded in lexicon("activities").keys


def colour_name(colour: str, language: Language) -> str:
    names = read_yaml("sessions_app.understanding", f"rules/{language}/options.yaml")["colours"]
    return str(names[colour].split(",")[0])
