"""A customer's own orders. Somebody else's looks exactly like one that does not exist."""

from django.db.models import QuerySet

from orders import links
from orders.models import Order
from voiceshop.core.errors import NotFound
from voiceshop.models import Customer


def orders_of(customer: Customer) -> QuerySet[Order]:
    """Newest first, with their lines."""
    return links.orders_of(customer).order_by("-placed_at", "-pk").prefetch_related("lines")


def own_order(customer: Customer, number: str) -> Order:
    """Shops write #1001 where people say 1001."""
    spellings = [number, f"#{number}", number.removeprefix("#")] if number.isprintable() else []
    found = sorted(orders_of(customer).filter(number__in=spellings), key=lambda order: order.number != number)
    if not found:
        raise NotFound("no_order", "There is no such order.")
    found[0].merchant = customer.merchant
    return found[0]
