"""Locks, in the one order in which they are taken: a channel, then an order, then items, then a coupon."""

from django.db import connection

from orders.models import Discount, Order


def lock_name(merchant_id: int, name: str) -> None:
    """Serialises what has no row to lock yet: a channel's quotes and actions, or an idempotency key."""
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, %s))", [name, merchant_id])


def lock_order(order: Order) -> Order:
    """The order as it is now, locked until the transaction ends."""
    return Order.objects.select_related("merchant").select_for_update(of=["self"], no_key=True).get(pk=order.pk)


def lock_coupon(coupon_id: int) -> Discount | None:
    return Discount.objects.select_for_update(no_key=True).filter(pk=coupon_id).first()
