"""What a file or an API call says about products, before it meets the catalog."""

import hashlib
from dataclasses import dataclass, field
from typing import Any

from voiceshop.core.tables import Problem

MAX_PROBLEMS = 10_000


@dataclass(slots=True)
class VariantDraft:
    """`fields` has the model's field names, and only those that the source speaks of: the others are left alone."""

    row: int
    sku: str  # as given: it may be blank or repeated
    fields: dict[str, Any]


@dataclass(slots=True)
class ProductDraft:
    handle: str
    fields: dict[str, Any]
    variants: list[VariantDraft] = field(default_factory=list)
    named: bool = True  # False when the source has no name for the group, and the handle is made from its one row
    whole: bool = False  # the source lists all of its variants, so any other is no longer for sale


@dataclass
class Drafts:
    source: str
    products: dict[str, ProductDraft] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)
    skus_identify: bool = True  # False where the source lets unrelated products share a SKU
    from_store: bool = False  # the merchant's store or feed, which becomes the source of the products that it lists
    skipped: int = 0
    unread_skus: set[str] = field(default_factory=set)  # of rows that were left out

    def report(self, problem: Problem) -> None:
        self.skipped += problem.skipped
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(problem)


def digest(*parts: object) -> str:
    """A short name that is the same on every import."""
    return hashlib.blake2s(repr(parts).encode(), digest_size=6).hexdigest()
