"""What an item costs now. The rule is stated for Python and for SQL, side by side, and a test holds them equal."""

from datetime import datetime
from decimal import Decimal

from django.utils import timezone

from catalog.models import Item

# For an item aliased `i`, at the parameter `now`. LEAST ignores a null.
CURRENT_PRICE_SQL = """(CASE WHEN i.sale_starts > %(now)s OR i.sale_ends <= %(now)s THEN i.price
    ELSE LEAST(i.price, i.sale_price) END)"""


def current_price(item: Item, now: datetime | None = None) -> Decimal:
    """The sale price from its start up to its end, when it is the lower one; otherwise the price."""
    if item.sale_price is None:
        return item.price
    now = now or timezone.now()
    if (item.sale_starts and item.sale_starts > now) or (item.sale_ends and item.sale_ends <= now):
        return item.price
    return min(item.price, item.sale_price)
