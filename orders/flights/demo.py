"""The demo travel shop, whose invented timetable always reaches some weeks ahead."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Max

from catalog.models import Item
from orders.flights import searching
from orders.flights.importing import import_flights
from orders.flights.models import Fare, Flight
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.resources import read_text
from voiceshop.models import Merchant

SHOPS = {"travel": ("zh", "云程旅行")}
FIRST_DAYS = 15  # reaches any day of next week; the rest comes in the background, so that the first start is quick
DAYS = 60


def _extend(shop: Merchant, days: int) -> None:
    today = searching.today(shop)
    last = Flight.objects.aggregate(last=Max("day"))["last"]
    start = max(today, last + timedelta(1)) if last else today
    if (missing := days - (start - today).days) > 0:
        import_flights(shop, read_text(__package__, "data/demo.csv").encode(), "demo", days=missing, start=start)


def load(shop: Merchant) -> None:
    _extend(shop, FIRST_DAYS)


def roll() -> None:
    """Adds the days to come, and deletes the past flights that nobody booked."""
    for shop in Merchant.objects.filter(slug__in=SHOPS, is_demo=True):
        with merchant_scope(shop):
            _extend(shop, DAYS)
            with transaction.atomic():
                past = Flight.objects.filter(day__lt=searching.today(shop)).exclude(fares__bookings__isnull=False)
                Item.objects.filter(pk__in=Fare.objects.filter(flight__in=past).values("item")).delete()
                past.delete()
