"""Signed links to single orders, and the orders that a shopper may therefore see."""

from datetime import timedelta

from django.conf import settings
from django.core import signing
from django.db.models import Q, QuerySet

from orders.models import Order
from voiceshop.accounts import audit
from voiceshop.core.errors import Forbidden
from voiceshop.models import Customer

LIFE = timedelta(days=90)
_SALT = "order link"


def order_link(order: Order) -> str:
    """Signing the order's customer out revokes it. The signature is in the fragment, which no server logs."""
    epoch = order.customer.token_epoch if order.customer else 0
    signed = signing.dumps([order.pk, epoch], salt=_SALT)
    return f"{settings.PUBLIC_URL}/shop/{order.merchant.slug}/order/#{signed}"


def _named_by(signed: str) -> Q:
    try:
        pk, epoch = signing.loads(signed, salt=_SALT, max_age=LIFE)
    except signing.BadSignature:
        return Q(pk__in=[])
    return Q(pk=pk) & (Q(customer=None) | Q(customer__token_epoch=epoch))


def linked_order(signed: str) -> Order:
    if order := Order.objects.filter(_named_by(signed)).first():
        return order
    raise Forbidden("bad_link", "This order link is wrong, expired or revoked.")


def admit(guest: Customer, signed: str) -> None:
    """The holder of a link stays a guest, and so gets none of the owner's other orders, addresses or memories."""
    order = linked_order(signed)
    if guest.order_link != signed:
        guest.order_link = signed
        guest.save(update_fields=["order_link"])
        audit.record(guest.merchant_id, guest, "order.link_opened", order.number)


def orders_of(customer: Customer) -> QuerySet[Order]:
    """The customer's own orders, and the one whose link they opened for as long as the link holds."""
    own = Q(customer=customer)
    if not customer.order_link:
        return Order.objects.filter(own)
    # A subquery, so that callers can lock the rows without meeting an outer join.
    return Order.objects.filter(own | Q(pk__in=Order.objects.filter(_named_by(customer.order_link)).values("pk")))
