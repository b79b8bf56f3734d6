"""The sheet that a courier takes: a row for each order to ship, with room for its tracking number."""

from collections.abc import Iterator

from django.db.models import Exists, OuterRef, Q, QuerySet

from orders.aftersales.claims import claimed_units
from orders.importing import cells
from orders.models import Order, OrderLine, Payment, Status
from voiceshop.core.money import ZERO
from voiceshop.models import Merchant


def to_ship(orders: QuerySet[Order]) -> QuerySet[Order]:
    """Those with goods that are paid for, or will be on delivery."""
    goods = OrderLine.objects.filter(Q(item=None) | Q(item__product__isnull=False), order=OuterRef("pk"))
    return orders.filter(Q(status=Status.PAID) | Q(status=Status.PLACED, payment=Payment.ON_DELIVERY), Exists(goods))


def _described(line: OrderLine, quantity: int) -> str:
    words = [line.title, *map(str, line.options.values()), f"[{line.sku}]" if line.sku else ""]
    return f"{' '.join(filter(None, words))} × {quantity}"


def courier_sheet(merchant: Merchant, orders: QuerySet[Order]) -> Iterator[list[object]]:
    """The header and rows for `write_xlsx` or `write_csv`, from those of `orders` that are ready to ship."""
    yield cells.words()[merchant.speaks]["sheet"]
    for order in to_ship(orders).order_by("placed_at", "pk").prefetch_related("lines", "refunds").iterator(1000):
        unwanted = claimed_units(order.refunds.all())
        goods = {line: left for line in order.lines.all() if (left := line.quantity - unwanted[line.pk]) > 0}
        if not goods:
            continue
        yield [
            order.number,
            f"{order.placed_at.astimezone(merchant.zone):%Y-%m-%d %H:%M}",
            *((order.address or {}).get(part, "") for part in ("name", "phone", "address")),
            "; ".join(_described(*pair) for pair in goods.items()),
            sum(goods.values()),
            ZERO if order.paid_at else order.total,
            order.note,
            order.carrier,
            order.tracking_number,
        ]
