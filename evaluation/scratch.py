"""Sets up an installation of its own for the evaluation, so that the operator's shop is never touched."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

import django

from voiceshop.core.home import cache_home
from voiceshop.runtime import stores


@contextmanager
def installation() -> Iterator[None]:
    """Call it before anything reads Django's settings. The engines stay as the environment configures them."""
    with tempfile.TemporaryDirectory(prefix="evaluation-") as home:
        os.environ["VOICESHOP_CACHE"] = str(cache_home())
        os.environ |= {"VOICESHOP_HOME": home, "VOICESHOP_RATE_LIMITS": "off", "DATABASE_URL": "", "REDIS_URL": ""}
        os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voiceshop.settings")
        django.setup()
        from voiceshop.runtime import database

        with stores.running():
            try:
                database.migrate()
                yield
            finally:
                database.disconnect()
