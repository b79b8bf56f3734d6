"""A customer's own orders. Somebody else's looks exactly like one that does not exist."""

from collections.abc import Sequence

from django.db.models import QuerySet, prefetch_related_objects

from orders import links
from orders.models import Order
from voiceshop.core.errors import NotFound
from voiceshop.models import Customer


def orders_of(customer: Customer) -> QuerySet[Order]:
    """Newest first."""
    return links.orders_of(customer).order_by("-placed_at", "-pk")


def with_lines(orders: Sequence[Order]) -> Sequence[Order]:
    """Reads the lines of those that lack them, in one query. Most turns need those of one order only."""
    prefetch_related_objects(orders, "lines")
    return orders


def own_order(customer: Customer, number: str) -> Order:
    """Shops write #1001 where people say 1001."""
    spellings = [number, f"#{number}", number.removeprefix("#")] if number.isprintable() else []
    found = sorted(orders_of(customer).filter(number__in=spellings), key=lambda order: order.number != number)
    if not found:
        raise NotFound("no_order", "There is no such order.")
    found[0].merchant = customer.merchant
    return with_lines(found)[0]
