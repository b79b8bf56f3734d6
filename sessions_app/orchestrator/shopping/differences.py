"""Sets products side by side: a table of all that is known, and a few sentences on what differs."""

from collections.abc import Sequence
from dataclasses import dataclass

from catalog.listings import Listing
from sessions_app import wording
from sessions_app.orchestrator.shopping import answers
from sessions_app.orchestrator.shopping.needs import Browsing
from sessions_app.orchestrator.shopping.presenting import LONGEST, everyday, seconds
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import facts
from sessions_app.understanding.cues import cues

MAX_ROWS = 14
MAX_SPOKEN_VALUE = 24  # characters
UNKNOWN = "—"


@dataclass(frozen=True)
class Row:
    name: str
    values: Sequence[str]

    @property
    def differs(self) -> bool:
        return UNKNOWN not in self.values and len(set(self.values)) > 1


def _rows(columns: Sequence[dict[str, str]]) -> list[Row]:
    names = dict.fromkeys(name for column in columns for name, value in column.items() if value)
    return [Row(name, [column.get(name) or UNKNOWN for column in columns]) for name in names]


def _specifications(turn: Turn, listings: Sequence[Listing]) -> list[Row]:
    rows = _rows([facts.specifications(listing.product, turn.language) for listing in listings])
    return sorted(rows, key=lambda row: (not row.differs, row.values.count(UNKNOWN)))


def table(turn: Turn, listings: Sequence[Listing]) -> list[Row]:
    comma = turn.say("common.comma")
    basics = [
        {turn.say("compare.row.price"): turn.money(one.shown.price), turn.say("compare.row.brand"): one.product.brand}
        for one in listings
    ]
    offered = [
        {
            turn.say("compare.row.features"): comma.join(facts.selling_points(one.product, turn.language)),
            **{name: comma.join(values) for name, values in one.options.items()},
            turn.say("compare.row.stock"): turn.say("compare.in_stock" if one.in_stock else "compare.sold_out"),
        }
        for one in listings
    ]
    return [*_rows(basics), *_specifications(turn, listings)[:MAX_ROWS], *_rows(offered)]


def _each(turn: Turn, names: Sequence[str], values: Sequence[str]) -> str:
    pairs = (turn.say("compare.has", name=name, value=value) for name, value in zip(names, values, strict=True))
    return turn.say("compare.between").join(pairs)


def _prices(turn: Turn, listings: Sequence[Listing], names: Sequence[str], *, dearer: bool = False) -> str:
    prices = [listing.shown.price for listing in listings]
    if len(set(prices)) == 1:
        return turn.say("compare.same_price", price=turn.money(prices[0]))
    if len(prices) > 2:
        return turn.say("product.sentence", text=_each(turn, names, [turn.money(price) for price in prices]))
    at, gap = prices.index(max(prices) if dearer else min(prices)), turn.money(max(prices) - min(prices))
    said = {"price": turn.money(prices[at]), "other": names[1 - at], "gap": gap}
    return turn.say("compare.dearer" if dearer else "compare.cheaper", name=names[at], **said)


def _row(turn: Turn, row: Row, names: Sequence[str]) -> str:
    if len(set(row.values)) == 1:
        return turn.say("compare.same", what=row.name.lower(), value=row.values[0])
    values = [turn.say("compare.not_given") if value == UNKNOWN else value for value in row.values]
    return turn.say("compare.on", what=row.name.lower(), values=_each(turn, names, values))


def _winner(turn: Turn, row: Row, aspect: facts.Aspect, question: str) -> int | None:
    """Where the most or the least is, if the question asks for one and the measures can be compared."""
    measures = [facts.magnitude(value, turn.language) for value in row.values]
    given = [measure for measure in measures if measure]
    pick = min if aspect.less.search(question) else max if aspect.more.search(question) else None
    if not pick or len(given) < 2 or len({unit for _, unit in given}) > 1:
        return None
    return measures.index(pick(given)) if given.count(pick(given)) == 1 else None


def _on_question(
    turn: Turn, listings: Sequence[Listing], question: str, names: Sequence[str], places: Sequence[str]
) -> tuple[list[str], int | None]:
    """What bears on "which is lighter" or "which suits a beginner", and the product that it favours."""
    rules = cues(turn.language, "questions")
    for ask, pick in (("cheaper", min), ("dearer", max)):
        if rules[ask].search(question):
            prices = [listing.shown.price for listing in listings]
            said = _prices(turn, listings, places, dearer=pick is max)
            return [said], prices.index(pick(prices)) if prices.count(pick(prices)) == 1 else None
    if rules["price"].search(question):
        return [_prices(turn, listings, names)], None
    aspects = facts.aspects(question, turn.language)
    for aspect in aspects:
        for row in _specifications(turn, listings):
            if aspect.named.search(row.name):
                return [_row(turn, row, places)], _winner(turn, row, aspect, question)
    if not aspects and not facts.topic_terms(question, turn.language):
        return [], None
    found = {at: e[0] for at, one in enumerate(listings) if (e := facts.evidence(one.product, question, turn.language))}
    quotes = [answers.quote(turn, names[at], evidence) for at, evidence in found.items()]
    favoured = [at for at, evidence in found.items() if not rules["caveat"].search(evidence.text.lower())]
    if len(favoured) == len(found) == 1 and not (only := found[favoured[0]]).name and not only.in_title:
        quotes = [answers.quote(turn, turn.say("compare.its_listing"), only)]
    return quotes or [turn.say("compare.unknown")], favoured[0] if len(favoured) == 1 else None


def _advice(turn: Turn, listings: Sequence[Listing], names: Sequence[str]) -> tuple[list[str], int | None]:
    """A pick, with its true ground: the best match if the shopper has said what matters, or else the lowest price."""
    prices = {at: listing.shown.price for at, listing in enumerate(listings) if listing.in_stock}
    browsing, ids = turn.state.of(Browsing), [listing.product.pk for listing in listings]
    ranked = [each.get("product_id") for each in turn.state.shown]
    if prices and browsing.need.qualities and not browsing.need.order and set(ids) <= set(ranked) & set(browsing.seen):
        best = min(prices, key=lambda at: ranked.index(ids[at]))
        return [turn.say("compare.advice.match", name=names[best])], best
    if len(set(prices.values())) < 2:
        return [], None
    best = min(prices, key=prices.__getitem__)
    return [turn.say("compare.advice.price", name=names[best])], best


def spoken(
    turn: Turn, listings: Sequence[Listing], question: str, places: Sequence[str]
) -> tuple[list[str], int | None]:
    """Sentences, and the product that answers the question if one does. `places` are short ways to name each."""
    names: Sequence[str] = [everyday(listing.product.spoken_name) for listing in listings]
    names = names if len(set(names)) == len(names) else places
    said, winner = _on_question(turn, listings, question, names, places)
    if winner is not None:
        return [turn.say("compare.winner", name=names[winner]), *said], winner
    if said and said != [turn.say("compare.unknown")]:
        return [turn.say("compare.opening"), *said], None
    if not said and cues(turn.language, "questions")["advice"].search(turn.folded):
        said, winner = _advice(turn, listings, names)
    said = said or [turn.say("compare.opening")]
    said.append(_prices(turn, listings, names if winner is None else places))
    rows = [row for row in _specifications(turn, listings) if row.differs]
    more = [_row(turn, row, places) for row in rows if max(map(len, row.values)) <= MAX_SPOKEN_VALUE]
    points = [_own_point(turn, listing, listings) for listing in listings]
    told = [turn.say("compare.point", name=name, value=p) for name, p in zip(places, points, strict=True) if p]
    more += [wording.join(turn.language, told)] if len(told) == 2 else told  # of two, both sides or neither
    for at, sentence in enumerate(more):
        if not at or seconds([*said, sentence]) <= LONGEST:
            said.append(sentence)
    return said if more else [*said, turn.say("compare.little_known")], winner


def _own_point(turn: Turn, listing: Listing, listings: Sequence[Listing]) -> str:
    def points(one: Listing) -> list[str]:
        return [*facts.praise(one.product, turn.language), *facts.selling_points(one.product, turn.language)]

    shared = {point for other in listings if other is not listing for point in points(other)}
    return next((point for point in points(listing) if point not in shared), "")
