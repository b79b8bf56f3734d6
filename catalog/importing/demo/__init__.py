"""The products and articles of the two demo shops."""

import zlib
from decimal import Decimal
from itertools import product as combinations
from typing import Any

from catalog.articles import index_articles
from catalog.importing.drafts import Drafts, ProductDraft, VariantDraft
from catalog.importing.saving import save
from catalog.models import Article, Synonym
from catalog.models.words import revise_shop
from voiceshop.core.resources import read_yaml
from voiceshop.models import Merchant

PICTURE_COLOURS = ("0f766e", "b45309", "4f46e5", "be185d", "0369a1", "4d7c0f")


def load(shop: Merchant) -> None:
    book = read_yaml(__name__, f"{shop.language}.yaml")
    drafts = Drafts("demo")
    for kind in book["kinds"]:
        for number, line in enumerate(kind["products"], 1):
            draft = _product(book, kind, f"{kind['code']}-{number:02}", line)
            drafts.products[draft.handle] = draft
    save(shop, drafts, "demo")
    articles = read_yaml(__name__, f"articles_{shop.language}.yaml").items()
    Article.objects.bulk_create(
        Article(merchant=shop, title=title, body=body, source=title) for title, body in articles
    )
    Synonym.objects.bulk_create(
        Synonym(merchant=shop, said=said, means=means) for said, means in book["synonyms"].items()
    )
    revise_shop(shop)
    index_articles(shop)


def _product(book: dict[str, Any], kind: dict[str, Any], handle: str, line: list[Any]) -> ProductDraft:
    brand, name, price, description, *values = line
    extra = values.pop() if isinstance(values[-1], dict) else {}
    options = {**kind.get("options", {}), **extra.get("options", {})}
    variants: list[VariantDraft] = []
    for number, choice in enumerate(combinations(*options.values()), 1):
        sku = f"{handle}-{number:02}" if options else handle
        chosen = dict(zip(options, map(str, choice), strict=True))
        step = extra["steps"][[*options.values()][-1].index(choice[-1])] if "steps" in extra else 0
        # The last size of the last colour has run out for every third product that has many sizes.
        gap = len(variants) == 13 and int(handle[-2:]) % 3 == 0
        colour = book["colours"].get(chosen.get(book["colour_option"]))
        fields = {
            "price": Decimal(str(price + step)),
            "sale_price": extra.get("sale"),
            "stock": 0 if gap or extra.get("sold_out") else 20 + zlib.crc32(sku.encode()) % 60,
            "options": chosen,
            "image_url": _picture(kind, colour) if colour else "",
        }
        variants.append(VariantDraft(0, sku, fields))
    fields = {
        "title": f"{brand} {name}",
        "brand": brand,
        "category": kind["category"],
        "description": description,
        "attributes": dict(zip(kind["attributes"], map(str, values), strict=True)),
        "images": [variants[0].fields["image_url"] or _picture(kind, PICTURE_COLOURS[int(handle[-2:]) % 6])],
    }
    return ProductDraft(handle, fields, variants)


def _picture(kind: dict[str, Any], colour: str) -> str:
    return f"/demo/pictures/{kind['picture']}-{colour}.svg"
