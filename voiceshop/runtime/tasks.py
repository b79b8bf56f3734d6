"""The nightly backup."""

from datetime import UTC, datetime

from celery import shared_task
from celery.schedules import crontab
from django.conf import settings

from voiceshop.core import jobs
from voiceshop.runtime import backups


@shared_task
def back_up() -> None:
    backups.back_up_in_rotation()


if settings.NIGHTLY_BACKUP:
    # Beat counts in UTC; night is by this machine's clock.
    night = datetime.now(UTC).astimezone().replace(hour=3, minute=30).astimezone(UTC)
    jobs.schedule("voiceshop.runtime.tasks.back_up", crontab(hour=night.hour, minute=night.minute))
