"""The form on which a merchant says what each column of a file holds."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from catalog.importing.formats import ProductFile
from catalog.importing.formats.layouts import ATTRIBUTE, OPTION, aliases

SAMPLES = 3
OFFERED_OPTIONS = 3  # numbered option columns beyond these are offered only when the file uses them
FORMATS = {"table": _("Table"), "google": _("Google feed"), "shopify": "Shopify", "woocommerce": "WooCommerce"}
LABELS: dict[str, StrOrPromise] = {
    "": _("Do not import"),
    OPTION: _("An option, such as size"),
    ATTRIBUTE: _("An attribute, such as material"),
    "title": _("Title"),
    "price": _("Price"),
    "list_price": _("Price before the sale"),
    "sale_price": _("Sale price"),
    "sale_starts": _("Sale starts"),
    "sale_ends": _("Sale ends"),
    "sale_period": _("Sale period"),
    "sku": _("SKU"),
    "parent": _("Product that it belongs to"),
    "kind": _("Kind of row"),
    "stock": _("Stock"),
    "availability": _("Availability"),
    "tracker": _("Stock is tracked"),
    "backorders": _("Sold when out of stock"),
    "category": _("Category"),
    "category_2": _("Category, second level"),
    "category_3": _("Category, third level"),
    "other_category": _("Category, if there is no other"),
    "brand": _("Brand"),
    "summary": _("Short description"),
    "description": _("Description"),
    "image_url": _("Pictures"),
    "more_images": _("More pictures"),
    "variant_image": _("Variant's picture"),
    "barcode": _("Barcode"),
    "published": _("Published"),
    "status": _("Status"),
    "active": _("For sale"),
    "url": _("Page in your store"),
    "currency": _("Currency"),
    "external_id": _("Product's ID in your store"),
    "variant_external_id": _("Variant's ID in your store"),
    "more_attributes": _("More attributes, as JSON"),
}
_NUMBERED = re.compile(r"option_(\d+)_(name|value)")


def choices(file: ProductFile) -> Iterator[tuple[str, StrOrPromise]]:
    for target in ("", *aliases(file.layout.format), OPTION, ATTRIBUTE):
        if not (numbered := _NUMBERED.fullmatch(target)):
            yield target, LABELS.get(target, target)
        elif int(numbered[1]) <= OFFERED_OPTIONS or target in file.layout.targets:
            label = _("Name of option %s") if numbered[2] == "name" else _("Value of option %s")
            yield target, label % numbered[1]


def columns(file: ProductFile) -> list[dict[str, Any]]:
    """Each column with its target and its first few different values."""
    rows = [row.cells for row in islice(file.table, 50)]
    return [
        {
            "header": header,
            "target": target,
            "samples": list(dict.fromkeys(cells[i] for cells in rows if cells[i]))[:SAMPLES],
        }
        for i, (header, target) in enumerate(zip(file.table.headers, file.layout.targets, strict=True))
    ]
