"""Shares the engines' capacity between the calls of all processes. Only a call that is being used holds a slot."""

import logging
from uuid import uuid4

from django.conf import settings
from redis import RedisError

from sessions_app.voice.concurrency import now
from voiceshop.core import metrics, redis
from voiceshop.core.blocking import in_thread
from voiceshop.core.cores import core_count
from voiceshop.core.language import Language
from voiceshop.engines import providers

log = logging.getLogger(__name__)

KEY = "voice:calls"
LEASE_SECONDS = 45  # after its last turn; this also frees the slots of a killed process
RENEW_SECONDS = 10
RETRY_SECONDS = 2
# Short of where answers come late (see docs/performance.md), which leaves time to speak unfamiliar products.
LOCAL_CALLS_PER_CORE: dict[Language, float] = {"zh": 16, "en": 32}
REMOTE_CALLS_PER_CORE = 55

# A member is "share:id", scored by when its lease ends. Shares add up to at most 1.
_CLAIM = """
local now = tonumber(redis.call('TIME')[1])
redis.call('ZREMRANGEBYSCORE', KEYS[1], '-inf', now)
if not redis.call('ZSCORE', KEYS[1], ARGV[1]) then
  local used = tonumber(string.match(ARGV[1], '^[^:]+'))
  for _, call in ipairs(redis.call('ZRANGE', KEYS[1], 0, -1)) do
    used = used + tonumber(string.match(call, '^[^:]+'))
  end
  if used > 1.000001 then return 0 end
end
redis.call('ZADD', KEYS[1], now + ARGV[2], ARGV[1])
return 1
"""


def capacity(language: Language, *, capped: bool = False) -> int:
    """How many calls in this language the installation takes at once. Past its spending cap a shop's are local."""
    if settings.MAX_CALLS:
        return int(settings.MAX_CALLS)
    local = capped or "local" in (providers.provider("asr"), providers.provider("tts"))
    return round(core_count() * (LOCAL_CALLS_PER_CORE[language] if local else REMOTE_CALLS_PER_CORE))


class Slot:
    def __init__(self, language: Language) -> None:
        self._language, self._id = language, uuid4().hex
        self._member = ""
        self._held = False
        self._ask_at = 0.0

    async def claim(self, *, capped: bool = False) -> bool:
        member = f"{1 / capacity(self._language, capped=capped):.12f}:{self._id}"
        if member != self._member:
            await self.release()
            self._member, self._ask_at = member, 0.0
        if now() >= self._ask_at:
            self._held = await in_thread(self._claim)
            self._ask_at = now() + (RENEW_SECONDS if self._held else RETRY_SECONDS)
        return self._held

    def _claim(self) -> bool:
        try:
            granted = bool(redis.client().eval(_CLAIM, 1, KEY, self._member, str(LEASE_SECONDS)))
        except RedisError:
            log.warning("Redis is out of reach; a call was admitted uncounted")
            return True
        metrics.CALLS_TURNED_AWAY.inc(not granted)
        return granted

    async def release(self) -> None:
        try:
            if self._member:
                await in_thread(redis.client().zrem, KEY, self._member)
        except RedisError:
            log.warning("Redis is out of reach; a call's slot is left to expire")
