"""Reads products as shoppers see them: with each variant's price and availability at this moment."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal

from django.utils import timezone

from catalog.holds import AVAILABLE_SQL
from catalog.models import Product, Variant
from catalog.prices import current_price
from voiceshop.models import Merchant

_PRODUCTS = "SELECT * FROM catalog_product WHERE id = ANY(%(ids)s) AND merchant_id + 0 = %(merchant)s"
_VARIANTS = f"""SELECT i.*, {AVAILABLE_SQL} AS available FROM catalog_item i
    WHERE i.product_id = ANY(%(ids)s) AND i.active ORDER BY i.position, i.id"""


@dataclass(frozen=True)
class Offer:
    variant: Variant
    price: Decimal
    available: int | None  # net of holds; None when stock is not tracked

    @property
    def sku(self) -> str:
        return self.variant.sku

    @property
    def options(self) -> Mapping[str, str]:
        options: Mapping[str, str] = self.variant.options
        return options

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


def listings(merchant: Merchant, product_ids: Iterable[int]) -> list[Listing]:
    """Those of the products that are on sale, in the order given, each showing its cheapest variant in stock."""
    ids, now = list(product_ids), timezone.now()
    if not ids:
        return []
    found = Product.objects.raw(_PRODUCTS, {"ids": ids, "merchant": merchant.pk})
    products = {product.pk: product for product in found if product.on_sale}
    offers: dict[int, list[Offer]] = {}
    for variant in Variant.objects.raw(_VARIANTS, {"ids": list(products), "now": now}):
        variant.product = products[variant.product_id]
        left = vars(variant)["available"]
        offer = Offer(variant, current_price(variant, now), None if left is None else max(left, 0))
        offers.setdefault(variant.product_id, []).append(offer)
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
