"""PostgreSQL, Redis, the channel layer and Celery."""

import os
import ssl
from typing import Any

import dj_database_url

from voiceshop.runtime import stores

DATABASE_POOL = int(os.environ.get("VOICESHOP_DATABASE_POOL", "12"))
DATABASES: dict[str, Any] = {
    "default": dj_database_url.parse(stores.database_url(), engine="voiceshop.runtime.backend")
}
DATABASES["default"].setdefault("OPTIONS", {})["pool"] = {
    "min_size": 1,
    "max_size": DATABASE_POOL,
    "timeout": 5,
    # Left at 300 s, the pauses between attempts grow until they outlast the outage itself.
    "reconnect_timeout": 3,
    "max_idle": 120,
}
# Off is for a connection pooler that does not pass prepared statements on.
if os.environ.get("VOICESHOP_PREPARED_STATEMENTS") != "off":
    DATABASES["default"]["OPTIONS"]["prepare_threshold"] = 2
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

REDIS_URL = stores.redis_url()
# redis-py's own socket time-out is shorter than the layer's blocking read, and would close idle sockets.
CHANNEL_LAYERS = {
    "default": {
        "BACKEND": "channels_redis.core.RedisChannelLayer",
        "CONFIG": {"hosts": [{"address": REDIS_URL, "socket_timeout": 15, "max_connections": 1000}]},
    }
}

CELERY_BROKER_URL = REDIS_URL.replace("unix://", "redis+socket://", 1)
if REDIS_URL.startswith("rediss://"):
    # Left to itself, Celery accepts any certificate.
    CELERY_BROKER_USE_SSL = {"ssl_cert_reqs": ssl.CERT_REQUIRED}
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = True
CELERY_TASK_REJECT_ON_WORKER_LOST = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
