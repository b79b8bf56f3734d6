"""Reads how many of a product are wanted, and of which variants."""

import re
from collections.abc import Sequence
from itertools import pairwise

from catalog.listings import Listing
from sessions_app.orchestrator.branches.checkout.cart import says
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import amounts, options
from sessions_app.understanding.cues import cues
from sessions_app.understanding.spotting import blank
from voiceshop.core import numbers
from voiceshop.core.text import fold

_FIGURE = re.compile(r"(?P<before>[^\W\d]?)(?P<digits>\d+)(?=(?P<after>[^\W\d]?))")


def _without_figures(text: str, listing: Listing) -> str:
    """The X15 or 10包 of a title is no quantity."""
    spans = []
    for figure in _FIGURE.finditer(fold(listing.product.title)):
        before, digits, after = figure.group("before", "digits", "after")
        for written in {before + digits, digits + after} - {digits}:
            spans += [match.span() for match in re.finditer(rf"(?<!\d){written}(?!\d)", text)][:1]
    return blank(text, spans)


def quantity(turn: Turn, text: str, listing: Listing) -> int | None:
    sizes = [mention.span for mention in options.mentions(text, turn.language) if mention.kind == "size"]
    return amounts.quantity(" ".join(_without_figures(blank(text, sizes), listing).split()), turn.language)


def _counted(turn: Turn, text: str, listing: Listing, found: Sequence[numbers.Number]) -> list[tuple[str, int]]:
    """Each count stands before its variant, or each stands after it."""
    for cuts in ([*(number.start for number in found), len(text)], [0, *(number.end for number in found)]):
        parts = [text[start:end] for start, end in pairwise(cuts)]
        choices = [options.choose(part, turn.language, listing.options) for part in parts]
        shared = set.intersection(*(set(choice.values) for choice in choices))
        if any(choices[0].values[name] != choices[1].values[name] for name in shared):
            return [(part, int(number.value)) for part, number in zip(parts, found, strict=True)]
    return []


def portions(turn: Turn, text: str, listing: Listing) -> list[tuple[str, int]]:
    """The words and the count for each variant in "one pink and two black"; empty unless several are named."""
    text = _without_figures(text, listing)
    named = [mention for mention in options.mentions(text, turn.language) if not mention.refused]
    kinds = [[mention for mention in named if mention.kind == kind] for kind in ("colour", "size")]
    several = max(map(len, kinds))
    found = numbers.find(blank(text, [mention.span for mention in named]), turn.language)
    # The 43 of 蓝色43 is a size, though nothing in the words says so.
    values = {key for values in listing.options.values() for value in values for key in options.keys_of(value, "size")}
    counted = cues(turn.language, "pointing")["counted_after"]
    found = [number for number in found if f"{number.value:g}" not in values or counted.match(text, number.end)]
    if says(turn, "replacing") or not all(number.value for number in found):
        return []
    if several < 2 or not says(turn, "each"):
        return _counted(turn, text, listing, found) if len(found) > 1 else []
    varied, count = [kind for kind in kinds if len(kind) == several], int(found[-1].value) if found else 1
    return [
        (blank(text, [mention.span for kind in varied for mention in kind if mention is not kind[place]]), count)
        for place in range(several)
    ]
