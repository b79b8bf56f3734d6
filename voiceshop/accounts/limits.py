"""Rate limits, counted in Redis across processes."""

import logging
from functools import cache

from django.conf import settings
from limits import RateLimitItem, parse
from limits.storage import RedisStorage
from limits.strategies import FixedWindowRateLimiter
from redis import RedisError

from voiceshop.core import redis
from voiceshop.core.errors import TooMany

log = logging.getLogger(__name__)

RATES: dict[str, RateLimitItem] = {
    "address": parse("3000/minute"),
    "sessions": parse("300/minute"),  # per address
    "customer": parse("240/minute"),
    "merchant_api": parse("3000/minute"),
}


@cache
def _limiter() -> FixedWindowRateLimiter:
    return FixedWindowRateLimiter(RedisStorage("redis://", connection_pool=redis.client().connection_pool))


def spend(rate: str, who: object) -> None:
    """Counts one call, and raises past the limit. With Redis down the shop stays open."""
    if not settings.RATE_LIMITS:
        return
    try:
        allowed = _limiter().hit(RATES[rate], rate, str(who))
    except RedisError:
        log.warning("Redis is out of reach; the %s rate limit was not checked", rate)
        return
    if not allowed:
        raise TooMany("rate_limited", f"Too many requests: the limit is {RATES[rate]}. Try again in a minute.")
