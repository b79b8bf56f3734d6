"""Cancellations and refunds that staff start themselves."""

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from django.db import transaction
from django.utils.translation import gettext as _

from orders import lifecycle, locks
from orders.aftersales import claims, refunds
from orders.models import Order, Status
from voiceshop.accounts.audit import Actor
from voiceshop.core.errors import Invalid, Refused
from voiceshop.core.money import rounded


@transaction.atomic
def cancel(order: Order, actor: Actor) -> None:
    """What was paid becomes a refund to approve, so that it is not forgotten."""
    order = lifecycle.move(order, Status.CANCELLED, actor)
    refunds.owe(order, order.refundable, _("The order was cancelled."))


@transaction.atomic
def give_back(
    order: Order, amount: Decimal | None, units: Mapping[int, int], refunded: Decimal, actor: Actor
) -> Decimal:
    """Refunds `amount`, or else what `units` by line id are worth.

    `refunded` is what staff saw as given back so far: a form that is sent twice refunds once.
    """
    order = locks.lock_order(order)
    if order.refunded != refunded:
        raise Refused("refund_changed", _("Another refund was recorded meanwhile. Open the order again."))
    if amount is None and not any(units.values()):
        raise Invalid("no_refund", _("Choose goods to refund, or give an amount."))
    claim = claims.granted(order, units)
    if amount is not None:
        claim = replace(claim, amount=rounded(amount, order.currency))
    if not 0 < claim.amount <= claims.unclaimed(order, claims.standing(order)):
        raise Refused("refund_too_large", _("That is more than was paid and is not yet refunded or requested."))
    return refunds.grant(order, claim, actor).amount
