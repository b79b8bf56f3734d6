"""Writes a shop's catalog in our own format, so that it can be edited in a spreadsheet and imported again."""

import json
from collections.abc import Iterator
from datetime import datetime

from django.db.models import Count, F, Func, QuerySet, TextField

from catalog.importing.markup import escaped
from catalog.models import Product, Variant
from voiceshop.accounts.scope import merchant_scope
from voiceshop.models import Merchant

MAX_ATTRIBUTE_COLUMNS = 200  # rarer attributes share one column
HEADERS = (
    *("parent", "sku", "title", "price", "sale_price", "sale_starts", "sale_ends", "stock", "active", "published"),
    *("category", "brand", "description", "image_url", "variant_image", "barcode", "url"),
    *("external_id", "variant_external_id", "more_attributes"),
)


def _names(rows: QuerySet[Product] | QuerySet[Variant], field: str) -> list[str]:
    """The keys in a JSON field, the most used first."""
    keys = rows.annotate(key=Func(F(field), function="jsonb_object_keys", output_field=TextField()))
    return [name for name, _ in keys.values_list("key").annotate(uses=Count("pk")).order_by("-uses", "key")]


def catalog_rows(merchant: Merchant) -> Iterator[list[object]]:
    """The header, then a row for each variant."""
    with merchant_scope(merchant):
        products, variants = Product.objects.all(), Variant.objects.all()
    options, attributes = _names(variants, "options"), _names(products, "attributes")[:MAX_ATTRIBUTE_COLUMNS]
    yield [*HEADERS, *(f"option:{name}" for name in options), *(f"attribute:{name}" for name in attributes)]

    def moment(at: datetime | None) -> str:
        return at.astimezone(merchant.zone).isoformat(" ") if at else ""

    for variant in variants.select_related("product").order_by("product_id", "position", "pk").iterator(2000):
        product = variant.product
        details = {name: str(text) for name, text in product.attributes.items()}
        columns = [escaped(details.pop(name, "")) for name in attributes]
        yield [
            *(product.handle or f"product-{product.pk}", variant.sku, escaped(product.title)),
            *(variant.price, variant.sale_price, moment(variant.sale_starts), moment(variant.sale_ends), variant.stock),
            *("yes" if flag else "no" for flag in (variant.active, product.published)),
            *(escaped(text) for text in (product.category, product.brand, product.description)),
            *("\n".join(product.images), variant.image_url, variant.barcode, product.url),
            *(product.external_id, variant.external_id, json.dumps(details, ensure_ascii=False) if details else ""),
            *(variant.options.get(name, "") for name in options),
            *columns,
        ]
