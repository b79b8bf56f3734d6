"""Imports in the background."""

from datetime import timedelta

from celery import shared_task

from catalog.importing import feeds, jobs
from voiceshop.core.jobs import schedule


@shared_task
def run_import(job_id: int) -> None:
    jobs.run(job_id)


@shared_task
def refresh_feed(feed_id: int) -> None:
    feeds.refresh(feed_id)


@shared_task
def sweep() -> None:
    jobs.sweep()
    feeds.queue_due()


schedule("catalog.importing.tasks.sweep", timedelta(minutes=1))
