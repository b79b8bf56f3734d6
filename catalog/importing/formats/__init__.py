"""Reads a product file in any of the known formats into drafts."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from catalog.importing.drafts import Drafts
from catalog.importing.formats import flat, google, shopify, woocommerce
from catalog.importing.formats.fields import FieldReader
from catalog.importing.formats.layouts import ATTRIBUTE, OPTION, Layout, aliases, any_format, guess_layout
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.models import Merchant

_READERS = {"table": flat.read, "google": google.read, "shopify": shopify.read, "woocommerce": woocommerce.read}


@dataclass(frozen=True)
class ProductFile:
    table: tables.Table
    layout: Layout

    @property
    def has_header(self) -> bool:
        return bool(self.table.header_row) or self.layout.format == "google"

    def remapped(self, targets: Sequence[str]) -> "ProductFile":
        width, known = len(self.table.headers), aliases(self.layout.format)
        fields = [target for target in targets if target not in ("", OPTION, ATTRIBUTE)]
        if len(targets) > width:
            raise Invalid("bad_columns", _("The file has only %d columns.") % width)
        for field in fields:
            if field not in known:
                message = _("There is no field “%(field)s”. Choose from: %(known)s.")
                raise Invalid("bad_columns", message % {"field": field, "known": ", ".join(known)[:400]})
            if fields.count(field) > 1:
                raise Invalid("bad_columns", _("Only one column can be “%s”.") % field)
        return replace(self, layout=Layout(self.layout.format, [*targets, *[""] * (width - len(targets))]))


def open_file(source: tables.Source) -> ProductFile:
    data = tables.read_bytes(source)
    table = google.read_xml(data) if google.is_xml(data) else tables.read_table(data, any_format())
    return ProductFile(table, guess_layout(table.headers))


def _check_columns(file: ProductFile, table: tables.Table) -> None:
    has = table.columns.keys()
    if not has and not file.has_header:
        raise Invalid("needs_mapping", _("The file has no header row. Map its columns to say what each one holds."))
    if "title" not in has and "sku" in has and has & {"price", "sale_price", "stock", "availability"}:
        return  # it updates products that the shop already has
    headers = ", ".join(filter(None, table.headers))[:300]
    if "title" not in has:
        raise Invalid("needs_mapping", _("No column is recognised as the title. Map the columns: %s.") % headers)
    if "price" not in has:
        raise Invalid("needs_mapping", _("The file has no prices: no column is the selling price among %s.") % headers)
    if file.layout.format == "woocommerce":
        table.require("kind")
    if next(iter(table), None) is None:
        raise Invalid("no_products", _("The file has a header but no products."))
    if not any(text.strip("0.,") for text in table.values("price")):
        message = _("The file has no prices: the column “%s” is empty or 0 in every row.")
        raise Invalid("no_prices", message % table.header("price"))


def read_drafts(merchant: Merchant, file: ProductFile) -> Drafts:
    table, format = file.table.mapped(file.layout.columns), file.layout.format
    _check_columns(file, table)
    drafts = Drafts(format, from_store=format != "table")
    for name in table.other_sheets:
        message = _("Only one sheet is read. Save the sheet “%s” as a file of its own to import it.") % name
        drafts.report(tables.Problem(0, "", message, skipped=False))
    _READERS[format](FieldReader(merchant, table, file.layout, drafts))
    return drafts
