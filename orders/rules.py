"""Reads a merchant's selling rules, and turns them into the terms that pricing takes."""

from django.db.models import Q
from django.utils import timezone

from orders import addresses, places, pricing
from orders.addresses import Address
from orders.models import Discount, Order, ShippingRegion, ShopRules, Status
from orders.models.rules import code_key
from voiceshop.core.errors import Refused
from voiceshop.models import Customer, Merchant


def rules_of(merchant: Merchant) -> ShopRules:
    rules = next(iter(ShopRules.objects.filter(merchant=merchant)), None) or ShopRules()
    rules.merchant = merchant
    return rules


def configure(merchant: Merchant, **fields: object) -> ShopRules:
    return ShopRules.objects.update_or_create(merchant=merchant, defaults=fields)[0]


def running() -> Q:
    now = timezone.now()
    return Q(active=True) & ~Q(starts_at__gt=now) & ~Q(ends_at__lte=now)


def find_coupon(code: str) -> Discount:
    """One that has ended or is switched off looks like one that never was."""
    key = code_key(code)
    coupon = Discount.objects.filter(running(), key=key).first() if key else None
    if coupon is None:
        raise Refused("coupon_unknown", "That coupon code is not valid.")
    return coupon


def used_up(coupon: Discount) -> bool:
    uses = Order.objects.filter(coupon=coupon).exclude(status=Status.CANCELLED)
    return coupon.max_uses is not None and uses.count() >= coupon.max_uses


def check_uses(coupon: Discount, customer: Customer, address: Address | None) -> None:
    if used_up(coupon):
        raise Refused("coupon_used_up", "That coupon has been used up.")
    theirs = Q(customer=customer) | (Q(destination=addresses.destination(address)) if address else Q())
    if coupon.once_each and Order.objects.filter(theirs, coupon=coupon).exclude(status=Status.CANCELLED).exists():
        raise Refused("coupon_used", "That coupon can be used only once.")


def shipping_to(rules: ShopRules, address: str) -> pricing.Shipping:
    """A city's rule beats its province's; between equals, one that refuses delivery wins."""
    ranked = [
        (places.closeness(address, region.places), not region.deliverable, -region.pk, region)
        for region in ShippingRegion.objects.all()
    ]
    if found := max((entry for entry in ranked if entry[0]), default=None):
        region = found[-1]
        return pricing.Shipping(region.fee, region.free_from, region.deliverable, region.name)
    return pricing.Shipping(rules.shipping_fee, rules.free_shipping_from, not rules.listed_regions_only)


def _reduction(row: Discount) -> pricing.Reduction:
    period = pricing.Period(row.starts_at, row.ends_at)
    return pricing.Reduction(row.name, row.minimum, row.amount, row.percent, row.repeats, row.at_most, period)


def terms(rules: ShopRules, address: Address | None, coupon: Discount | None = None) -> pricing.Terms:
    """With no address, nothing is shipped."""
    return pricing.Terms(
        rules.merchant.currency,
        [_reduction(row) for row in Discount.objects.filter(key="", active=True)],
        _reduction(coupon) if coupon else None,
        shipping_to(rules, address["address"]) if address else pricing.Shipping(),
        rules.tax_percent,
    )
