"""Keeps each shop's spending on remote models under its daily cap, and on its turns' records."""

import logging
from collections import Counter
from datetime import datetime
from decimal import Decimal

from django.db.models import Sum
from django.utils import timezone
from redis import RedisError

from sessions_app.models import TurnRecord
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import redis
from voiceshop.engines.usage import Usage, cost
from voiceshop.models import Merchant

log = logging.getLogger(__name__)

MICRO = 10**6
KEEP_SECONDS = 2 * 24 * 3600


def _recorded(merchant: Merchant, since: datetime) -> Decimal:
    with merchant_scope(merchant):
        return TurnRecord.objects.filter(at__gte=since).aggregate(total=Sum("cost"))["total"] or Decimal(0)


def spent_today(merchant: Merchant, more: Decimal = Decimal(0)) -> Decimal:
    """Redis counts everything, also what led to no turn. Without it, the turns' records are added up."""
    midnight = timezone.now().astimezone(merchant.zone).replace(hour=0, minute=0, second=0, microsecond=0)
    key = f"spent:{merchant.pk}:{midnight.date()}"
    try:
        if not redis.client().exists(key):
            redis.client().set(key, int(_recorded(merchant, midnight) * MICRO), ex=KEEP_SECONDS, nx=True)
        return Decimal(str(redis.client().incrby(key, round(more * MICRO)))) / MICRO
    except RedisError:
        log.warning("Redis is out of reach; spending is read from the turns")
        return _recorded(merchant, midnight) + more


def charge(merchant: Merchant, usage: Usage) -> bool:
    """Books what the meter has run up, and tells whether the shop may spend more."""
    usage.capped = spent_today(merchant, usage.take_cost()) >= merchant.daily_model_budget
    return not usage.capped


def record(merchant: Merchant, turn: TurnRecord, usage: Usage) -> None:
    if counts := usage.take_counts():
        charge(merchant, usage)
        turn.usage, turn.cost = dict(Counter(turn.usage) + counts), turn.cost + cost(counts)
        with merchant_scope(merchant):
            TurnRecord.objects.filter(pk=turn.pk).update(usage=turn.usage, cost=turn.cost)
