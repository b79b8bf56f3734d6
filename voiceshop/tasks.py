"""Background work for merchants' staff."""

from datetime import timedelta

from celery import shared_task

from voiceshop.accounts import notifying
from voiceshop.core import jobs


@shared_task
def send_notice(notice_id: int) -> None:
    notifying.deliver(notice_id)


@shared_task
def retry_notices() -> None:
    notifying.queue_due()


jobs.schedule("voiceshop.tasks.retry_notices", timedelta(minutes=1))
