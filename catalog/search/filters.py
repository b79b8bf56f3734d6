"""Hard conditions on products and variants, and their SQL."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from django.utils import timezone

from catalog.holds import AVAILABLE_SQL
from catalog.models.products import category_path
from catalog.prices import CURRENT_PRICE_SQL
from voiceshop.core.text import fold


@dataclass(frozen=True)
class Filters:
    """A product passes if one of its variants meets every condition. Within a list of choices, any will do."""

    price_min: Decimal | None = None
    price_max: Decimal | None = None
    in_stock: bool = True  # net of holds
    categories: Sequence[str] = ()  # a level, or several in a row: Shoes, Sport > Shoes
    brands: Sequence[str] = ()  # a product with no brand passes if its title has the name
    options: Mapping[str, Sequence[str]] = field(default_factory=dict)  # an option or attribute, and accepted values
    words: Sequence[str] = ()  # each must be in the title, brand, category, attributes or the variant's options
    without: Sequence[str] = ()  # none may be there
    without_products: Sequence[int] = ()


def _phrase(text: str) -> str:
    """A PostgreSQL pattern for the words, whole, so that red is not found in covered."""
    folded = " ".join(fold(text).split())
    before = "(?<![a-z])" if re.match("[a-z]", folded) else r"(?<![0-9.])" if folded[:1].isdigit() else ""
    after = "(e?s)?(?![a-z])" if re.search("[a-z]$", folded) else r"(?![0-9]|\.[0-9])" if folded[-1:].isdigit() else ""
    return before + re.escape(folded) + after


class Conditions:
    """SQL on a product `p` with its index entry `e`, and on a variant `i`."""

    def __init__(self, merchant_id: int, filters: Filters) -> None:
        self.values: dict[str, Any] = {"merchant": merchant_id, "now": timezone.now()}
        self.product = " AND ".join(self._on_product(filters))
        self.variant = " AND ".join(self._on_variant(filters))

    def _value(self, value: object) -> str:
        name = f"value{len(self.values)}"
        self.values[name] = value
        return f"%({name})s"

    def _on_product(self, filters: Filters) -> list[str]:
        found = ["p.merchant_id = %(merchant)s", "p.published", "p.curation <> 'hide'"]
        if filters.categories:
            paths = (" ?> ?".join(map(re.escape, category_path(fold(path)))) for path in filters.categories)
            pattern = "(^|> ?)(" + "|".join(paths) + ")( ?>|$)"
            found.append(f"split_part(e.words, E'\\n', 3) ~ {self._value(pattern)}")
        if filters.brands:
            names = self._value([" ".join(fold(brand).split()) for brand in filters.brands])
            in_title = f"split_part(e.words, E'\\n', 1) ~ {self._value('|'.join(map(_phrase, filters.brands)))}"
            found.append(
                f"CASE WHEN p.brand = '' THEN {in_title} ELSE split_part(e.words, E'\\n', 2) = ANY({names}) END"
            )
        if filters.without_products:
            found.append(f"p.id <> ALL({self._value(list(filters.without_products))}::bigint[])")
        return found

    def _on_variant(self, filters: Filters) -> list[str]:
        found = ["i.product_id = p.id", "i.active"]
        if filters.price_min is not None:
            found.append(f"{CURRENT_PRICE_SQL} >= {self._value(filters.price_min)}")
        if filters.price_max is not None:
            found.append(f"{CURRENT_PRICE_SQL} <= {self._value(filters.price_max)}")
        if filters.in_stock:
            found.append(f"(i.stock IS NULL OR i.stock > 0 AND {AVAILABLE_SQL} > 0)")
        for option, accepted in filters.options.items():
            name, values = self._value(option), self._value(list(accepted))
            value = f"lower(COALESCE(i.options ->> {name}, p.attributes ->> {name}))"
            found.append(f"{value} IN (SELECT lower(unnest({values}::text[])))")
        found += [self._has(word) for word in filters.words if fold(word).strip()]
        return found + [f"NOT {self._has(word)}" for word in filters.without if fold(word).strip()]

    def _has(self, word: str) -> str:
        pattern = self._value(_phrase(word))
        in_options = f"EXISTS (SELECT FROM jsonb_each_text(i.options) o WHERE lower(o.value) ~ {pattern})"
        return f"(e.words ~ {pattern} OR {in_options})"
