"""Marks orders as shipped from a file of tracking numbers, such as the courier sheet filled in."""

from dataclasses import dataclass, field, replace

from django.db import transaction
from django.utils.translation import gettext as _

from orders import lifecycle
from orders.importing import cells
from orders.importing.drafts import Outcome
from orders.models import Order, Status
from voiceshop.accounts.audit import Actor
from voiceshop.core import tables
from voiceshop.core.errors import Invalid, NotFound, ShopError
from voiceshop.core.tables import CellError, Problem, Row, Source
from voiceshop.models import Merchant

FIELDS = ("number", "tracking_number", "carrier", "status", "shipped_at")


@dataclass
class _Parcels:
    row: int
    details: lifecycle.Details
    numbers: list[str] = field(default_factory=list)  # an order may travel in several
    delivered: bool = True


def _read(merchant: Merchant, row: Row, day_first: bool | None, found: dict[str, _Parcels]) -> None:
    if not (tracking := row.read("tracking_number", cells.code, 100)):
        return
    if not (number := row.read("number", cells.code, 64)):
        raise row.error("number", _("The order number is missing."))
    at = row.read("shipped_at", tables.parse_moment, merchant.zone, day_first)
    details = lifecycle.Details(at, row.read("carrier", cells.line, 60) or "")
    parcels = found.setdefault(number, _Parcels(row.number, details))
    parcels.delivered &= cells.known_status(row["status"]) == Status.DELIVERED
    if tracking not in parcels.numbers:
        if len(", ".join([*parcels.numbers, tracking])) > 100:
            raise row.error("tracking_number", _("The order has too many tracking numbers."))
        parcels.numbers.append(tracking)


@transaction.atomic
def _ship(order: Order | None, parcels: _Parcels, actor: Actor) -> bool:
    if order is None:
        raise NotFound("no_order", _("There is no such order."))
    details = replace(parcels.details, tracking_number=", ".join(parcels.numbers))
    moved = lifecycle.move(order, Status.SHIPPED, actor, details)
    if parcels.delivered:
        moved = lifecycle.move(moved, Status.DELIVERED, actor)
    return moved.updated_at != order.updated_at


def import_tracking(merchant: Merchant, source: Source, actor: Actor) -> Outcome:
    """Rows without a tracking number are passed over. Each order stands alone, and a repeat changes nothing."""
    table = tables.read_table(source, {name: cells.aliases()[name] for name in FIELDS}, FIELDS[:2])
    outcome, found, day_first = Outcome(), dict[str, _Parcels](), tables.day_first(table.values("shipped_at"))
    for row in table:
        try:
            _read(merchant, row, day_first, found)
        except CellError as error:
            outcome.problems.append(error.problem)
    if not found and not outcome.problems:
        raise Invalid("no_tracking", _("The column %s is empty.") % table.header("tracking_number"))
    # Couriers' systems drop the # of Shopify's numbers.
    named = Order.objects.filter(number__in=[*found, *(f"#{number}" for number in found)]).only("number", "updated_at")
    orders = {order.number: order for order in named}
    for number, parcels in found.items():
        try:
            outcome.updated += _ship(orders.get(number) or orders.get(f"#{number}"), parcels, actor)
            outcome.orders += 1
        except ShopError as error:
            outcome.problems.append(Problem(parcels.row, table.header("number"), error.message, number))
    return outcome
