"""How a shopper pays: the merchant's own link or code, or the checkout of the merchant's own store."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import Any
from urllib.parse import quote, urlencode

from catalog.models import Item
from orders import rules
from orders.models import Order, Payment, ShopRules, Status
from orders.models.rules import PLACEHOLDER
from voiceshop.core.errors import Refused
from voiceshop.core.money import as_json, smallest_unit

WALLETS = ("wechat", "alipay")


def payment_link(template: str, order: Order) -> str:
    """A link that names neither the order nor the amount gets both as query parameters."""
    if not PLACEHOLDER.search(template):
        base, mark, fragment = template.partition("#")
        template = f"{base}{'&' if '?' in base else '?'}order={{number}}&amount={{amount}}{mark}{fragment}"
    values = {
        "number": order.number,
        "amount": as_json(order.total),
        "cents": str(int(order.total / smallest_unit(order.currency))),
        "currency": order.currency,
    }
    return PLACEHOLDER.sub(lambda found: quote(values[found[1]], safe=""), template)


def how_to_pay(order: Order, shop: ShopRules | None = None) -> dict[str, Any]:
    """The link or the codes are there only while the order awaits them."""
    way: dict[str, Any] = {"method": str(order.payment), "paid": order.paid_at is not None}
    if order.paid_at or order.status == Status.CANCELLED or order.payment not in (Payment.LINK, Payment.CODE):
        return way
    shop = shop or rules.rules_of(order.merchant)
    if order.payment == Payment.LINK:
        return {**way, "url": payment_link(shop.payment_link, order)} if shop.payment_link else way
    files = {wallet: getattr(shop, f"{wallet}_code").name for wallet in WALLETS}
    folder = f"/pay/{shop.merchant.slug}"
    codes = [{"wallet": wallet, "image": f"{folder}/{PurePath(name).name}"} for wallet, name in files.items() if name]
    return {**way, "codes": codes}


def _store_id(item: Item, shop: ShopRules) -> str | None:
    """Shopify knows only variants. In WooCommerce a product without variations goes by its own ID."""
    simple = item.product and not item.options and shop.payment == Payment.WOOCOMMERCE
    named = item.external_id or (item.product.external_id if item.product and simple else "")
    found = re.fullmatch(r"(?:gid://shopify/ProductVariant/)?([0-9]+)", named)
    return found[1] if found else None


def store_link(shop: ShopRules, goods: Sequence[tuple[Item, int]], coupon: str = "", note: str = "") -> str:
    """Opens the merchant's own store with these goods in its cart."""
    store, ids = shop.store_url.rstrip("/"), [_store_id(item, shop) for item, _ in goods]
    if None in ids:
        item = goods[ids.index(None)][0]
        # Shopify's product export has no variant IDs; the product's own page is the next best way there.
        if len(goods) == 1 and item.product and (page := item.product.url or _page(shop, item.product.handle)):
            return page
        raise Refused("not_in_store", f"{item.sku} has no ID in the merchant's store.", name=item.spoken_name)
    pairs = ",".join(f"{store_id}:{quantity}" for store_id, (_, quantity) in zip(ids, goods, strict=True))
    if shop.payment == Payment.SHOPIFY:
        return _with(f"{store}/cart/{pairs}", discount=coupon, note=note)
    if len(goods) == 1 and not coupon:
        return _with(f"{store}/", **{"add-to-cart": str(ids[0]), "quantity": str(goods[0][1])})
    return _with(f"{store}/checkout-link/", products=pairs, coupon=coupon)


def _page(shop: ShopRules, handle: str) -> str:
    return (
        f"{shop.store_url.rstrip('/')}/products/{quote(handle)}" if handle and shop.payment == Payment.SHOPIFY else ""
    )


def _with(url: str, **parameters: str) -> str:
    query = urlencode({name: value for name, value in parameters.items() if value}, safe=":,", quote_via=quote)
    return f"{url}?{query}" if query else url
