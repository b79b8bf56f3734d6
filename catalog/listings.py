"""Reads products as shoppers see them: with each variant's price and availability at this moment."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.db import DEFAULT_DB_ALIAS
from django.utils import timezone

from catalog import sql
from catalog.holds import AVAILABLE_SQL
from catalog.models import Product, Variant
from catalog.prices import CURRENT_PRICE_SQL
from voiceshop.models import Merchant

_PRODUCT_FIELDS = [column.attname for column in Product._meta.fields]
_VARIANT_FIELDS = [column.attname for column in Variant._meta.fields]
# The merchant is checked after the look-up by id, where the planner cannot prefer to scan all of a shop.
_PRODUCTS = f"""SELECT {", ".join(_PRODUCT_FIELDS)} FROM catalog_product
    WHERE id = ANY(%(ids)s::bigint[]) AND merchant_id + 0 = %(merchant)s"""
_VARIANTS = f"""SELECT {CURRENT_PRICE_SQL}, {AVAILABLE_SQL}, {", ".join(_VARIANT_FIELDS)} FROM catalog_item i
    WHERE i.product_id = ANY(%(ids)s::bigint[]) AND i.active ORDER BY i.position, i.id"""


@dataclass(frozen=True)
class Offer:
    """A variant at this moment. A search reads hundreds, so the model instance is made only when asked for."""

    product: Product
    price: Decimal
    available: int | None  # net of holds; None when stock is not tracked
    options: Mapping[str, str]
    row: Mapping[str, Any] = field(repr=False)

    @cached_property
    def variant(self) -> Variant:
        values = {**self.row, "options": self.options}
        variant = Variant.from_db(DEFAULT_DB_ALIAS, _VARIANT_FIELDS, [values[name] for name in _VARIANT_FIELDS])
        variant.product = self.product
        return variant

    @property
    def item_id(self) -> int:
        return int(self.row["id"])

    @property
    def sku(self) -> str:
        return str(self.row["sku"])

    @property
    def barcode(self) -> str:
        return str(self.row["barcode"])

    @property
    def image_url(self) -> str:
        return str(self.row["image_url"])

    @property
    def list_price(self) -> Decimal:
        return Decimal(self.row["price"])

    @property
    def in_stock(self) -> bool:
        return self.available != 0


@dataclass(frozen=True)
class Listing:
    product: Product
    offers: tuple[Offer, ...]
    shown: Offer  # the variant on the card

    @property
    def in_stock(self) -> bool:
        return any(offer.in_stock for offer in self.offers)

    @property
    def options(self) -> dict[str, list[str]]:
        """Each option's values, in the merchant's order."""
        values: dict[str, dict[str, None]] = {}
        for offer in self.offers:
            for name, value in offer.options.items():
                values.setdefault(name, {})[value] = None
        return {name: list(found) for name, found in values.items()}

    def showing(self, sku: str) -> "Listing":
        return replace(self, shown=next((offer for offer in self.offers if offer.sku == sku), self.shown))


def _product(row: Sequence[Any]) -> Product:
    product = Product.from_db(DEFAULT_DB_ALIAS, _PRODUCT_FIELDS, row)
    for name in ("images", "attributes", "flags"):
        setattr(product, name, sql.parsed(getattr(product, name)))
    return product


def listings(merchant: Merchant, product_ids: Iterable[int]) -> list[Listing]:
    """Those of the products that are on sale, in the order given, each showing its cheapest variant in stock."""
    ids, now = list(product_ids), timezone.now()
    if not ids:
        return []
    read = map(_product, sql.rows(_PRODUCTS, {"ids": sql.integers(ids), "merchant": merchant.pk}))
    products = {product.pk: product for product in read if product.on_sale}
    offers: dict[int, list[Offer]] = {}
    for price, left, *values in sql.rows(_VARIANTS, {"ids": sql.integers(products), "now": now}):
        row = dict(zip(_VARIANT_FIELDS, values, strict=True))
        product, available = products[row["product_id"]], None if left is None else max(left, 0)
        offers.setdefault(product.pk, []).append(Offer(product, price, available, sql.parsed(row["options"]), row))
    return [
        Listing(products[pk], tuple(offers[pk]), min(offers[pk], key=lambda offer: (not offer.in_stock, offer.price)))
        for pk in ids
        if pk in offers
    ]


def listings_by_sku(merchant: Merchant, skus: Iterable[str]) -> list[Listing]:
    """A listing for each SKU that is on sale, showing that variant."""
    wanted = list(skus)
    owners = dict(Variant.objects.filter(sku__in=wanted, active=True).values_list("sku", "product_id"))
    found = {listing.product.pk: listing for listing in listings(merchant, set(owners.values()))}
    return [found[owners[sku]].showing(sku) for sku in wanted if owners.get(sku) in found]
