"""Gives each recommended product a reason, in the catalog's own words."""

from collections import Counter
from collections.abc import Sequence

from catalog.search import Hit
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.orchestrator.shopping.qualities import wanted_terms
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts
from sessions_app.understanding.cues import cues
from voiceshop.core.text import fold

MAX_WORDS = 3


def _from_title(turn: Turn, need: Need, hit: Hit) -> str:
    title, name = fold(hit.product.title), fold(hit.product.spoken_name)
    words = [word for word in hit.matched if len(word) > 1 and word in title and not word.isdigit()]
    denied = cues(turn.language, "needs")["prefix"]
    words = [
        f"{title[at - 1]}{word}" if (at := title.index(word)) and denied.fullmatch(title[at - 1]) else word
        for word in words
    ]
    if words := [word for word in words if word not in name and word not in need.label]:
        return turn.say("recommend.reason.matches", words=turn.listed(words[:MAX_WORDS]))
    points = [point for point in facts.selling_points(hit.product, turn.language) if fold(point) not in name]
    return turn.say("common.comma").join(points[:MAX_WORDS])


def from_catalog(turn: Turn, need: Need, hits: Sequence[Hit]) -> list[str]:
    """For each, the clause or attribute that has most of what was asked for, or else the first that is its own."""
    wanted = wanted_terms(need, turn.language)
    praised = [facts.praise(hit.product, turn.language) for hit in hits]
    uses = Counter(clause for clauses in praised for clause in set(clauses))
    found = []
    for hit, clauses in zip(hits, praised, strict=True):
        known = list(facts.attributes(hit.product).items())[:12]
        pairs = [turn.say("product.pair", name=name, value=value) for name, value in known]
        pairs = [pair for pair in pairs if len(pair) <= facts.LONGEST_PRAISE[turn.language]]
        own = sorted(clauses, key=lambda clause: uses[clause] > 1)
        best = max([*own, *pairs], key=lambda text: facts.shared(wanted, text), default="")
        found.append(best or _from_title(turn, need, hit))
    return found


def fallback(turn: Turn, need: Need, hit: Hit) -> str:
    """For a product that is nothing but a name and a price."""
    price = hit.listing.shown.price
    if need.high and price <= need.high:
        return turn.say("recommend.reason.in_budget", price=turn.money(price))
    return turn.say("recommend.reason.in_stock", price=turn.money(price))
