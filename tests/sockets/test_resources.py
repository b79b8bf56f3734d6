"""What many sockets, or one that has stalled, cost a web process."""

import asyncio
import contextlib
import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from channels_redis.core import RedisChannelLayer
from django.conf import settings
from websockets.sync.client import connect

from sessions_app.voice import admission
from tests.live import wait_for
from tests.visiting import PATIENCE, Site, Visitor
from voiceshop.runtime.servers import POSTGRES_SETTINGS


def test_five_hundred_reconnects_leave_nothing_behind(live_shop, site):
    [web], visitor = live_shop.processes("web"), Visitor(site, "demo-en")

    def cycle(count):
        for n in range(count):
            with visitor.call(aloud=True) as call:
                call.socket.send(bytes(3200))
                if n % 25 == 0:
                    call.send("text", text="hello")
                    call.until("audio")
                if n % 5 == 0:
                    call.drop()

    cycle(50)
    descriptors, threads, memory = web.num_fds(), web.num_threads(), web.memory_info().rss
    cycle(450)
    wait_for(lambda: web.num_fds() < descriptors + 20 and web.num_threads() < threads + 10, 20)
    assert web.memory_info().rss < memory + 30 * 2**20
    # Each call leaves its group in its last step, so no task of any is left.
    wait_for(lambda: not live_shop.redis().keys(f"*conversation.{visitor.id}"), 20)


@pytest.fixture
def twenty_connections(live_shop):
    """Takes all of PostgreSQL's connections but twenty, counting those that the shop has already."""
    with contextlib.ExitStack() as held:
        for _ in range(int(POSTGRES_SETTINGS["max_connections"]) - 20):
            held.enter_context(live_shop.database())
        yield


def test_idle_sockets_and_reloads_fit_a_database_of_twenty_connections(live_shop, site, twenty_connections):
    visitor, started = Visitor(site, "demo-en"), "SELECT pid FROM pg_stat_activity WHERE datname = current_database()"
    before = set(live_shop.query(started))

    def reload(_):
        return {site.http.get("/shop/demo-en/").status_code, visitor.api("GET", f"/sessions/{visitor.id}").status_code}

    with contextlib.ExitStack() as calls, ThreadPoolExecutor(25) as pool:
        last = [calls.enter_context(visitor.call()) for _ in range(100)][-1]
        assert set().union(*pool.map(reload, range(50))) == {200}
        assert len(set(live_shop.query(started)) - before) <= settings.DATABASE_POOL + 2  # ours, and the worker's
        assert last.turn("text", text="hello")["reply"]


def test_a_hand_off_reaches_an_inbox_that_stalled_through_a_flood_of_events(live_shop, site, seller):
    desk, visitor, [web] = Site(site.url), seller.customer(), live_shop.processes("web")
    desk.sign_in(live_shop.admin_password)
    cookie = {"Cookie": f"sessionid={desk.http.cookies['sessionid']}"}
    address = f"unix://{live_shop.redis().get_connection_kwargs()['path']}"

    async def flood():
        layer = RedisChannelLayer([address])
        for _ in range(500):
            await layer.group_send("inbox.all", {"type": "inbox.changed"})
        await layer.close_pools()

    url = f"{site.url.replace('http', 'ws')}/ws/inbox"
    with connect(url, origin=site.url, additional_headers=cookie, proxy=None, max_queue=None) as inbox:
        web.suspend()  # so that the layer overflows and drops most of them
        try:
            asyncio.run(flood())
        finally:
            web.resume()
        ticket = visitor.act("human")["ticket"]["number"]
        assert json.loads(inbox.recv(PATIENCE)) == {"type": "changed"}
        assert ticket in [row["ticket"] for row in desk.http.get("/admin/handoff/handoff/open/").json()["results"]]
        with visitor.call(aloud=True) as call:
            call.send("text", text="hello")
            call.until("audio")


async def test_calls_of_a_shop_past_its_cap_count_as_local(stores_ready, monkeypatch):
    monkeypatch.setattr(admission.providers, "provider", lambda role: "openai")
    slots = [admission.Slot("zh") for _ in range(admission.capacity("zh", capped=True) + 1)]
    assert all([await slot.claim() for slot in slots])
    assert not all([await slot.claim(capped=True) for slot in slots])
