"""Orders as JSON, for turn results, the API, tools and webhooks."""

from datetime import datetime
from typing import Any

from orders import links, payments
from orders.models import Order, ShopRules
from orders.models.sale import Line, Sale
from voiceshop.core.money import as_json


def _time(moment: datetime | None) -> str | None:
    return moment.isoformat() if moment else None


def line(row: Line) -> dict[str, Any]:
    return {
        "sku": row.sku,
        "title": row.title,
        "options": row.options,
        "quantity": row.quantity,
        "price": as_json(row.price),
        "list_price": None if row.list_price is None else as_json(row.list_price),
        "amount": as_json(row.price * row.quantity),
        "discount": as_json(row.discount),
        "tax": as_json(row.tax),
    }


def totals(sale: Sale) -> dict[str, Any]:
    amounts = {name: as_json(getattr(sale, name)) for name in ("subtotal", "discount", "shipping", "tax", "total")}
    return {"currency": sale.currency, **amounts, "price_lines": sale.adjustments}


def order(row: Order, shop: ShopRules | None = None) -> dict[str, Any]:
    """Holds nothing personal. For a list, prefetch `lines` and pass the merchant's rules."""
    return {
        "number": row.number,
        "status": str(row.status),
        **totals(row),
        "refunded": as_json(row.refunded),
        "retained": as_json(row.retained),
        "lines": [line(entry) for entry in row.lines.all()],
        "payment": payments.how_to_pay(row, shop),
        "carrier": row.carrier,
        "tracking_number": row.tracking_number,
        **{
            name: _time(getattr(row, name)) for name in ("placed_at", "pay_by", "paid_at", "shipped_at", "delivered_at")
        },
    }


def for_merchant(row: Order, shop: ShopRules | None = None) -> dict[str, Any]:
    return {
        **order(row, shop),
        "customer": (row.customer.external_id or None) if row.customer else None,
        "address": row.address,
        "note": row.note,
        "link": links.order_link(row),
        "updated_at": _time(row.updated_at),
    }
