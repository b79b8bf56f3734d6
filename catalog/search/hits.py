"""What a search finds."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from enum import StrEnum

from catalog.listings import Listing
from catalog.models import Product


class Fit(StrEnum):
    NAMED = "named"  # its title or category says that it is the thing
    DESCRIBED = "described"  # it matches a description well
    SIMILAR = "similar"  # another kind of the same sort: hiking shoes for running shoes
    ACCESSORY = "accessory"  # it goes with the thing
    UNRELATED = "unrelated"

    @property
    def offerable(self) -> bool:
        return self in (Fit.NAMED, Fit.DESCRIBED)


@dataclass(frozen=True)
class Candidate:
    """A product that passed the filters and has yet to be ranked. Its texts are folded."""

    product_id: int
    title: str
    brand: str
    category: str
    attributes: str
    description: str  # its beginning, not folded
    curation: str
    price: Decimal  # of the cheapest variant that passed
    variant_ids: tuple[int, ...]  # all that passed
    lexical: float  # BM25
    share: float  # of the score that a product with every word of the request would have
    similarity: float | None  # the cosine; None until the product has a vector


# Adds to a candidate's score, on which the best match by words has 1. About 0.1 settles a close call.
Preference = Callable[[Candidate], float]


@dataclass(frozen=True)
class Hit:
    listing: Listing  # shows a variant that passed the filters
    fit: Fit
    why: Mapping[str, float]  # the parts of the score: words, meaning, fit, curation, preference
    matched: tuple[str, ...]  # the words of the request that the product has
    similarity: float | None

    @property
    def product(self) -> Product:
        return self.listing.product

    @property
    def score(self) -> float:
        return sum(self.why.values())

    @property
    def fits(self) -> bool:
        """Whether it may be offered as what was asked for."""
        return self.fit.offerable
