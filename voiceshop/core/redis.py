"""The process's Redis client. Whatever is kept there must be safe to lose, and callers survive `RedisError`."""

from functools import cache

from django.conf import settings
from redis import Redis
from redis.backoff import NoBackoff
from redis.retry import Retry


@cache
def client() -> Redis:
    # One retry replaces a connection that a restart has broken; more would hold a turn up.
    return Redis.from_url(settings.REDIS_URL, socket_timeout=1, socket_connect_timeout=1, retry=Retry(NoBackoff(), 1))
