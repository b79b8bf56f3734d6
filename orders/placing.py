"""Turns a quote into an order."""

import secrets
from datetime import timedelta
from itertools import pairwise

from django.db import IntegrityError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from catalog import holds
from orders import actions, lifecycle, locks, quoting, rules
from orders.models import Order, OrderLine, Payment, Quote, QuoteLine, Status
from orders.models.sale import copied
from orders.quoting import Caller
from voiceshop.accounts.notifying import admin_link, in_language, notify_staff
from voiceshop.core.errors import NotFound, Refused
from voiceshop.core.money import in_words

PLACE_ORDER = "place_order"


def proposal(quote: Quote, lines: list[QuoteLine]) -> actions.Proposal:
    return actions.Proposal("order", PLACE_ORDER, quote.total, lines, quote=quote)


def new_number() -> str:
    """Eight digits that can be said over the phone, and tell nothing of how many orders the shop has."""
    while True:
        number = str(10_000_000 + secrets.randbelow(90_000_000))
        # Recognisers drop and add repeated digits.
        if all(digit != following for digit, following in pairwise(number)):
            return number


def save_numbered(order: Order) -> None:
    while True:
        order.number = new_number()
        try:
            with transaction.atomic():
                return order.save(force_insert=True)
        except IntegrityError as error:
            if "one_order_per_number" not in str(error):
                raise


@transaction.atomic
def place(caller: Caller, quote_id: int | None) -> Order:
    """Call it only from an executor, so that consent has come first. A quote makes at most one order."""
    caller.lock()
    customer, now = caller.customer, timezone.now()
    quote = Quote.objects.filter(pk=quote_id or 0, customer=customer, channel=caller.channel).first()
    if quote is None:
        raise NotFound("no_quote", "There is no such quote.")
    if quote.status == Quote.Status.ORDERED:
        return quote.order
    if quote.status != Quote.Status.OPEN or quote.expired:
        raise Refused("action_expired", "This quote has expired. Ask for a new one.")
    lines = list(quote.lines.all())
    holds.take(caller.holder, quoting.quantities(lines))
    if quote.coupon_id and (coupon := locks.lock_coupon(quote.coupon_id)):
        rules.check_uses(coupon, customer, quote.address)

    order = Order(**copied(quote), customer=customer, quote=quote, conversation_id=quote.conversation_id)
    order.merchant = customer.merchant
    if not order.total:
        order.status, order.paid_at = Status.PAID, now
    elif order.payment != Payment.ON_DELIVERY:
        order.pay_by = now + timedelta(minutes=rules.rules_of(customer.merchant).pay_minutes)
    save_numbered(order)
    OrderLine.objects.bulk_create(OrderLine(**copied(line), order=order) for line in lines)
    Quote.objects.filter(pk=quote.pk).update(status=Quote.Status.ORDERED)
    lifecycle.record(order, Status.PLACED, customer)
    _tell_staff(order)
    return order


def _tell_staff(order: Order) -> None:
    merchant = order.merchant
    with in_language(merchant):
        total = in_words(order.total, order.currency, merchant.speaks)
        news = _("New order %(number)s for %(total)s.") % {"number": order.number, "total": total}
        notify_staff(merchant, "order", f"{news}\n{admin_link('orders_order_change', order.pk)}")
