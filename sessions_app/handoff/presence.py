"""Which operators have the inbox open. With Redis down, nobody counts as online."""

import time
from contextlib import suppress

from redis import RedisError

from voiceshop.core import redis
from voiceshop.models import User

SECONDS = 90  # inboxes report in every 15, or every 60 from a background tab


def desk(user: User) -> str:
    return "all" if user.is_superuser else str(user.merchant_id)


def arrive(user: User, socket: str) -> None:
    key, now = f"presence:{desk(user)}", time.time()
    with suppress(RedisError), redis.client().pipeline() as pipe:
        pipe.zremrangebyscore(key, 0, now)
        pipe.zadd(key, {f"{user.pk}:{socket}": now + SECONDS})
        pipe.expire(key, SECONDS)
        pipe.execute()


def leave(user: User, socket: str) -> None:
    with suppress(RedisError):
        redis.client().zrem(f"presence:{desk(user)}", f"{user.pk}:{socket}")


def online(merchant_id: int) -> set[int]:
    """The ids of the users who can answer for this merchant now."""
    try:
        with redis.client().pipeline() as pipe:
            for name in (merchant_id, "all"):
                pipe.zrangebyscore(f"presence:{name}", time.time(), "+inf")
            return {int(entry.split(b":")[0]) for entries in pipe.execute() for entry in entries}
    except RedisError:
        return set()
