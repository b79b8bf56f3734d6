"""Finds products for a need, and when there are none gives up its conditions one at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal

from catalog.language import nouns
from catalog.listings import Offer
from catalog.search import Candidate, Filters, Fit, Hit, near_budget, search
from catalog.search.prices import LEEWAY
from catalog.vocabulary import vocabulary
from sessions_app.orchestrator.shopping import qualities
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding import options
from voiceshop.core.money import CENT
from voiceshop.core.text import fold

RECALLED = 20
SHOWN = 3
STRETCH = Decimal("1.3")  # how far a budget is relaxed
ALIKE_IN_MEANING = 0.72  # a cosine
PRICE_ROUNDS = 4
MANY_WORDS = 3

Relaxed = Literal["", "budget", "options", "brand", "category"]


@dataclass(frozen=True)
class Found:
    hits: Sequence[Hit] = ()
    relaxed: Relaxed = ""
    nearest: Hit | None = None  # with no hits: the product that only its price rules out
    sold_out: bool = False
    refused: bool = False  # there are such things, and the shopper has ruled them all out


def _keys(hit: Hit, offer: Offer, kind: options.Kind) -> frozenset[str]:
    named = {**hit.product.attributes, **offer.options}
    values = [str(value) for name, value in named.items() if options.kind_of(name) == kind]
    if not values and kind == "colour":
        return options.colours_in(hit.product.title)
    return frozenset(key for value in values for key in options.keys_of(value, kind))


@dataclass
class Finder:
    turn: Turn
    need: Need
    skip: Sequence[int] = ()
    crowded: bool = False  # the last search found more than it could return

    @property
    def filters(self) -> Filters:
        need = self.need
        leeway = STRETCH if need.detailed else Decimal(str(LEEWAY))
        high = need.high * leeway if need.high and need.soft else need.high
        highs = [price for price in (high, need.below and need.below - CENT) if price is not None]
        lows = [price for price in (None if need.detailed else need.low, need.above and need.above + CENT) if price]
        return Filters(
            price_min=max(lows, default=None),
            price_max=min(highs, default=None),
            categories=[need.category] if need.category else (),
            brands=() if need.detailed else need.brands,
            options={name: [value] for name, value in need.attributes.items()},
            without=[*need.without, *self._refused_colours()],
            without_products=[*need.without_products, *self.skip],
        )

    def _values(self, kind: options.Kind, key: str) -> dict[str, list[str]]:
        known = vocabulary(self.turn.merchant)
        named = [(name, values) for name, values in known.options.items() if options.kind_of(name) == kind]
        return {name: [value for value in values if key in options.keys_of(value, kind)] for name, values in named}

    def _refused_colours(self) -> Iterator[str]:
        for key in self.need.without_colours:
            words = options.words_for(key, self.turn.language)
            values = (value for values in self._values("colour", key).values() for value in values)
            yield from (*words, *(value for value in values if not set(words) & set(fold(value).split())))

    def _text(self) -> str:
        """Where colours and sizes are not options, titles may name them."""
        need = self.need
        offered = set(map(options.kind_of, vocabulary(self.turn.merchant).options))
        said = [words for kind, (_, words) in need.options.items() if need.detailed or kind not in offered]
        return ", ".join([*need.words[bool(need.category) :], *need.brands, *said])

    def _search(self, filters: Filters, *, only_fitting: bool = True, text: str | None = None) -> list[Hit]:
        need, turn = self.need, self.turn
        by_price = near_budget(need.low, need.high, soft=need.soft)

        def prefer(candidate: Candidate) -> float:
            return by_price(candidate) if need.soft or need.detailed else 0.0

        # The classifier has embedded the sentence already; a follow-up's own words would mislead.
        said = turn.text if len(need.words) == 1 and need.thing and need.thing in turn.folded else ""
        with turn.tool("search_products"):
            return search(
                turn.merchant,
                self._text() if text is None else text,
                filters,
                limit=RECALLED,
                wanted="" if need.category else None if need.detailed and len(need.words) == 1 else need.label,
                only_fitting=only_fitting,
                prefer=prefer,
                said=said,
            )

    def _in_options(self, hits: Sequence[Hit], filters: Filters) -> list[Hit]:
        """Those that come in the colour and size, each showing such a variant; failing that, those that do not say."""
        wanted = {kind: key for kind, (key, _) in self.need.options.items()}
        low, high = filters.price_min or 0, filters.price_max or Decimal("inf")
        sure: list[Hit] = []
        silent: list[Hit] = []
        for hit in hits:
            shown = hit.listing.shown
            offers = [o for o in (shown, *hit.listing.offers) if o.in_stock and low <= o.price <= high]
            offers = [o for o in offers if o is shown or not _keys(hit, o, "colour") & set(self.need.without_colours)]
            for offer in offers:
                held = {kind: _keys(hit, offer, kind) for kind in wanted}
                if all(key in held[kind] or not held[kind] for kind, key in wanted.items()):
                    showing = replace(hit, listing=replace(hit.listing, shown=offer))
                    (sure if held.get("colour", True) or self.need.detailed else silent).append(showing)
                    break
        return sure or silent

    def _exact_values(self, hits: Sequence[Hit], filters: Filters) -> Filters:
        """Conditions on the options that such products use, to reach those beyond the ones recalled."""
        used = Counter(name for hit in hits for name in hit.listing.options)
        exact = dict(filters.options)
        for kind, (key, _) in self.need.options.items():
            named = {name: values for name, values in self._values(kind, key).items() if values and used[name]}
            exact |= {name: named[name] for name in sorted(named, key=used.__getitem__)[-1:]}
        return replace(filters, options=exact)

    def matches(self, filters: Filters) -> list[Hit]:
        need = self.need
        # The noun of a long description is easily mistaken, so a product that has much of the rest will do.
        unsure = need.detailed and not nouns.is_listed(need.thing)
        hits = self._search(filters, only_fitting=not unsure)
        hits = [hit for hit in hits if hit.fits or sum(len(word) > 1 for word in hit.matched) >= MANY_WORDS]
        if not hits and need.category:
            hits = self._search(filters, text="")
        elif not hits and need.thing and not need.goods:
            # It may be a model or a maker, and no kind of thing.
            hits = [hit for hit in self._search(filters, only_fitting=False) if qualities.named_by(hit, [need.label])]
        self.crowded = len(hits) >= RECALLED
        if need.options:
            kept, exact = self._in_options(hits, filters), self._exact_values(hits, filters)
            if len(kept) < SHOWN and self.crowded and not need.detailed and exact != filters:
                kept = max(kept, self._in_options(self._search(exact), filters), key=len)
            hits = kept
        return qualities.sifted(need, hits, self.turn.language, vocabulary(self.turn.merchant).thesaurus)

    def by_price(self, filters: Filters, hits: list[Hit], *, rising: bool = True) -> list[Hit]:
        """The cheapest or dearest of the whole shelf, and not only of those recalled."""

        def ordered(found: list[Hit]) -> list[Hit]:
            return sorted(found, key=lambda hit: hit.listing.shown.price, reverse=not rising)

        for _ in range(PRICE_ROUNDS):
            if not self.crowded or not hits:
                break
            edge, known = ordered(hits)[:SHOWN][-1].listing.shown.price, [hit.product.pk for hit in hits]
            filters = replace(filters, price_max=edge) if rising else replace(filters, price_min=edge)
            more = self.matches(replace(filters, without_products=[*filters.without_products, *known]))
            hits = qualities.sifted(
                self.need, hits + more, self.turn.language, vocabulary(self.turn.merchant).thesaurus
            )
        return ordered(hits)

    def exact(self) -> list[Hit]:
        hits = self.matches(self.filters)
        return self.by_price(self.filters, hits, rising=self.need.order == "cheapest") if self.need.order else hits

    def _alike(self, filters: Filters, dearer: Hit | None) -> list[Hit]:
        """Other kinds of the same sort. Where the thing itself is sold, only its neighbours on the shelf count."""
        thing = self.need.thing
        hits = [hit for hit in self._search(filters, only_fitting=False) if hit.fit == Fit.SIMILAR] if thing else []
        if dearer:
            shelf = dearer.product.category_path[:-1]
            hits = [hit for hit in hits if shelf and hit.product.category_path[:-1] == shelf]
        return [
            hit
            for hit in hits
            if nouns.has_kin(thing, fold(hit.product.spoken_name)) or (hit.similarity or 0) >= ALIKE_IN_MEANING
        ]

    def sold_out(self, words: Sequence[str]) -> Hit | None:
        """A product that is named by all the words, and cannot be had."""
        hits = self._search(replace(self.filters, in_stock=False))
        return next((h for h in hits if not h.listing.in_stock and qualities.named_by(h, words)), None)

    def relaxed(self) -> Found:
        need, filters = self.need, self.filters
        # One look at the whole shelf, so that a thing which is not sold costs no search for each condition.
        shelf = self._search(Filters(in_stock=False, categories=filters.categories), only_fitting=False)
        sold = [hit for hit in shelf if hit.fits or (not need.goods and qualities.named_by(hit, [need.label]))]
        found = self._loosened(filters) if sold or need.category or not need.thing else Found()
        if found.hits or found.refused:
            return found
        if any(hit.fit == Fit.SIMILAR for hit in shelf) or found.nearest:
            alike = self._in_options(self._alike(filters, found.nearest), filters)
            found = replace(found, hits=alike, relaxed="category") if alike else found
        return replace(found, sold_out=bool(sold) and not any(hit.listing.in_stock for hit in sold))

    def _loosened(self, filters: Filters) -> Found:
        """The thing itself, on easier conditions."""
        need = self.need
        if need.high or need.low:
            low, high = need.low and need.low / STRETCH, need.high and need.high * STRETCH
            if hits := self.matches(replace(filters, price_min=low, price_max=high)):
                return Found(hits, "budget")
        any_option = replace(self, need=need.model_copy(update={"options": {}}))
        if (need.options or need.attributes) and (hits := any_option.matches(replace(filters, options={}))):
            return Found(hits, "options")
        unpriced = replace(filters, price_min=None, price_max=None)
        if unpriced != filters and (hits := self.matches(unpriced)):
            return Found(nearest=self.by_price(unpriced, hits, rising=bool(need.high))[0])
        if need.options and unpriced != filters and (hits := self._search(unpriced)):
            return Found(nearest=min(hits, key=lambda hit: hit.listing.shown.price))
        if filters.brands and need.thing and (hits := self.matches(replace(filters, brands=()))):
            return Found(hits, "brand")
        unrefused = replace(unpriced, without=(), without_products=())
        return Found(refused=unrefused != unpriced and bool(self.matches(unrefused)))
