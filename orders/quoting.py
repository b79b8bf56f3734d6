"""Makes quotes, which hold stock and price. A channel has one open quote, and a new one takes over its hold."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import timedelta
from decimal import Decimal
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from catalog import holds
from orders import addresses, caps, locks, pricing, rules
from orders.addresses import Address
from orders.models import Quote, QuoteLine, ShopRules
from orders.models.rules import code_key
from orders.pricing import Adjustment, Goods
from voiceshop.core.errors import Invalid, Refused
from voiceshop.core.money import as_json
from voiceshop.models import Customer
from voiceshop.models.fields import fingerprint

MAX_LINES = 30
MAX_QUANTITY = 9999
MAX_NOTE = 200


@dataclass(frozen=True)
class Caller:
    """Who asks, and through what. A channel has one open quote and one current action."""

    customer: Customer
    channel: str  # a conversation's id, or a name such as mcp:CUSTOMER
    conversation_id: UUID | None = None
    network: str = ""  # the network address

    @property
    def holder(self) -> str:
        return f"channel:{self.channel}"

    def lock(self) -> None:
        locks.lock_name(self.customer.merchant_id, self.holder)


@dataclass(frozen=True)
class Basket:
    quantities: Mapping[int, int]  # by item id
    address: Address | None = None  # None for what is not shipped
    coupon: str = ""
    note: str = ""
    taxes: Mapping[int, Decimal] = field(default_factory=dict)  # by item id: a levy per unit, in place of the tax rate


def price_lines(adjustments: Sequence[Adjustment]) -> list[dict[str, str]]:
    return [{"kind": part.kind, "name": part.name, "amount": as_json(part.amount)} for part in adjustments]


def _check_size(basket: Basket) -> None:
    if not 0 < len(basket.quantities) <= MAX_LINES:
        raise Invalid("bad_lines", f"An order has 1 to {MAX_LINES} different items.", most=MAX_LINES)
    if not all(0 < quantity <= MAX_QUANTITY for quantity in basket.quantities.values()):
        raise Invalid("bad_quantity", f"A quantity is 1 to {MAX_QUANTITY}.")
    if len(basket.note) > MAX_NOTE:
        raise Invalid("bad_note", f"A note has at most {MAX_NOTE} characters.")


def _line(quote: Quote, goods: Goods, priced: pricing.PricedLine) -> QuoteLine:
    item = goods.item
    return QuoteLine(
        merchant_id=quote.merchant_id,
        quote=quote,
        item=item,
        sku=item.sku,
        title=item.title,
        name=item.spoken_name[:200],
        category=item.product.category if item.product else "",
        options=item.options,
        quantity=priced.quantity,
        list_price=priced.list_price if priced.list_price > priced.unit_price else None,
        price=priced.unit_price,
        discount=priced.discount,
        tax=priced.tax,
    )


@transaction.atomic
def make_quote(
    caller: Caller, basket: Basket, *, shop: ShopRules | None = None, minutes: int | None = None
) -> tuple[Quote, list[QuoteLine]]:
    """A refusal changes nothing: the earlier quote and its hold stay."""
    _check_size(basket)
    customer, now = caller.customer, timezone.now()
    shop = shop or rules.rules_of(customer.merchant)
    coupon = rules.find_coupon(basket.coupon) if basket.coupon else None
    if coupon:
        rules.check_uses(coupon, customer, basket.address)
    terms = rules.terms(shop, basket.address, coupon)
    quote = Quote(
        merchant=customer.merchant,
        customer=customer,
        channel=caller.channel,
        conversation_id=caller.conversation_id,
        currency=terms.currency,
        payment=shop.payment,
        coupon=coupon,
        address=basket.address,
        destination=addresses.destination(basket.address),
        note=addresses.one_line(basket.note),
        units=sum(basket.quantities.values()),
        guest=customer.is_guest,
        network=fingerprint(caller.network) if caller.network and customer.is_guest else "",
        expires_at=now + timedelta(minutes=minutes or shop.hold_minutes),
    )
    caps.check(quote)

    caller.lock()
    items = holds.hold(caller.holder, basket.quantities, quote.expires_at)
    goods = [Goods(items[pk], quantity, basket.taxes.get(pk)) for pk, quantity in basket.quantities.items()]
    priced = pricing.price(goods, terms, now)
    if priced.total > shop.order_limit:
        message = "An order of this size is handled by the shop's staff."
        raise Refused("over_limit", message, total=priced.total, limit=shop.order_limit)
    quote.subtotal, quote.discount, quote.shipping = priced.subtotal, priced.discount, priced.shipping
    quote.tax, quote.total, quote.adjustments = priced.tax, priced.total, price_lines(priced.adjustments)

    Quote.objects.filter(channel=caller.channel, status=Quote.Status.OPEN).update(status=Quote.Status.RELEASED)
    quote.save()
    lines = [_line(quote, *pair) for pair in zip(goods, priced.lines, strict=True)]
    return quote, QuoteLine.objects.bulk_create(lines)


def standing(caller: Caller, basket: Basket) -> tuple[Quote, list[QuoteLine]] | None:
    """The channel's open quote, if it is for just this basket and has not expired."""
    quote = Quote.objects.filter(channel=caller.channel, status=Quote.Status.OPEN).select_related("coupon").first()
    if (
        quote is None
        or quote.expired
        or (quote.address, quote.note) != (basket.address, addresses.one_line(basket.note))
    ):
        return None
    if (quote.coupon.key if quote.coupon else "") != code_key(basket.coupon):
        return None
    lines = list(quote.lines.all())
    return (quote, lines) if {line.item_id: line.quantity for line in lines} == dict(basket.quantities) else None


@transaction.atomic(savepoint=False)
def release(caller: Caller, quote_id: int | None = None) -> None:
    """Gives up the channel's open quote and its hold; with `quote_id`, only if it is that one."""
    caller.lock()
    open_quotes = Quote.objects.filter(channel=caller.channel, status=Quote.Status.OPEN)
    if (open_quotes.filter(pk=quote_id) if quote_id else open_quotes).update(status=Quote.Status.RELEASED):
        holds.release(caller.holder)


def quantities(lines: Sequence[QuoteLine]) -> dict[int, int]:
    if any(line.item_id is None for line in lines):
        raise Refused("not_for_sale", "That item is no longer for sale.")
    return {line.item_id: line.quantity for line in lines if line.item_id}


@transaction.atomic
def reopen(caller: Caller, quote: Quote) -> None:
    """Makes a released quote the open one again, if its stock can still be held."""
    caller.lock()
    if quote.status == Quote.Status.RELEASED:
        release(caller)
        holds.hold(caller.holder, quantities(list(quote.lines.all())), quote.expires_at)
        Quote.objects.filter(pk=quote.pk).update(status=Quote.Status.OPEN)
