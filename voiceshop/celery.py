"""The Celery application. Each app's `tasks` module adds its own periodic work with `core.jobs.schedule`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voiceshop.settings")

app = Celery("voiceshop")
app.set_default()
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
