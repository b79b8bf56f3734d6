"""Limits what guests may tie up. Anybody can be a guest, whereas the merchant vouches for a signed-in customer."""

from datetime import timedelta

from django.conf import settings
from django.db import connection
from django.utils import timezone

from orders.models import Quote
from voiceshop.core.errors import TooMany

WINDOW = timedelta(hours=24)
GUEST_UNITS = 100  # held or unpaid at once
# Live holds and the last day's unpaid orders, counted together.
PER_GUEST = 10
PER_DESTINATION = 30
PER_NETWORK = 100
PER_MERCHANT = 2000

_TIED_UP = """SELECT count(*) FILTER (WHERE q.customer_id = %(customer)s),
        count(*) FILTER (WHERE q.destination = NULLIF(%(destination)s, '')),
        count(*) FILTER (WHERE q.network = NULLIF(%(network)s, '')),
        count(*),
        COALESCE(sum(q.units) FILTER (WHERE q.customer_id = %(customer)s), 0)
    FROM orders_quote q LEFT JOIN orders_order o ON o.quote_id = q.id
    WHERE q.merchant_id = %(merchant)s AND q.guest AND q.created_at > %(since)s
        AND (o.status = 'placed' OR (q.status = 'open' AND q.expires_at > %(now)s AND q.channel <> %(channel)s))"""


def check(quote: Quote) -> None:
    """Refuses a guest's new quote past a cap. Requests that run at the same moment do not count each other."""
    if not (quote.guest and settings.RATE_LIMITS):
        return
    now = timezone.now()
    whose = {"merchant": quote.merchant_id, "customer": quote.customer_id, "channel": quote.channel}
    where = {"destination": quote.destination, "network": quote.network}
    with connection.cursor() as cursor:
        cursor.execute(_TIED_UP, {**whose, **where, "now": now, "since": now - WINDOW})
        *counts, units = cursor.fetchone()
    if any(n >= cap for n, cap in zip(counts, (PER_GUEST, PER_DESTINATION, PER_NETWORK, PER_MERCHANT), strict=True)):
        raise TooMany("too_many_orders", "Too many orders are waiting to be paid or shipped. Sign in, or try later.")
    if units + quote.units > GUEST_UNITS:
        raise TooMany("too_many_units", f"A guest may order at most {GUEST_UNITS} units at a time.", most=GUEST_UNITS)
