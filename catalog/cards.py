"""A product as JSON, for turn results, the search call and tools."""

from typing import Any

from catalog.listings import Listing, Offer
from compliance.screening import screen_for
from voiceshop.core.money import as_json
from voiceshop.models import Merchant

LOW_STOCK = 10  # above this a shop's stock level is its own business


def _variant(offer: Offer) -> dict[str, Any]:
    return {
        "sku": offer.sku,
        "options": dict(offer.options),
        "price": as_json(offer.price),
        "list_price": as_json(offer.list_price) if offer.price < offer.list_price else None,
        "in_stock": offer.in_stock,
        "few_left": offer.available if offer.available and offer.available <= LOW_STOCK else None,
    }


def card(merchant: Merchant, listing: Listing, reason: str = "") -> dict[str, Any]:
    """Makes no query. `options` lists every choice, and `selected` those of the variant shown."""
    product, screen = listing.product, screen_for(merchant)
    shown = _variant(listing.shown)
    return {
        **shown,
        "product_id": product.pk,
        "title": screen(product.title, claims=False).text,
        "name": screen(product.spoken_name, claims=False).text,
        "currency": merchant.currency,
        "brand": product.brand,
        "category": product.category,
        "image": listing.shown.image_url or next(iter(product.images), ""),
        "url": product.url,
        "selected": shown["options"],
        "options": listing.options,
        "variants": [_variant(offer) for offer in listing.offers],
        "reason": screen(reason).text if reason else "",
    }
