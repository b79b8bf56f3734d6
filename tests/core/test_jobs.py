import socket

import pytest

from voiceshop.celery import app
from voiceshop.core import jobs


@pytest.mark.timeout(60, func_only=True)
@pytest.mark.parametrize("listening", [False, True])
def test_a_stopped_or_silent_queue_does_not_hold_up_a_write(
    db, django_capture_on_commit_callbacks, monkeypatch, caplog, listening
):
    with socket.socket() as broker:
        broker.bind(("127.0.0.1", 0))
        if listening:
            broker.listen()
        monkeypatch.setitem(app.conf, "broker_write_url", f"redis://127.0.0.1:{broker.getsockname()[1]}")
        with django_capture_on_commit_callbacks(execute=True):
            jobs.enqueue("some.task")
    assert "some.task was not sent" in caplog.text
