"""Reads Shopify's product export: a product's first row has its words, and later rows add variants or pictures."""

from django.utils.translation import gettext as _

from catalog.importing.drafts import ProductDraft, VariantDraft
from catalog.importing.formats.fields import FieldReader, Values, handle, merge
from voiceshop.core.tables import CellError, Row

_NUMBERS = (1, 2, 3)


def read(reader: FieldReader) -> None:
    products = reader.drafts.products
    reader.drafts.skus_identify = False
    names: dict[str, dict[int, str]] = {}
    for row in reader.table:
        product = None
        try:
            key = handle(row["parent"] or "-".join(row["title"].lower().split()))
            if not key:
                raise row.error("parent", _("The row has neither a handle nor a title."))
            product = products.setdefault(key, ProductDraft(key, {}, whole="option_1_value" in reader.has))
            merge(product.fields, reader.product(row))
            known = names.setdefault(key, {})
            known.update({n: row[f"option_{n}_name"][:100] for n in _NUMBERS if row[f"option_{n}_name"]})
            if row["price"] or row["sku"] or row["option_1_value"]:
                product.variants.append(VariantDraft(row.number, reader.sku(row), _variant(reader, row, known)))
        except CellError as error:
            reader.reject(row, error)
            if product:
                product.whole = False
    for product in products.values():
        if not product.fields.get("title"):
            product.fields.pop("title", None)
        if len(product.variants) == 1:  # Shopify's stand-in for a product with no choices
            product.variants[0].fields.get("options", {}).pop("Title", None)


def _variant(reader: FieldReader, row: Row, names: dict[int, str]) -> Values:
    values = reader.variant(row)
    if "option_1_value" in reader.has:
        chosen = {names.get(n, str(n)): row[f"option_{n}_value"][:200] for n in _NUMBERS}
        values["options"] = {
            name.capitalize() if name.isupper() else name: value
            for name, value in chosen.items()
            if value and value.lower() != "default title"
        }
    untracked = "tracker" in reader.has and not row["tracker"]
    if untracked or row["backorders"].lower() in ("continue", "true"):
        values["stock"] = None
    return values
