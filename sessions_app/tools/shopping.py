"""Tools that search the catalog and read one product."""

from decimal import Decimal

from pydantic import Field

from catalog.cards import card
from catalog.listings import listings_by_sku
from catalog.search import Filters, search
from compliance.screening import screen_for
from orders.quoting import Caller
from sessions_app.tools.registry import Arguments, Result, tool
from sessions_app.understanding import facts
from voiceshop.core.errors import NotFound
from voiceshop.core.money import MAX_AMOUNT


class Search(Arguments):
    query: str = Field(min_length=1, description="What is wanted, in the shopper's words, without the budget")
    min_price: Decimal | None = Field(None, ge=0, le=MAX_AMOUNT)
    max_price: Decimal | None = Field(None, ge=0, le=MAX_AMOUNT)
    brands: list[str] = Field([], max_length=10)
    without: list[str] = Field([], max_length=10, description="Words, colours or brands to rule out")
    limit: int = Field(5, ge=1, le=20)


class Sku(Arguments):
    sku: str


@tool()
def search_products(caller: Caller, arguments: Search) -> Result:
    """Finds products that are in stock, best first. It leaves out accessories and unrelated goods."""
    merchant = caller.customer.merchant
    filters = Filters(arguments.min_price, arguments.max_price, brands=arguments.brands, without=arguments.without)
    hits = search(merchant, arguments.query, filters, only_fitting=True)[: arguments.limit]
    reasons = (next(iter(facts.praise(hit.product, merchant.speaks)), "") for hit in hits)
    return {"products": [card(merchant, hit.listing, reason) for hit, reason in zip(hits, reasons, strict=True)]}


@tool()
def get_product(caller: Caller, arguments: Sku) -> Result:
    """Gives a product's description and attributes, and the SKU, price and availability of each variant."""
    merchant = caller.customer.merchant
    for listing in listings_by_sku(merchant, [arguments.sku]):
        screen, product = screen_for(merchant), listing.product
        attributes = {name: screen(value).text for name, value in facts.attributes(product).items()}
        description = screen(product.description[: facts.MAX_DESCRIPTION]).text
        return {"product": {**card(merchant, listing), "description": description, "attributes": attributes}}
    raise NotFound("no_product", f"There is no product with the SKU {arguments.sku!r}.")
