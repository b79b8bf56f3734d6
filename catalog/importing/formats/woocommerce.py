"""Reads WooCommerce's product export, where variations name their parent by SKU or ID."""

import re
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from catalog.importing.drafts import ProductDraft, VariantDraft
from catalog.importing.formats.fields import LENGTHS, FieldReader, Values, handle, tidy_category
from catalog.importing.formats.layouts import MAX_NUMBERED
from catalog.importing.markup import plain_text
from voiceshop.core.tables import CellError, Problem, Row

_COMMA = re.compile(r"(?<!\\),")
_SHORTCODE = re.compile(r"\[/?[a-z]+_[a-z_]+(?: [^\[\]]*)?]")


@dataclass(frozen=True)
class _Parent:
    product: ProductDraft
    row: int
    stock: int | None


def read(reader: FieldReader) -> None:
    parents: dict[str, _Parent] = {}
    # Variations may stand above their parent, so they get a pass of their own.
    for variations in (False, True):
        for row in reader.table:
            kinds = {kind.strip() for kind in row.cells[reader.table.columns["kind"]].lower().split(",")}
            if bool(kinds & {"variation", "subscription_variation"}) != variations:
                continue
            try:
                if variations:
                    _variation(reader, row, parents)
                else:
                    _product(reader, row, kinds, parents)
            except CellError as error:
                reader.reject(row, error)
    for parent in {parent.row: parent for parent in parents.values()}.values():
        chosen = {name for variant in parent.product.variants for name in variant.fields["options"]}
        parent.product.fields["attributes"].update(dict.fromkeys(chosen, ""))
        if not parent.product.variants:
            reason = _("The file has no usable variation of this product.")
            reader.drafts.report(Problem(parent.row, reader.table.header("kind"), reason))


def _listed(text: str) -> list[str]:
    return [part.strip().replace("\\,", ",") for part in _COMMA.split(text) if part.strip()]


def _attributes(reader: FieldReader, row: Row) -> dict[str, str]:
    numbers = (n for n in range(1, MAX_NUMBERED + 1) if f"option_{n}_name" in reader.has)
    pairs = ((row[f"option_{n}_name"], row[f"option_{n}_value"]) for n in numbers)
    return {name[:100]: plain_text(value.replace("\\,", ","))[:1000] for name, value in pairs if name and value}


def _copy(text: str) -> str:
    return plain_text(_SHORTCODE.sub("", text.replace("\\n", "\n"))).strip()


def _product(reader: FieldReader, row: Row, kinds: set[str], parents: dict[str, _Parent]) -> None:
    if "grouped" in kinds:
        raise row.error("kind", _("A grouped product has no price of its own. Its parts are imported one by one."))
    fields = reader.product(row)
    if not fields.get("title"):
        raise row.error("title", _("The title is missing."))
    if reader.has & {"summary", "description"}:
        texts = dict.fromkeys(filter(None, (_copy(row["summary"]), _copy(row["description"]))))
        fields["description"] = "\n".join(texts)[: LENGTHS["description"]]
    if "category" in reader.has:
        paths = [tidy_category(path) for path in _listed(row["category"])]
        fields["category"] = max(paths, key=lambda path: (bool(path), path.count(">")), default="")
    fields["attributes"] = {**fields.get("attributes", {}), **_attributes(reader, row)}
    sku, own_id = reader.sku(row), fields.get("external_id") and f"id:{fields['external_id']}"
    key = handle(own_id or sku or fields["title"])
    while key in reader.drafts.products:
        key = handle(f"{key}~{row.number}")
    product = ProductDraft(key, fields, whole=True)
    if kinds & {"variable", "variable-subscription"}:
        parent = _Parent(product, row.number, reader.stock(row))
        parents.update({name: parent for name in (sku, own_id) if name})
    else:
        values = _variant(reader, row, {})
        if "external" in kinds:
            reader.note(row, "kind", _("It is sold on another site, so it is kept off sale here."))
            values["active"] = False
        product.variants.append(VariantDraft(row.number, sku, values))
    reader.drafts.products[key] = product


def _variant(reader: FieldReader, row: Row, options: dict[str, str]) -> Values:
    values = {**reader.variant(row), "options": options}
    if "external_id" in reader.has:
        values["external_id"] = reader.code(row, "external_id")
    if row["backorders"].lower() in ("1", "notify") and row["availability"] != "0":
        values["stock"] = None
    return values


def _variation(reader: FieldReader, row: Row, parents: dict[str, _Parent]) -> None:
    parent = parents.get(row["parent"]) or parents.get(f"id:{row['parent']}")
    if parent is None:
        raise row.error("parent", _("The file has no variable product with this SKU or ID."))
    was_whole, parent.product.whole = parent.product.whole, False  # a row that fails must not retire its variant
    if row["stock"].lower() == "parent":
        reader.note(row, "stock", _("Stock shared between variations is counted for each of them."))
        cells = list(row.cells)
        cells[reader.table.columns["stock"]] = "" if parent.stock is None else str(parent.stock)
        row = replace(row, cells=cells)
    values = _variant(reader, row, _attributes(reader, row))
    values["active"] = values.get("active", True) and reader.flag(row, "published")
    if "image_url" in reader.has:
        values["image_url"] = next(iter(reader.addresses(row, "image_url")), "")
    parent.product.variants.append(VariantDraft(row.number, reader.sku(row), values))
    parent.product.whole = was_whole
