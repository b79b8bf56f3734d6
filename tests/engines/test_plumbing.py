"""The clause cache, the scheduler and the model store."""

import asyncio
import os
import subprocess
import sys
import threading

import pytest

from voiceshop.core.errors import Unavailable
from voiceshop.engines import store, tts
from voiceshop.engines.host import scheduler
from voiceshop.engines.host.scheduler import Priority, Scheduler
from voiceshop.engines.inference import Stopped
from voiceshop.engines.tts.cache import ClauseCache
from voiceshop.engines.tts.local import LocalSynthesizer


@pytest.fixture
def cache_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICESHOP_CACHE", str(tmp_path))
    return tmp_path


def test_the_cache_stays_within_its_size_and_keeps_what_is_used(cache_folder, monkeypatch):
    monkeypatch.setenv("VOICESHOP_TTS_CACHE_MB", "1")
    cache, clause = ClauseCache(), bytes(100_000)
    cache.put("greeting", clause)
    for n in range(30):
        cache.put(str(n), clause)
        for file in cache_folder.glob("clauses/*"):  # a second passes
            os.utime(file, (0, file.stat().st_mtime - 1))
        assert cache.get("greeting") == clause
    assert sum(file.stat().st_size for file in cache_folder.glob("clauses/*")) <= 2**20
    assert (cache.has("0"), cache.has("29")) == (False, True)


def test_a_cache_that_cannot_be_written_or_was_cut_short_only_misses(cache_folder):
    ClauseCache().put("cut", b"")
    assert ClauseCache().get("cut") is None
    (cache_folder / "clauses").rename(cache_folder / "moved")
    (cache_folder / "clauses").touch()
    ClauseCache().put("hello", b"audio")
    assert ClauseCache().get("hello") is None


async def test_private_words_are_not_cached_and_others_are(live_shop, monkeypatch):
    monkeypatch.setenv("VOICESHOP_HOME", str(live_shop.home))
    voice, cache = tts.synthesizer("en", speed=1.37), ClauseCache()
    assert isinstance(voice, LocalSynthesizer)
    for text, private in (("Quillfeather Street.", True), ("Thank you.", False)):
        assert b"".join([part async for part in voice.stream(text, private=private)])
        assert cache.has(voice._rendition(text).key) is not private


async def test_an_urgent_job_pauses_a_running_one_which_then_goes_on():
    jobs, order, started, urgent_began = Scheduler(), [], threading.Event(), threading.Event()

    def background(run):
        started.set()
        urgent_began.wait(20)
        run.wait()
        order.append("background")

    def urgent(run):
        urgent_began.set()
        threading.Event().wait(0.1)  # the other's chance to run, if it were not paused
        order.append("urgent")

    idle = asyncio.create_task(jobs.submit(Priority.IDLE, background))
    await asyncio.to_thread(started.wait, 20)
    await asyncio.gather(jobs.submit(Priority.FINAL, urgent), idle)
    assert order == ["urgent", "background"]


async def test_a_full_queue_refuses_and_cancelling_stops_the_work_and_makes_room(monkeypatch):
    monkeypatch.setattr(scheduler, "MAX_WAITING", 1)
    jobs, started, stopped = Scheduler(), threading.Event(), threading.Event()

    def endless(run):
        started.set()
        with pytest.raises(Stopped):
            while not stopped.wait(0.005):
                run.wait()
        stopped.set()

    first = asyncio.create_task(jobs.submit(Priority.LIVE, endless))
    await asyncio.to_thread(started.wait, 20)
    with pytest.raises(Unavailable, match="overloaded"):
        await jobs.submit(Priority.LIVE, print)
    first.cancel()
    await asyncio.wait([first])
    assert await jobs.submit(Priority.LIVE, lambda run: stopped.is_set())


def test_a_failed_download_names_its_remedy_in_one_line(cache_folder, closed_port):
    code = (
        "from voiceshop.engines import store\n"
        "try: store.ready(store.Model('test-1', 'some/model', ('*.json',), print))\n"
        "except store.Unavailable as error: print(error.message)"
    )
    offline = {"HF_ENDPOINT": f"http://127.0.0.1:{closed_port}", "NO_PROXY": "127.0.0.1", "no_proxy": "127.0.0.1"}
    done = subprocess.run([sys.executable, "-c", code], env=os.environ | offline, capture_output=True, text=True)
    [line] = done.stdout.splitlines()
    assert line.startswith("Cannot download some/model: ") and line.endswith(store.REMEDY)


def test_a_model_that_fails_to_convert_leaves_nothing_half_made(cache_folder):
    def build(published, target):
        (target / "first").touch()
        (published / "config.json").read_text()

    source = cache_folder / "published"
    source.mkdir()
    model = store.Model("test-1", str(source), ("*.bin",), build)
    with pytest.raises(Unavailable, match=r"it has no config\.json"):
        store.ready(model)
    assert not list(cache_folder.rglob("first"))
    (source / "config.json").write_text("{}")
    assert (store.ready(model) / "first").exists()
