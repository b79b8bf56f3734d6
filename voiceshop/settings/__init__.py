"""Django's settings. docs/configuration.md lists the environment variables that they read."""

import os

import django_stubs_ext

from voiceshop.settings.admin import *  # noqa: F403
from voiceshop.settings.security import *  # noqa: F403
from voiceshop.settings.stores import *  # noqa: F403
from voiceshop.settings.web import *  # noqa: F403

django_stubs_ext.monkeypatch()

DEBUG = False
DEMO_SHOPS = os.environ.get("VOICESHOP_DEMO", "on").lower() != "off"
NIGHTLY_BACKUP = os.environ.get("VOICESHOP_NIGHTLY_BACKUP", "on").lower() != "off"
MAX_CALLS = int(os.environ.get("VOICESHOP_MAX_CALLS") or 0)  # 0: by engine, language and cores
TURN_SECONDS = float(os.environ.get("VOICESHOP_TURN_SECONDS") or 12)
FLIGHT_SUPPLIER = os.environ.get("VOICESHOP_FLIGHT_SUPPLIER") or "orders.flights.suppliers.Allotment"
INSTALLED_APPS = [
    "unfold",
    "unfold.contrib.filters",
    "unfold.contrib.forms",
    "django.contrib.admin.apps.SimpleAdminConfig",  # found in urls.py, so that commands start without the admins
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.postgres",
    "servestatic",
    "django.contrib.staticfiles",
    "axes",
    "csp",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "voiceshop",
    "voiceshop.runtime",
    "compliance",
    "catalog",
    "catalog.importing",
    "orders",
    "orders.aftersales",
    "orders.flights",
    "sessions_app",
    "sessions_app.handoff",
    "sessions_app.memory",
    "sessions_app.page",
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "voiceshop.core.logs.JsonFormatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["console"], "level": os.environ.get("VOICESHOP_LOG_LEVEL", "WARNING").upper()},
    "loggers": {
        "django": {"handlers": [], "propagate": True},
        # "Not ready yet" is an answer, not an error.
        "django.request": {
            "level": "ERROR",
            "filters": [lambda record: not record.getMessage().endswith("/api/v1/ready")],
        },
        # Their routine lines hold addresses, and with them tokens and shoppers' words.
        **{name: {"level": "WARNING"} for name in ("httpx", "httpx2", "httpcore", "openai", "daphne", "mcp")},
    },
}
