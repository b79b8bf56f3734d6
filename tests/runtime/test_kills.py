"""Each process is killed while a purchase, an import and the memory patrol are in the middle of their transactions."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import pytest
from prometheus_client.mmap_dict import MmapedDict
from websockets.exceptions import ConnectionClosed

from tests.live import wait_for
from tests.visiting import Site

# Each is written last by one of the three, so that a lock on it stops that one just short of its commit.
LAST_WRITTEN = "sessions_app_turnrecord, memory_distilled, voiceshop_auditentry"
ABANDON = "UPDATE sessions_app_conversation SET active_at = now() - interval '1h' WHERE id = %s RETURNING 1"
IMPORTED = 50
PATROL, IMPORT_SWEEP = "sessions_app.memory.tasks.distil", "catalog.importing.tasks.sweep"


@pytest.fixture(scope="module")
def admin(shop, proxy, seller):
    browser = Site(proxy.url, proxy.trust)
    browser.sign_in(shop.admin_password)
    assert browser.submit("/admin/shops/", shop=seller.slug).is_redirect
    return browser


@contextlib.contextmanager
def suspended(*processes):
    for process in processes:
        process.suspend()
    try:
        yield
    finally:
        for process in processes:
            process.resume()


def holders(shop):
    """The web processes that count an open call."""

    def calls(process):
        file = shop.home / f"metrics/gauge_livesum_{process.pid}.db"
        return file.exists() and any(value for _, value, *_ in MmapedDict.read_all_values_from_file(file))

    return [process for process in shop.processes("web") if calls(process)]


def victims(shop, role):
    """The role's own processes, without those that they forked."""
    found = shop.processes(role)
    return [process for process in found if process.ppid() not in {other.pid for other in found}]


@contextlib.contextmanager
def outage(shop, store):
    """The store is killed, and not replaced until the block ends."""
    [server] = victims(shop, store)
    with suspended(server.parent()):
        for process in (server, *server.children()):
            process.kill()
        yield


def waiting_for(shop):
    locks = shop.query("SELECT relation::regclass::text FROM pg_locks WHERE NOT granted AND relation IS NOT NULL")
    return [table for (table,) in locks]


def test_a_call_resumes_on_the_other_process_with_its_pending_order(shop, seller):
    sku, buyer = seller.offer(5), seller.customer()
    with buyer.call() as call:
        pending = call.turn("act", action="buy", data={"sku": sku, "quantity": 2})["pending"]
        [holder] = holders(shop)
        [other] = set(shop.processes("web")) - {holder}
        with suspended(shop.processes()[0]):  # `up`, which would replace it
            holder.kill()
            with pytest.raises(ConnectionClosed):
                call.read()
            with buyer.call() as again:
                assert again.until("pending")["pending"] == pending
                order = again.turn("confirm", action_id=pending["action_id"], accept=True)["order"]
                assert holders(shop) == [other]
    assert (buyer.orders(), order["total"], seller.stock(sku)) == ([order["number"]], "60.00", 3)


@pytest.mark.parametrize("role", ["web", "worker", "valkey", "postgres"])
def test_nothing_is_lost_or_doubled_and_service_returns(shop, proxy, seller, admin, role):
    sku, (early, caught, gone) = seller.offer(10), (seller.customer() for _ in range(3))
    answered = early.act("buy", sku=sku)["pending"]
    first = early.insist(answered)
    pending = caught.act("buy", sku=sku, quantity=2)["pending"]
    gone.say("I am looking for a mug")
    rows = "".join(f"{sku}-{n},Plate {n},5,7\n" for n in range(IMPORTED))
    file = {"file": ("plates.csv", f"sku,title,price,stock\n{rows}")}
    review = admin.submit("/admin/importing/importjob/upload/", file, confirmed=1).headers["Location"]
    logged = len(shop.log)

    with ThreadPoolExecutor() as pool, early.call() as call:
        with contextlib.closing(shop.database()) as gate:
            gate.execute(f"BEGIN; LOCK {LAST_WRITTEN} IN SHARE MODE")
            admin.submit(review, target=["sku", "title", "price", "stock"], start=1)
            wait_for(lambda: waiting_for(shop))
            shop.query(ABANDON, gone.id)
            shop.send_task(PATROL)
            wait_for(lambda: "memory_distilled" in waiting_for(shop))
            answer = pool.submit(caught.confirm, pending)
            wait_for(lambda: len([table for table in waiting_for(shop) if table != "memory_distilled"]) >= 2)
            for victim in victims(shop, role):
                victim.kill()
        if role in ("web", "postgres"):
            assert answer.result().status_code == 503
            assert "try again" in answer.result().json()["error"]["message"]
        else:
            assert answer.result().json()["order"]
        second = caught.insist(pending)
        wait_for(proxy.is_ready)
        if role != "web":
            assert call.turn("text", text="hello")["reply"]

    assert early.insist(answered)["number"] == first["number"]
    assert (early.orders(), caught.orders(), seller.stock(sku)) == ([first["number"]], [second["number"]], 7)

    shop.send_task(IMPORT_SWEEP)
    shop.send_task(PATROL)
    wait_for(lambda: not admin.http.get(review.replace("review", "progress")).json()["running"])
    plates = "SELECT count(*), sum(stock) FROM catalog_item WHERE sku LIKE %s"
    assert shop.query(plates, f"{sku}-%") == [(IMPORTED, IMPORTED * 7)]
    wait_for(lambda: shop.query("SELECT 1 FROM memory_distilled WHERE conversation_id = %s", gone.id))
    assert shop.query("SELECT kind FROM memory_memory WHERE conversation_id = %s", gone.id) == [("episode",)]
    assert "Unexpected error" not in shop.log[logged:]


def test_the_first_request_after_the_database_has_dropped_every_connection_is_served(shop, seller):
    buyer = seller.customer()
    with ThreadPoolExecutor(20) as pool, contextlib.closing(shop.database()) as gate:
        gate.execute("BEGIN; LOCK orders_order")
        answers = [pool.submit(buyer.orders) for _ in range(20)]
        wait_for(lambda: len(waiting_for(shop)) >= 12)  # the pools are full of connections
        gate.close()
    assert all(answer.result() == [] for answer in answers)
    others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()"
    assert len(shop.query(f"SELECT pg_terminate_backend(pid, 5000) {others}")) >= 12
    assert [buyer.api("GET", "/orders").status_code for _ in range(4)] == [200] * 4


def test_a_whole_purchase_needs_no_redis(shop, proxy, seller):
    with outage(shop, "valkey"):
        sku, buyer = seller.offer(1), seller.customer()
        with buyer.call() as call:
            assert call.turn("act", action="buy", data={"sku": sku})["pending"]
            assert call.turn("text", text="confirm")["order"]
        assert buyer.act("human")["ticket"]
        assert not proxy.is_ready()
    wait_for(proxy.is_ready)


def test_without_the_database_the_api_a_call_and_the_page_say_so(shop, proxy, seller):
    buyer = seller.customer()
    with buyer.call() as call, ThreadPoolExecutor() as pool:
        with outage(shop, "postgres"):
            page = pool.submit(proxy.http.get, f"/shop/{seller.slug}/")
            call.send("text", text="hello")
            assert buyer.post("/chat", text="hello").json()["error"]["code"] == "unavailable"
            assert call.until("error")["code"] == "unavailable"
            call.until("done")
            assert (page.result().status_code, "try again in a moment" in page.result().text) == (503, True)
        wait_for(lambda: not call.turn("text", text="hello").get("local"))
    wait_for(proxy.is_ready)
