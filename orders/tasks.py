"""Background work on orders."""

from datetime import timedelta

from celery import shared_task

from orders import lifecycle, sweeping, webhooks
from voiceshop.core import jobs


@shared_task
def deliver_webhook(delivery_id: str) -> None:
    webhooks.deliver(delivery_id)


@shared_task
def retry_webhooks() -> None:
    for delivery_id in webhooks.due():
        jobs.enqueue("orders.tasks.deliver_webhook", delivery_id)


@shared_task
def lapse_unpaid() -> None:
    lifecycle.lapse_unpaid()


@shared_task
def sweep() -> None:
    sweeping.sweep()


jobs.schedule("orders.tasks.retry_webhooks", timedelta(minutes=1))
jobs.schedule("orders.tasks.lapse_unpaid", timedelta(minutes=1))
jobs.schedule("orders.tasks.sweep", timedelta(hours=6))
