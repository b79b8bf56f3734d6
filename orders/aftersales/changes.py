"""Cancels an order or changes its address, while it has not been shipped."""

from decimal import Decimal

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from orders import addresses, conditions, lifecycle, locks, rules
from orders.actions import Proposal
from orders.addresses import Address
from orders.aftersales import kinds, refunds
from orders.aftersales.models import Refund
from orders.aftersales.notices import tell_staff
from orders.models import Order, Status
from orders.quoting import Caller
from voiceshop.core.errors import Refused
from voiceshop.core.money import ZERO

CANCEL_ORDER, CHANGE_ADDRESS = "cancel_order", "change_address"
UNSENT = (Status.PLACED, Status.PAID)


def check_unsent(order: Order) -> None:
    if order.status not in UNSENT:
        raise Refused(f"already_{order.status}", f"The order is {order.status}, so it can no longer be changed.")


def _check_cancellable(order: Order) -> None:
    check_unsent(order)
    if refusal := conditions.of(order).refusal:
        raise refusal


def cancellation(caller: Caller, order: Order) -> Proposal:
    if kind := kinds.kind_of(order):
        return kind.cancellation(caller, order)
    _check_cancellable(order)
    lines, payload = list(order.lines.all()), {"number": order.number}
    return Proposal("cancel", CANCEL_ORDER, order.total, lines, payload, currency=order.currency)


@transaction.atomic
def cancel(caller: Caller, order: Order) -> tuple[Order, Refund | None]:
    """What was paid becomes a refund request."""
    order = locks.lock_order(order)
    _check_cancellable(order)
    order = lifecycle.move(order, Status.CANCELLED, caller.customer)
    news = _("The shopper cancelled order %(number)s. Do not ship it.")
    tell_staff(order.merchant, order, news, "order", number=order.number)
    return order, refunds.owe(order, order.refundable, "", caller.conversation_id)


def check_movable(caller: Caller, order: Order) -> None:
    if order.customer_id != caller.customer.pk:
        # A link may have been passed on, and must not be enough to divert the goods.
        raise Refused("sign_in_to_change", "Only the signed-in buyer can change the address.")
    if kinds.kind_of(order):
        raise Refused("not_shipped_goods", "This order has nothing to deliver.")
    check_unsent(order)


def _check_address(caller: Caller, order: Order, address: Address) -> None:
    check_movable(caller, order)
    if not address["address"] or address["address"] == (order.address or {}).get("address"):
        return
    shop = rules.rules_of(order.merchant)
    shipping = rules.shipping_to(shop, address["address"])
    if not shipping.deliverable:
        raise Refused("undeliverable", "The shop does not deliver to that address.", region=shipping.region)

    def fee(place: str) -> Decimal:
        terms = rules.shipping_to(shop, place)
        free = terms.free_from is not None and order.subtotal - order.discount >= terms.free_from
        return ZERO if free else terms.fee

    # The total was agreed to, and may have been paid, so a move must not change it.
    if fee(address["address"]) != fee((order.address or {}).get("address", "")):
        raise Refused("shipping_differs", "Shipping to that address has another fee. A person has to change it.")


def address_change(caller: Caller, order: Order, address: Address) -> Proposal:
    _check_address(caller, order, address)
    payload = {"number": order.number, "address": address}
    return Proposal("change", CHANGE_ADDRESS, ZERO, list(order.lines.all()), payload, currency=order.currency)


@transaction.atomic
def change_address(caller: Caller, order: Order, address: Address) -> Order:
    order = locks.lock_order(order)
    _check_address(caller, order, address)
    order.address, order.destination, order.updated_at = address, addresses.destination(address), timezone.now()
    order.save(update_fields=["address", "destination", "updated_at"])
    lifecycle.record(order, "changed", caller.customer)
    news = _("The shopper changed the address of order %(number)s.")
    tell_staff(order.merchant, order, news, "order", number=order.number)
    return order
