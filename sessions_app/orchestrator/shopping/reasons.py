"""Gives each recommended product a reason, in the catalog's own words."""

from catalog.models import Product
from catalog.search import Hit
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts
from sessions_app.understanding.cues import cues
from voiceshop.core.text import fold

LONGEST = {"zh": 24, "en": 110}  # characters
MAX_WORDS = 3


def praise(turn: Turn, product: Product) -> list[str]:
    """The parts of a description that are short enough to say. A caveat recommends nothing."""
    caveat, longest = cues(turn.language, "questions")["caveat"], LONGEST[turn.language]
    return [text for text in facts.clauses(product)[:12] if 3 < len(text) <= longest and not caveat.search(fold(text))]


def _described(turn: Turn, hit: Hit, wanted: set[str]) -> str:
    """The clause or attribute that has most of what was asked for, or else the first."""
    named = [turn.say("product.pair", name=name, value=value) for name, value in facts.attributes(hit.product).items()]
    named = [pair for pair in named[:12] if len(pair) <= LONGEST[turn.language]]
    return max([*praise(turn, hit.product), *named], key=lambda text: facts.shared(wanted, text), default="")


def _from_title(turn: Turn, need: Need, hit: Hit) -> str:
    title = fold(hit.product.title)
    words = [word for word in hit.matched if len(word) > 1 and word not in need.label and word in title]
    if words := [word for word in words if not word.isdigit() and word not in map(fold, need.brands)]:
        return turn.say("recommend.reason.matches", words=turn.listed(words[:MAX_WORDS]))
    points = facts.selling_points(hit.product, turn.language)
    return turn.say("common.comma").join(points[:MAX_WORDS])


def from_catalog(turn: Turn, need: Need, hit: Hit) -> str:
    wanted = facts.topic_terms(" , ".join(need.words), turn.language) - facts.terms(need.thing)
    return _described(turn, hit, wanted) or _from_title(turn, need, hit)


def fallback(turn: Turn, need: Need, hit: Hit) -> str:
    """For a product that is nothing but a name and a price."""
    price = hit.listing.shown.price
    if need.high and price <= need.high:
        return turn.say("recommend.reason.in_budget", price=turn.money(price))
    return turn.say("recommend.reason.in_stock", price=turn.money(price))
