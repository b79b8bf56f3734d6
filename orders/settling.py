"""Cancellations and refunds that staff start themselves."""

from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from orders import lifecycle, locks
from orders.aftersales import refunds
from orders.models import Order, Status
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import Refused
from voiceshop.core.money import rounded


@transaction.atomic
def cancel(order: Order, actor: Actor) -> None:
    """What was paid becomes a refund to approve, so that it is not forgotten."""
    order = lifecycle.move(order, Status.CANCELLED, actor)
    refunds.owe(order, order.refundable, _("The order was cancelled."))


@transaction.atomic
def give_back(order: Order, amount: Decimal, refunded: Decimal, actor: Actor) -> None:
    """`refunded` is what staff saw as given back so far: a form that is sent twice refunds once."""
    order = locks.lock_order(order)
    if order.refunded != refunded:
        raise Refused("refund_changed", _("Another refund was recorded meanwhile. Open the order again."))
    amount = rounded(amount, order.currency)
    refund = refunds.owe(order, amount)
    if refund is None or refund.amount != amount:
        raise Refused("refund_too_large", _("That is more than was paid and is not yet refunded or requested."))
    refunds.approve(refund, actor)
