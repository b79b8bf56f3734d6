"""Tells whether an address lies in a place that a merchant has named."""

import re
from functools import cache, lru_cache
from typing import Any

from voiceshop.core.language import Language
from voiceshop.core.resources import read_yaml
from voiceshop.core.text import fold, has_han

_ZIP = re.compile(r"(?<=[a-z.,] )(\d{3})\d\d(?:-\d{4})?(?=\W*(?:usa?|united states.*)?\W*$)")


def facts(language: Language) -> dict[str, Any]:
    return dict(read_yaml(__name__, f"{language}.yaml"))


@cache
def _provinces() -> dict[str, str]:
    """Each name of a province or city, with its province."""
    return {
        name: names.split()[0]
        for names, cities in facts("zh")["provinces"].items()
        for name in (*names.split(), *cities.split())
    }


@cache
def chinese_places() -> re.Pattern[str]:
    names = "|".join(sorted(_provinces(), key=len, reverse=True))
    return re.compile(f"(?:{names})(?!{facts('zh')['street_after']})")


@cache
def _states() -> dict[str, str]:
    """Each state's name and code, with its code."""
    pairs = [entry.lower().rsplit(" ", 1) for entry in facts("en")["states"]]
    return {key: code for name, code in pairs for key in (name, code)}


@cache
def _state_names() -> re.Pattern[str]:
    names, codes = ("|".join(key for key in _states() if (len(key) == 2) == short) for short in (False, True))
    # Many codes are also words, so one counts only where a state stands: last, or before the ZIP code.
    return re.compile(
        rf"\b(?:(?:{names})\b(?!{facts('en')['street_after']})|(?:{codes})(?=[ ,.]*(?:\d{{5}}|usa?\b|$)))"
    )


def region_of(address: str) -> str:
    """The Chinese province, or the code of the American state; empty if the address names none."""
    folded = fold(address).strip()
    if has_han(folded):
        first = chinese_places().search(folded)
        return _provinces()[first[0]] if first else ""
    if named := _state_names().findall(folded):
        return _states()[named[-1]]
    if zip_code := _ZIP.search(folded):
        for entry, ranges in facts("en")["states"].items():
            if any(span[:3] <= zip_code[1] <= span[4:] for span in ranges.split()):
                return str(entry[-2:].lower())
    return ""


@lru_cache(maxsize=1024)
def listed(text: str) -> tuple[str, ...]:
    """The places of a merchant's list, which commas or line breaks part."""
    places: list[str] = []
    for part in filter(None, map(str.strip, re.split(r"[,;、/\n]", fold(text)))):
        groups = facts("zh")["groups"]
        places += " ".join(groups.get(name, name) for name in part.split()).split() if has_han(part) else [part]
    return tuple(places)


def closeness(address: str, places: str) -> int:
    """0 if the address is in none of the places, 1 if in a province or state of them, 2 if in a smaller place."""
    folded, region, best = fold(address), region_of(address), 0
    for place in listed(places):
        short = re.sub(facts("zh")["suffix"], "", place)
        known = _provinces().get(short) or _provinces().get(place) or _states().get(place)
        if known and (place in _states() or known.startswith(short)):
            best = max(best, int(known == region))
        elif (not known or known == region) and _mentions(folded, short if known else place):
            return 2
    return best


def _mentions(address: str, place: str) -> bool:
    if has_han(place):
        return re.search(f"{re.escape(place)}(?!{facts('zh')['street_after']})", address) is not None
    word = re.escape(place.rstrip("*")) + (r"\w*" if place.endswith("*") else "")
    # The first word of an address is its house number, never its postcode.
    return re.search(rf"(?<=\W){word}\b(?!{facts('en')['street_after']})", address) is not None
