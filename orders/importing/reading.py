"""Reads an order file with a row for each line: our own format, back-office files and Shopify's order export."""

from collections import defaultdict
from datetime import datetime
from decimal import Decimal
from typing import Any

from babel.numbers import is_currency
from django.utils.translation import gettext as _

from orders.addresses import MAX_ADDRESS, MAX_NAME, Address
from orders.importing import cells
from orders.importing.drafts import MAX_LINES, MAX_QUANTITY, LineDraft, OrderDraft
from orders.models import Status
from voiceshop.accounts.customers import MAX_ID_LENGTH
from voiceshop.core import tables
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import CellError, Problem, Row, Source, Table
from voiceshop.models import Merchant

AMOUNTS = ("discount", "shipping", "tax", "total", "refunded")
TIMES = ("placed_at", "paid_at", "shipped_at", "delivered_at")
CODES = {"customer": MAX_ID_LENGTH, "phone": 30}
TEXTS = {"note": 5000, "recipient": 2 * MAX_NAME}
PLACE = ("address", "city", "province", "postcode", "country")


class _Reader:
    def __init__(self, merchant: Merchant, table: Table) -> None:
        self.currency, self.zone, self.table = merchant.currency, merchant.zone, table
        self.mark = tables.decimal_mark(table.values("price", *AMOUNTS))
        self.day_first = tables.day_first(table.values(*TIMES))

    def amount(self, text: str, currency: str) -> Decimal:
        if named := tables.currency_conflict(text, currency):
            raise CellError(_("This is in %(named)s, and the order in %(ours)s.") % {"named": named, "ours": currency})
        if (value := tables.parse_amount(text, self.mark)) < 0:
            raise CellError(_("It cannot be negative."))
        return value

    def moment(self, text: str) -> datetime:
        return tables.parse_moment(text, self.zone, self.day_first)

    def said(self, rows: list[Row], field: str, parse: Any, *options: Any) -> list[Any]:
        values = (row.read(field, parse, *options) for row in rows) if field in self.table.columns else ()
        return list(dict.fromkeys(value for value in values if value is not None))

    def shared(self, rows: list[Row], field: str, parse: Any, *options: Any) -> Any:
        """What an order's rows say in a column: one of them says it, or all that do agree."""
        first, *others = self.said(rows, field, parse, *options) or [None]
        if others:
            row = next(row for row in rows if row.read(field, parse, *options) == others[0])
            raise row.error(field, _("An earlier row of this order says something else."))
        return first

    def line(self, row: Row, currency: str) -> LineDraft:
        quantity, price = row.read("quantity", tables.parse_count, self.mark), row.read("price", self.amount, currency)
        if quantity is None or not 0 < quantity <= MAX_QUANTITY:
            raise row.error("quantity", _("Give a quantity from 1 to %d.") % MAX_QUANTITY)
        if price is None:
            raise row.error("price", _("The price is missing."))
        if not row["sku"] and not row["title"]:
            raise row.error("sku", _("Give the SKU or the product's name."))
        return LineDraft(quantity, price, row.read("sku", cells.code, 100) or "", " ".join(row["title"].split())[:500])

    def status(self, rows: list[Row]) -> tuple[str, bool]:
        if "financial_status" not in self.table.columns:
            if status := self.shared(rows, "status", cells.status):
                return status, False
            raise rows[0].error("status", _("The status is missing."))
        money, parcel = (self.shared(rows, f"{name}_status", str.lower) for name in ("financial", "fulfillment"))
        unpaid = money not in ("paid", "partially_refunded", "refunded")
        if money == "refunded":
            return Status.REFUNDED, unpaid
        if money in ("voided", "expired") or any(row["cancelled_at"] for row in rows):
            return Status.CANCELLED, unpaid
        if parcel in ("fulfilled", "partial"):
            return Status.SHIPPED, unpaid
        return Status.PLACED if unpaid else Status.PAID, unpaid

    def order(self, number: str, rows: list[Row]) -> OrderDraft:
        if len(rows) > MAX_LINES:
            raise rows[MAX_LINES].error("number", _("An order has at most %d lines.") % MAX_LINES)
        currency = self.shared(rows, "currency", str.upper) or self.currency
        if currency != self.currency and not is_currency(currency):
            raise rows[0].error("currency", _("Give a currency code such as USD."))
        said = {
            **{name: self.shared(rows, name, cells.code, most) for name, most in CODES.items()},
            **{name: self.shared(rows, name, cells.line, most) for name, most in TEXTS.items()},
            **{name: self.shared(rows, name, self.amount, currency) for name in AMOUNTS},
            **{name: min(self.said(rows, name, self.moment), default=None) for name in TIMES},
            "carrier": ", ".join(self.said(rows, "carrier", cells.line, 60))[:60],
            "tracking_number": ", ".join(self.said(rows, "tracking_number", cells.code, 100)),
        }
        if len(said["tracking_number"]) > 100:
            raise rows[-1].error("tracking_number", _("The order has too many tracking numbers."))
        said["status"], said["unpaid"] = self.status(rows)
        name, phone = said.pop("recipient") or "", said.pop("phone") or ""
        if place := ", ".join(filter(None, (self.shared(rows, part, cells.line, MAX_ADDRESS) for part in PLACE))):
            said["address"] = Address(name=name, phone=phone, address=place)
        lines = [self.line(row, currency) for row in rows]
        known = {field: value for field, value in said.items() if value is not None}
        return OrderDraft(number, lines=lines, currency=currency, row=rows[0].number, **known)


def _open(source: Source) -> Table:
    table = tables.read_table(source, cells.aliases(), ["number", "quantity", "price"])
    table.require("customer", "title" if "title" in table.columns else "sku")
    if "financial_status" not in table.columns:
        table.require("status")
    return table


def _grouped(table: Table, problems: list[Problem]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = defaultdict(list)
    for row in table:
        # Taken from the cell itself, so that a row which has slipped still spoils its order and none is taken in part.
        text = row.cells[table.columns["number"]]
        try:
            groups[cells.code(text, 64)].append(row)
        except CellError as error:
            problems.append(Problem(row.number, table.header("number"), error.problem.message, text[:200]))
    missing = _("The order number is missing.")
    problems += [Problem(row.number, table.header("number"), missing) for row in groups.pop("", [])]
    return groups


def read_orders(merchant: Merchant, source: Source) -> tuple[list[OrderDraft], list[Problem]]:
    """An order with a row that cannot be read is left out whole."""
    table = _open(source)
    reader, drafts, problems = _Reader(merchant, table), [], list[Problem]()
    for number, rows in _grouped(table, problems).items():
        try:
            drafts.append(reader.order(number, rows))
        except CellError as error:
            problems.append(error.problem)
    if not drafts:
        cause = f" {problems[0]}" if problems else ""
        raise Invalid("no_orders", _("The file holds no order that can be read.") + cause, problems=problems)
    return drafts, problems
