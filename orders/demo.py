"""Gives the demo shops a coupon to try."""

from decimal import Decimal

from orders.models import Discount
from voiceshop.models import Merchant

COUPONS = {"zh": ("新人券", 199, 20), "en": ("Welcome coupon", 50, 5)}


def load(shop: Merchant) -> None:
    name, minimum, amount = COUPONS[shop.language]
    terms = {"minimum": Decimal(minimum), "amount": Decimal(amount), "public": True, "once_each": True}
    Discount.objects.create(merchant=shop, name=name, code=f"HELLO{amount}", **terms)
