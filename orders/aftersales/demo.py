"""Gives the demo shops the return windows that their articles state."""

from orders import rules
from voiceshop.models import Merchant

REFUND_DAYS = {"zh": 7, "en": 30}


def load(shop: Merchant) -> None:
    rules.configure(shop, refund_days=REFUND_DAYS[shop.language])
