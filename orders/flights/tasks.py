"""Keeps the demo travel shop's dates current."""

from datetime import timedelta

from celery import shared_task

from orders.flights import demo
from voiceshop.core import jobs


@shared_task
def roll_demo() -> None:
    demo.roll()


jobs.schedule("orders.flights.tasks.roll_demo", timedelta(minutes=5))
