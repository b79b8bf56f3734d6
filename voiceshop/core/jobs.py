"""Queues background work by name, so that services need not import tasks."""

import logging
from datetime import timedelta

from celery import current_app
from celery.schedules import crontab
from django.db import transaction
from kombu.exceptions import OperationalError

log = logging.getLogger(__name__)

# A shopper is waiting. Celery's own connections try a stopped Redis for 6 s, and wait for a silent one for ever.
IMPATIENT = {"max_retries": 0, "socket_timeout": 1, "socket_connect_timeout": 1}


def enqueue(task: str, *args: object) -> None:
    """Sends `task` once the transaction commits.

    A broker that is down must not fail the write, so work that may not be lost also needs a periodic sweep.
    """

    def send() -> None:
        try:
            with current_app.connection_for_write(transport_options=IMPATIENT) as connection:
                current_app.send_task(task, args=args, retry=False, connection=connection)
        except OperationalError:
            log.warning("The queue is out of reach; %s was not sent", task)

    transaction.on_commit(send)


def schedule(task: str, every: timedelta | crontab) -> None:
    """Has beat send `task` regularly. Call it from a `tasks` module."""
    current_app.add_periodic_task(
        every.total_seconds() if isinstance(every, timedelta) else every, current_app.signature(task), name=task
    )
