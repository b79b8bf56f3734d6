"""Reads the cells that all formats share into the fields of a product and a variant."""

import re
from datetime import datetime, timedelta
from decimal import Decimal
from functools import cached_property
from typing import Any

from django.utils.translation import gettext as _

from catalog.importing.drafts import Drafts, digest
from catalog.importing.formats.layouts import ATTRIBUTE, OPTION, Layout, words
from catalog.importing.markup import plain_text
from catalog.models.products import CATEGORY_SEPARATOR, category_path
from voiceshop.core import tables
from voiceshop.core.money import rounded
from voiceshop.core.tables import CellError, Problem, Row, Table
from voiceshop.core.text import fold
from voiceshop.models import Merchant

Values = dict[str, Any]

LENGTHS = {"title": 500, "brand": 100, "description": 20_000, "category": 300}
MAX_IMAGES = 20
MAX_ADDRESS = 1000
_NEXT_ADDRESS = re.compile(r"[\s|;,，]+(?=https?://|//)|\n")
_ADDRESS = re.compile(r"https?://[^\s/]\S*|/demo/\S+", re.IGNORECASE)
_THREE_DIGITS = re.compile(r"[.,．]\d{3}(?!\d)")
_MANGLED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


class FieldReader:
    """A wrong price, stock or code raises `CellError`, and loses its row. Lesser faults are only noted."""

    def __init__(self, merchant: Merchant, table: Table, layout: Layout, drafts: Drafts) -> None:
        self.merchant, self.table, self.drafts = merchant, table, drafts
        self.has = table.columns.keys()
        self.option_columns = layout.named(OPTION, table.headers)
        self.attribute_columns = layout.named(ATTRIBUTE, table.headers)

    def note(self, row: Row, field: str, message: str) -> None:
        self.drafts.report(Problem(row.number, self.table.header(field), message, row[field][:200], skipped=False))

    def reject(self, row: Row, error: CellError) -> None:
        self.drafts.report(error.problem)
        self.drafts.unread_skus.add(row.cells[self.table.columns["sku"]] if "sku" in self.has else "")

    def product(self, row: Row) -> Values:
        values: Values = {name: self._text(row, name) for name in ("title", "brand", "description") if name in self.has}
        if self.has & {"category", "other_category"}:
            values["category"] = tidy_category(" > ".join(row[f"category{n}"] for n in ("", "_2", "_3")))
            if not values["category"] and not row["other_category"].isdigit():
                values["category"] = tidy_category(row["other_category"])
        if "image_url" in self.has:
            values["images"] = self.addresses(row, "image_url") + self.addresses(row, "more_images")
        if "url" in self.has:
            values["url"] = next(iter(self.addresses(row, "url")), "")
        if "external_id" in self.has:
            values["external_id"] = self.code(row, "external_id")
        if row["published"] or row["status"]:
            values["published"] = self.flag(row, "published") and self.flag(row, "status")
        if self.attribute_columns:
            values["attributes"] = {name: plain_text(row.cells[i])[:1000] for name, i in self.attribute_columns.items()}
        return values

    def variant(self, row: Row) -> Values:
        values = self._prices(row)
        if self.has & {"stock", "availability"}:
            values["stock"] = self.stock(row)
        if "barcode" in self.has:
            values["barcode"] = "" if self._mangled(row, "barcode") else self.code(row, "barcode", 64)
        if "variant_image" in self.has:
            values["image_url"] = next(iter(self.addresses(row, "variant_image")), "")
        if "variant_external_id" in self.has:
            values["external_id"] = self.code(row, "variant_external_id")
        if self.option_columns:
            values["options"] = {name: row.cells[i][:200] for name, i in self.option_columns.items() if row.cells[i]}
        if row["active"]:
            values["active"] = self.flag(row, "active")
        elif values.get("price") == 0:
            self.note(row, "price", _("The price is 0, so it is kept off sale."))
            values["active"] = False
        elif "price" in values and self.drafts.from_store:
            values["active"] = True
        return values

    def sku(self, row: Row) -> str:
        return "" if self._mangled(row, "sku") else self.code(row, "sku")

    def code(self, row: Row, field: str, limit: int = 100) -> str:
        text = row[field]
        if len(text) > limit:
            raise row.error(field, _("It is longer than %d characters.") % limit)
        return str(text[:-2] if text.endswith(".0") and len(text) > 7 and text[:-2].isdigit() else text)

    def flag(self, row: Row, field: str) -> bool:
        try:
            return row.read(field, tables.parse_flag) is not False
        except CellError as error:
            self.note(row, field, f"{error.problem.message} " + _("It is kept off sale."))
            return False

    def addresses(self, row: Row, field: str) -> list[str]:
        if not row[field]:
            return []
        parts = [part.strip(" |;,").replace(" ", "%20") for part in _NEXT_ADDRESS.split(row[field])]
        parts = [f"https:{part}" if part.startswith("//") else part for part in parts if part]
        good = [part for part in parts if is_address(part)]
        if len(good) < len(parts):
            self.note(row, field, _("This is not a web address, so it is left out."))
        return good[:MAX_IMAGES]

    def stock(self, row: Row) -> int | None:
        if row["availability"] and not self._available(row, "availability"):
            return 0
        text = row["stock"]
        if not text or (not text.isdigit() and fold(text) in words("in_stock")):
            return None
        if not text.isdigit() and fold(text) in words("out_of_stock"):
            return 0
        count = self._number(row, "stock")
        if count < 0 or count != int(count):
            self.note(row, "stock", _("It is counted as %d.") % max(int(count), 0))
        return min(max(int(count), 0), 2**31 - 1)

    def _available(self, row: Row, field: str) -> bool:
        word = fold(row[field]).removesuffix(".0")
        if word not in words("in_stock") and word not in words("out_of_stock"):
            raise row.error(field, _("Write “in stock” or “out of stock”."))
        return word in words("in_stock")

    def _text(self, row: Row, field: str) -> str:
        text = plain_text(row[field])
        if field != "description":
            text = " ".join(text.split())
        if len(text) > LENGTHS[field]:
            self.note(row, field, _("It is cut to %d characters.") % LENGTHS[field])
        return text[: LENGTHS[field]].rstrip()

    def _mangled(self, row: Row, field: str) -> bool:
        if mangled := "+" in row[field] and bool(_MANGLED.fullmatch(row[field])):
            self.note(
                row, field, _("A spreadsheet has rounded this code, so it is left out. Format the column as text.")
            )
        return mangled

    @cached_property
    def _mark(self) -> str:
        return tables.decimal_mark(self.table.values("price", "sale_price", "list_price", "stock"))

    @cached_property
    def _day_first(self) -> bool | None:
        return tables.day_first(self.table.values("sale_starts", "sale_ends"))

    def _number(self, row: Row, field: str) -> Decimal:
        # Finding the mark takes a pass over the file, which most files never need.
        return row.read(field, tables.parse_amount, self._mark if _THREE_DIGITS.search(row[field]) else "") or Decimal()

    def _money(self, row: Row, field: str) -> Decimal | None:
        if not row[field]:
            return None
        currency = self.merchant.currency
        for source, text in ((field, row[field]), ("currency", row["currency"] and f"1 {row['currency']}")):
            if text and (found := tables.currency_conflict(text, currency)):
                message = _("The price is in %(found)s, but the shop sells in %(currency)s.")
                raise row.error(source, message % {"found": found, "currency": currency})
        amount = self._number(row, field)
        if amount < 0:
            raise row.error(field, _("A price cannot be negative."))
        return rounded(amount, currency)

    def _prices(self, row: Row) -> Values:
        values: Values = {}
        if "price" in self.has and (row["price"] or "title" in self.has):
            values["price"] = self._money(row, "price")
            if values["price"] is None:
                raise row.error("price", _("The price is missing."))
        if "list_price" in self.has and "price" in values:
            price, before = values["price"], self._money(row, "list_price")
            on_sale = before and 0 < price < before
            values.update(price=before if on_sale else price, sale_price=price if on_sale else None)
            values.update(sale_starts=None, sale_ends=None)
        elif "sale_price" in self.has:
            # Back offices write 0 for "no sale".
            values["sale_price"] = self._money(row, "sale_price") or None
            if self.has & {"sale_starts", "sale_ends", "sale_period"}:
                values["sale_starts"], values["sale_ends"] = self._period(row) if values["sale_price"] else (None, None)
        return values

    def _period(self, row: Row) -> tuple[datetime | None, datetime | None]:
        start, end = ("sale_period" if row["sale_period"] else field for field in ("sale_starts", "sale_ends"))
        starts = row.read(start, lambda text: self._moment(text.split("/")[0] if start == end else text, 0))
        ends = row.read(end, lambda text: self._moment(text.split("/")[-1] if start == end else text, 1))
        if starts and ends and ends <= starts:
            raise row.error(end, _("The sale must end after it starts."))
        return starts, ends

    def _moment(self, text: str, days_if_no_time: int) -> datetime:
        """A sale that ends on a date lasts through that day."""
        moment = tables.parse_moment(text, self.merchant.zone, self._day_first)
        return moment + timedelta(days=0 if ":" in text or moment.hour else days_if_no_time)


def is_address(text: str) -> bool:
    return len(text) <= MAX_ADDRESS and bool(_ADDRESS.fullmatch(text))


def tidy_category(text: str) -> str:
    path = category_path(plain_text(text).replace("＞", ">").replace("->", ">"))
    known = (part for part in path if part.lower() not in words("no_category"))
    return CATEGORY_SEPARATOR.join(known)[: LENGTHS["category"]]


def handle(text: str) -> str:
    return str(text) if len(text) <= 255 else f"{text[:200]}~{digest(text)}"


def merge(known: Values, more: Values) -> None:
    """Of a product's rows, the first to fill a field wins. Pictures add up."""
    for name, value in more.items():
        if name == "images":
            known[name] = list(dict.fromkeys([*known.get(name, ()), *value]))[:MAX_IMAGES]
        elif name == "attributes":
            merge(known.setdefault(name, {}), value)
        elif known.get(name, "") == "":
            known[name] = value
