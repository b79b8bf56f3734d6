import io
from datetime import timedelta
from pathlib import Path

import pytest
import time_machine
from django.utils import timezone

from catalog.importing import feeds, jobs, saving
from catalog.importing.models import Feed, ImportJob
from tests.importing.files import OWN, load, snapshot, variants
from tests.receivers import file_server
from voiceshop.models import StaffChannel, StaffNotice


def started(merchant, text, targets=None):
    job = jobs.upload(merchant, io.BytesIO(text.encode()), "products.csv")
    jobs.start(job, targets)
    return job


def test_a_job_imports_reports_and_deletes_its_file(merchant, django_capture_on_commit_callbacks):
    job = started(merchant, "1,Glue,3.50\n2,Tape,free\n", ["sku", "title", "price"])
    path = Path(job.file.path)
    with django_capture_on_commit_callbacks(execute=True):
        jobs.run(job.pk)
    job.refresh_from_db()
    assert (job.state, job.counts["created"], jobs.percent(job), path.exists()) == ("done", 1, 100, False)
    assert list(jobs.problem_rows(job.problems))[1][:3] == [2, "3", "free"]
    again = jobs.upload(merchant, io.BytesIO(b"3,Pin,1\n"), "more.csv")
    assert jobs.preview(again).file.layout.targets == ["sku", "title", "price"]


def test_a_killed_job_is_queued_again_and_a_hopeless_one_gives_up(merchant, monkeypatch):
    job, hopeless = started(merchant, OWN), started(merchant, OWN)

    def die(*args):
        raise SystemExit

    with monkeypatch.context() as patch:
        patch.setattr(saving, "index_products", die)
        for pk in (job.pk, *[hopeless.pk] * jobs.MAX_ATTEMPTS):
            with pytest.raises(SystemExit):
                jobs.run(pk)
    assert snapshot() == ([], [])
    monkeypatch.setattr(jobs.jobs, "enqueue", lambda task, pk: task.endswith("run_import") and jobs.run(pk))
    jobs.sweep()
    assert list(ImportJob.objects.order_by("pk").values_list("state", flat=True)) == ["done", "failed"]
    assert len(variants("pk")) == 3


def feed_text(skus, stock=5):
    return ("sku,title,price,stock\n" + "".join(f"S{n},Thing {n},9,{stock}\n" for n in skus)).encode()


@pytest.fixture
def server(settings):
    settings.PRIVATE_ADDRESSES = ["127.0.0.1"]
    with file_server() as server:
        yield server


@pytest.fixture
def feed(merchant, server):
    StaffChannel.objects.create(merchant=merchant, name="staff", address="staff@example.com")
    server.body = feed_text(range(12))
    feed = Feed.objects.create(merchant=merchant, name="Store", url=server.url)
    feeds.refresh(feed.pk)
    return feed


def hours_later(hours, feed):
    with time_machine.travel(timezone.now() + timedelta(hours=hours, seconds=hours)):
        feeds.refresh(feed.pk)
    feed.refresh_from_db()


def test_a_feed_follows_the_store_on_its_schedule(merchant, feed, server):
    load(merchant, "sku,title,price\nown,Own,1\n")
    server.body = feed_text(range(1, 12), stock=2).replace(b"Thing 1,9", b"Thing 1,?")
    hours_later(0, feed)
    assert server.requests == 1
    hours_later(1, feed)
    assert variants("active", "stock")[:3] == [(False, 5), (True, 5), (True, 2)]
    assert variants("sku", "active")[-1] == ("own", True)
    server.body = feed_text(range(12))
    hours_later(2, feed)
    assert set(variants("active")) == {(True,)}


@pytest.mark.parametrize(
    ("status", "body"), [(500, b""), (200, b""), (200, feed_text([])), (200, feed_text([1])), (200, b"<html>Sign in")]
)
def test_a_failed_or_emptied_feed_changes_nothing_and_tells_the_merchant_once(feed, server, status, body):
    before = snapshot()
    server.status, server.body = status, body
    hours_later(1, feed)
    hours_later(2, feed)
    assert snapshot() == before and feed.error
    assert "Store" in StaffNotice.objects.get().text


def test_a_smaller_feed_can_be_accepted(feed, server):
    server.body = feed_text([1])
    feeds.request_refresh(feed, accept_smaller=True)
    hours_later(0, feed)
    assert [sku for sku, active in variants("sku", "active") if active] == ["S1"]


def test_a_private_feed_address_is_not_fetched(feed, server, settings):
    settings.PRIVATE_ADDRESSES = []
    hours_later(1, feed)
    assert server.requests == 1 and "内网地址" in feed.error
