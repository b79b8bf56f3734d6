"""Reads tables with a row for each variant: our own format, back-office files and Google feeds."""

import json
from collections import Counter

from django.utils.translation import gettext as _

from catalog.importing.drafts import ProductDraft, VariantDraft, digest
from catalog.importing.formats.fields import FieldReader, handle, merge
from catalog.importing.formats.layouts import is_explicit
from voiceshop.core.tables import CellError, Problem, Row, header_key, tidy


def read(reader: FieldReader) -> None:
    table, products = reader.table, reader.drafts.products
    loose: list[ProductDraft] = []
    # In our own format only `parent` groups rows. Elsewhere a style code or a shared title does, if options differ.
    declared = "parent" in reader.has and header_key(table.header("parent")).endswith(("parent", "groupid"))
    by_title = not declared and not any(is_explicit(table.headers[i]) for i in reader.option_columns.values())
    heads = set(table.values("parent")) if declared else set()
    for row in table:
        try:
            fields, sku = reader.product(row), reader.sku(row)
            if row["more_attributes"]:
                merge(fields.setdefault("attributes", {}), _more_attributes(row))
            parent = row["parent"] or (sku if sku in heads else "")
            is_head = declared and parent == sku and sku in heads and not row["price"]
            values = {} if is_head else reader.variant(row)
            if not declared:
                title = fields.get("title", "")
                parent = (parent or (digest(title) if by_title and title else "")) if values.get("options") else ""
            if "title" in reader.has and not fields["title"] and not parent:
                raise row.error("title", _("The title is missing."))
        except CellError as error:
            reader.reject(row, error)
            continue
        if parent:
            product = products.setdefault(handle(parent), ProductDraft(handle(parent), {}))
            if not declared and "published" in fields:  # a back office's status is that of the row
                values["active"] = values.get("active", True) and fields["published"]
                product.fields["published"] = product.fields.get("published") or fields["published"]
            merge(product.fields, fields)
        else:
            loose.append(product := ProductDraft("", fields, named=False))
        if not is_head:
            if reader.drafts.source == "google" and parent:
                values["image_url"] = next(iter(fields.get("images", ())), "")
            product.variants.append(VariantDraft(row.number, sku or values.get("barcode", ""), values))
    for product in list(products.values()):
        if "title" in reader.has and not product.fields["title"]:
            del products[product.handle]
            for variant in product.variants:
                reader.drafts.report(Problem(variant.row, table.header("title"), _("The title is missing.")))
                reader.drafts.unread_skus.add(variant.sku)
    _name(loose, products)


def _name(loose: list[ProductDraft], products: dict[str, ProductDraft]) -> None:
    """Gives each lone row a handle that does not depend on where it stands in the file."""
    uses = Counter(product.variants[0].sku for product in loose)
    seen: Counter[str] = Counter()
    for product in loose:
        variant = product.variants[0]
        name = variant.sku
        if not name or uses[name] > 1 or name in products:
            options = sorted(variant.fields.get("options", {}).items())
            name = f"{name}~{digest(product.fields.get('title'), product.fields.get('brand') or '', options)}"
        seen[name] += 1
        product.handle = name if seen[name] == 1 else f"{name}~{seen[name]}"
        products[product.handle] = product


def _more_attributes(row: Row) -> dict[str, str]:
    try:
        return {tidy(name)[:100]: tidy(text)[:1000] for name, text in json.loads(row["more_attributes"]).items()}
    except (ValueError, AttributeError, RecursionError):
        raise row.error("more_attributes", _("This is not a JSON object of texts.")) from None
