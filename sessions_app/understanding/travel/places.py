"""Reads cities, airports and airlines, also as a recogniser misspells them, and which end of the trip each is."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from rapidfuzz import fuzz, process

from orders.flights import names
from orders.flights.network import Network, Place
from sessions_app.understanding.travel.rules import Reading
from voiceshop.core.text import HAN, fold, has_han, syllable

LONGEST = 8  # tokens in a name
ALIKE = 80  # percent, for a misspelt name of at least FUZZY_FROM letters
FUZZY_FROM = 5
_TOKEN = re.compile(f"[{HAN}]|[a-z0-9]+")
# Sounds that southern speakers merge, and recognisers after them.
_MERGED = re.compile("(?<=^[zcs])h|(?<=[ei]n)g$")
Words = tuple[str, ...]


@dataclass
class Route:
    origin: Place | None = None
    destination: Place | None = None
    loose: Place | None = None  # nothing in the words says which end it is
    refused: Place | None = None  # 不是上海
    airline: str = ""
    not_airline: str = ""


@dataclass(frozen=True)
class _Index:
    spelt: dict[Words, Place | str] = field(default_factory=dict)
    sounded: dict[Words, Place | str] = field(default_factory=dict)  # only what the merchant serves
    latin: dict[str, Place] = field(default_factory=dict)  # likewise
    codes: dict[str, Place] = field(default_factory=dict)


def _sound(words: Words) -> Words:
    return tuple(_MERGED.sub("", syllable(word)) for word in words)


@lru_cache(256)
def _index(network: Network) -> _Index:
    index, other_sounds = _Index(), names.words(network.language)["sounds"]
    served = {row.city for row in network.airports.values()} | {row.name for row in network.airlines.values()}
    named: dict[str, Place | str] = {**network.carriers, **network.places}
    for name, thing in named.items():
        words = tuple(_TOKEN.findall(fold(name)))
        if isinstance(thing, Place) and name == thing.code:
            index.codes[name.lower()] = thing
            continue
        index.spelt[words] = thing
        if (thing.city if isinstance(thing, Place) else thing) not in served:
            continue
        if has_han(name):
            for variant in (words, tuple(other_sounds.get(word, word) for word in words)):
                index.sounded[_sound(variant)] = thing
        elif isinstance(thing, Place):
            index.latin["".join(words)] = thing
    return index


def _guess(index: _Index, words: Words) -> Place | str | None:
    if has_han(words[0]):
        return index.sounded.get(_sound(words))
    joined = "".join(words)
    if len(words) > 2 or len(joined) < FUZZY_FROM:
        return None
    best = process.extractOne(joined, list(index.latin), scorer=fuzz.ratio, score_cutoff=ALIKE)
    return index.latin[best[0]] if best and abs(len(best[0]) - len(joined)) <= 1 else None


def _mentions(reading: Reading, network: Network, written: str) -> Iterator[tuple[int, int, Place | str]]:
    """The longest names from left to right. One that only sounds right needs a cue, or to be all that was said."""
    index, text = _index(network), reading.text
    tokens, place = list(_TOKEN.finditer(text)), 0
    while place < len(tokens):
        runs = [tokens[place : place + size] for size in range(min(LONGEST, len(tokens) - place), 0, -1)]
        options = []
        for run in runs:
            words, start, end = tuple(token[0] for token in run), run[0].start(), run[-1].end()
            thing, exact = index.spelt.get(words), True
            if len(words) == 1 and (coded := index.codes.get(words[0])):
                # Many codes are also words: CAN, SEA, MAN.
                capitals = words[0].upper() in written and not written.isupper()
                if capitals or (network.serving(coded) and _is_cued(reading, start, end)):
                    thing, exact = thing or coded, bool(thing or capitals)
            if thing is None and (len(run) == len(tokens) or _is_cued(reading, start, end)):
                thing, exact = _guess(index, words), False
            if thing and not (isinstance(thing, str) and reading.rules.after("not_a_name", text, end) is not None):
                options.append((exact, len(run), start, end, thing))
        if options:
            _, size, start, end, thing = max(options, key=lambda option: option[:2])
            yield start, end, thing
        place += size if options else 1


def _is_cued(reading: Reading, start: int, end: int) -> bool:
    return reading.cued("from", start, end) or reading.rules.before("to", reading.text, start) is not None


def _end(reading: Reading, start: int, end: int) -> str:
    rules, text = reading.rules, reading.text
    if rules.before("from", text, start) is not None:
        return "origin"
    if rules.before("to", text, start) is not None:
        return "destination"
    return "origin" if rules.after("from", text, end) is not None else ""


def read(reading: Reading, network: Network, written: str) -> Route:
    """`written` is the text before folding, where capitals mark an airport's code."""
    route, mentions = Route(), list(_mentions(reading, network, written))
    places: list[tuple[int, int, Place]] = []
    for start, end, thing in mentions:
        refused = reading.rules.before("refused", reading.text, start) is not None
        if isinstance(thing, str):
            setattr(route, "not_airline" if reading.cued("refused", start, end) else "airline", thing)
        elif refused:
            route.refused = thing
        elif places and places[-1][2].city == thing.city and thing.code and start - places[-1][1] <= 1:
            places[-1] = (places[-1][0], end, thing)
        else:
            places.append((start, end, thing))
    loose = []
    for start, end, place in places:
        if which := _end(reading, start, end):
            # In "from Boston, to Denver, back to Boston" the first destination stands.
            if not (which == "destination" and route.destination and place == route.origin):
                setattr(route, which, place)
        else:
            loose.append(place)
    for place in loose if len(places) > 1 else ():
        if not route.origin and place != route.destination:
            route.origin = place
        elif not route.destination and place != route.origin:
            route.destination = place
    route.loose = loose[0] if loose and len(places) == 1 else None
    for start, end, _ in mentions:
        reading.strike(start, end)
    return route
