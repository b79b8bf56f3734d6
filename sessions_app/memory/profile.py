"""What branches use of a customer's memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cached_property, lru_cache
from typing import cast

from django.utils import timezone

from catalog.language.phrases import key
from catalog.listings import Listing, Offer
from sessions_app.memory import keeping, words
from sessions_app.memory.facts import Fact
from sessions_app.memory.hearing import for_other, heard_in
from sessions_app.memory.models import Kind, Source
from sessions_app.orchestrator.turn import Turn
from sessions_app.understanding.options import Kind as OptionKind
from sessions_app.understanding.options import keys_of, kind_of
from voiceshop.core.text import fold
from voiceshop.models import Customer

HALF_LIFE = {Source.SAID: 365, Source.AGENT: 180, Source.ORDER: 180, Source.SEARCH: 45}  # days
STRENGTH = {Source.SAID: 1.0, Source.AGENT: 0.8, Source.ORDER: 0.5, Source.SEARCH: 0.5}
LASTING = frozenset({Kind.ALLERGY, Kind.PROBLEM, Kind.TRAIT, Kind.NAME, Kind.NOTE})
FADED = 0.12
# What a match adds to a product's lift, when liked and when disliked.
PULL = {Kind.BRAND: (0.5, -1.0), Kind.COLOUR: (0.25, -0.6), Kind.TASTE: (0.3, -0.7), Kind.USE: (0.2, 0.0)}
NOT_IN_SIZE, OVER_BUDGET, IN_BUDGET = -0.6, -0.3, 0.1
_kind_of = lru_cache(maxsize=1024)(kind_of)


def weight(kind: str, source: str, at: datetime, now: datetime) -> float:
    """How much a memory still counts, from 1 down."""
    if kind in LASTING:
        return 1.0
    age = max((now - at) / timedelta(days=1), 0)
    return float(STRENGTH[Source(source)] * 0.5 ** (age / HALF_LIFE[Source(source)]))


@dataclass(frozen=True)
class Known:
    fact: Fact
    weight: float
    source: Source


@dataclass(frozen=True)
class Profile:
    """False when nothing is known. What the shopper asks for now outranks all of it."""

    known: Sequence[Known] = ()  # what they said, then what was inferred; each newest first

    def __bool__(self) -> bool:
        return bool(self.known)

    def facts(self, kind: Kind, *, liked: bool = True) -> list[Fact]:
        return [one.fact for one in self.known if one.fact.kind == kind and one.fact.liked == liked]

    def _values(self, kind: Kind, *, liked: bool = True) -> list[str]:
        return [fact.value for fact in self.facts(kind, liked=liked)]

    @property
    def liked_brands(self) -> list[str]:
        return self._values(Kind.BRAND)

    @property
    def disliked_brands(self) -> list[str]:
        return self._values(Kind.BRAND, liked=False)

    @property
    def liked_colours(self) -> list[str]:
        """Keys of `understanding.options`, such as "black"."""
        return self._values(Kind.COLOUR)

    @property
    def disliked_colours(self) -> list[str]:
        return self._values(Kind.COLOUR, liked=False)

    @property
    def allergies(self) -> list[str]:
        return self._values(Kind.ALLERGY)

    @property
    def uses(self) -> list[str]:
        return self._values(Kind.USE)

    @property
    def owned(self) -> list[Fact]:
        """`value` is a SKU if it was bought here, and `said` its name."""
        return self.facts(Kind.OWNED)

    @property
    def airline(self) -> str | None:
        return next(iter(self._values(Kind.AIRLINE)), None)

    @property
    def cabin(self) -> str | None:
        """economy, premium, business or first."""
        return next(iter(self._values(Kind.CABIN)), None)

    def size(self, category: str) -> str | None:
        """The size for a category, path or title, as a key of `understanding.options`: "42", "9.5", "xl"."""
        sizes, family = {fact.subject: fact.value for fact in self.facts(Kind.SIZE)}, words.family_of(category)
        return next((sizes[name] for name in (family, *words.WIDER.get(family, ())) if name and name in sizes), None)

    def size_in(self, listing: Listing) -> tuple[str, str] | None:
        """The option's name and value that are this customer's size, if the product comes in it."""
        size = self._size_for(listing)
        options = [(name, value) for name, values in listing.options.items() for value in values]
        fitting = [(n, v) for n, v in options if size and _kind_of(n) == "size" and size in keys_of(v, "size")]
        return min(fitting, key=lambda option: len(option[1]), default=None)

    def in_colour(self, listing: Listing) -> Listing:
        """Shows the same variant in a colour that they like better, if it is in stock and costs no more."""
        shown, liked, disliked = listing.shown, set(self.liked_colours), set(self.disliked_colours)

        def besides_colour(offer: Offer) -> dict[str, str]:
            return {name: value for name, value in offer.options.items() if _kind_of(name) != "colour"}

        def appeal(offer: Offer) -> int:
            colours = _keys(offer.options, "colour")
            return bool(colours & liked) - bool(colours & disliked)

        affordable = (offer for offer in listing.offers if offer.in_stock and offer.price <= shown.price)
        alike = (offer for offer in affordable if besides_colour(offer) == besides_colour(shown))
        return replace(listing, shown=max([shown, *alike], key=appeal)) if liked or disliked else listing

    def _size_for(self, listing: Listing) -> str | None:
        product = listing.product
        return self.size(product.category if words.family_of(product.category) else product.title)

    def budget(self, category: str) -> Decimal | None:
        """The most that they spend on this category, or else on anything."""
        named = f" {' '.join(key(fold(category)))} "
        budgets = sorted(self.facts(Kind.BUDGET), key=lambda fact: -len(fact.subject))
        fitting = (
            fact for fact in budgets if not fact.subject or named.endswith(f" {' '.join(key(fold(fact.subject)))} ")
        )
        return next((Decimal(fact.value) for fact in fitting), None)

    def allergen_in(self, listing: Listing) -> str | None:
        """An allergy of theirs that the product's own words name. Finding none does not make it safe."""
        if not self.allergies:
            return None
        text = f"{_described(listing)} {fold(listing.product.description)}"
        return next((allergy for allergy in self.allergies if words.contains(text, allergy)), None)

    @cached_property
    def _opinions(self) -> list[Known]:
        return [one for one in self.known if one.fact.kind in PULL]

    def lift(self, listing: Listing) -> float:
        """From -1 (keep it from them) to 1 (just their kind); 0 when memory has nothing to say."""
        if not self.known:
            return 0.0
        if self.allergen_in(listing):
            return -1.0
        text = _described(listing) if self._opinions else ""
        pulls = [PULL[o.fact.kind][not o.fact.liked] * o.weight for o in self._opinions if _has(listing, text, o.fact)]
        against, fit = [pull for pull in pulls if pull < 0], self._fit(listing)
        return max(-1.0, min(1.0, sum(against) + min(fit, 0) if against else sum(pulls) + fit))

    def _fit(self, listing: Listing) -> float:
        fit = 0.0
        if size := self._size_for(listing):
            sized = [(offer, keys) for offer in listing.offers if (keys := _keys(offer.options, "size"))]
            comparable = any(name[0].isdigit() == size[0].isdigit() for _, keys in sized for name in keys)
            fit += NOT_IN_SIZE * (comparable and not any(size in keys and offer.in_stock for offer, keys in sized))
        if budget := self.budget(f"{listing.product.category} {listing.product.title}"):
            fit += IN_BUDGET if listing.shown.price <= budget else OVER_BUDGET
        return fit


def _described(listing: Listing) -> str:
    product = listing.product
    return fold(" ; ".join([product.title, product.category, *map(str, product.attributes.values())]))


def _keys(options: Mapping[str, str], kind: OptionKind) -> frozenset[str]:
    return next((keys_of(value, kind) for name, value in options.items() if _kind_of(name) == kind), frozenset())


def _has(listing: Listing, text: str, fact: Fact) -> bool:
    if fact.kind == Kind.BRAND and listing.product.brand:
        return fold(listing.product.brand) == fold(fact.value)
    if fact.kind != Kind.COLOUR:
        return words.contains(text, fact.value)
    colours = [_keys(offer.options, "colour") for offer in listing.offers if offer.in_stock]
    if not any(colours):
        return words.contains(text, fact.said)
    return (any if fact.liked else all)(fact.value in keys for keys in colours)


def load(customer: Customer, just_said: Sequence[Fact] = ()) -> Profile:
    """One indexed query. Call it inside the merchant's scope."""
    if not customer.memory_enabled:
        return Profile()
    stored = sorted(keeping.facts_of(customer), key=lambda row: keeping.standing(row.source, row.at), reverse=True)
    held, now = {fact.key: Known(fact, 1.0, Source.SAID) for fact in just_said}, timezone.now()
    for row in stored:
        known = Known(Fact.read(row.data), weight(row.kind, row.source, row.at, now), Source(row.source))
        held.setdefault(row.key, known)
    return Profile([one for one in held.values() if one.weight >= FADED])


def profile_of(turn: Turn) -> Profile:
    """Read at most once a turn, and with what this turn says. It is empty while they shop for someone else."""
    if "profile" not in vars(turn):
        vars(turn)["profile"] = Profile() if for_other(turn) else load(turn.customer, heard_in(turn).facts)
    return cast(Profile, vars(turn)["profile"])
