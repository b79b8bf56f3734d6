"""`up` itself, through crashes and restarts. The last test stops the installation that this folder shares."""

import json
import os
import re
import signal
import socket

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from tests.live import free_port, wait_for
from tests.visiting import Site, Visitor
from voiceshop.runtime.services import BACKGROUND, MESSAGE_BYTES

ROLES = {"engines": 1, "web": 2, "worker": 1, "beat": 1}


def alive(processes):
    return [p for p in psutil.process_iter(["status"]) if p in processes and p.info["status"] != psutil.STATUS_ZOMBIE]


def test_it_prints_its_addresses_and_runs_every_process(shop):
    assert f"{shop.env['VOICESHOP_PUBLIC_URL']}/admin/" in shop.log
    assert {role: len(shop.processes(role)) for role in ROLES} == ROLES
    for process in shop.processes("worker") + shop.processes("beat"):
        assert process.nice() == min(19, os.nice(0) + BACKGROUND)
    listening = {c.laddr for p in shop.processes() for c in p.net_connections() if c.status == psutil.CONN_LISTEN}
    assert listening == {("127.0.0.1", shop.port)}


def test_a_second_up_is_refused(shop):
    done = shop.run("up", VOICESHOP_PORT=str(free_port()))
    assert (done.returncode, "already running" in done.stderr) == (1, True)


def test_the_printed_password_signs_in_over_tls(shop, proxy):
    browser = Site(proxy.url, proxy.trust)
    assert browser.sign_in(shop.admin_password).headers["Location"] == "/admin/"
    page = browser.http.get("/admin/").raise_for_status()
    assert "max-age" in page.headers["Strict-Transport-Security"]


def test_the_proxy_redirects_hides_metrics_and_logs_no_query(proxy):
    assert proxy.http.get(f"http://localhost:{proxy.http_port}/x").headers["Location"] == "https://localhost/x"
    assert proxy.http.get("/metrics").status_code == 404
    assert proxy.http.get("/api/v1/ping?q=private").status_code == 200
    log = proxy.folder / "access.log"
    wait_for(lambda: "/api/v1/ping" in log.read_text())
    assert "private" not in log.read_text()


def test_a_call_passes_the_proxy_and_an_oversized_frame_ends_it(proxy):
    with Visitor(proxy, "demo-en").call() as call, pytest.raises(ConnectionClosed):
        call.socket.send(bytes(MESSAGE_BYTES + 2))
        call.read()


@pytest.mark.parametrize("chunked", [False, True])
def test_a_huge_body_is_refused_before_it_has_arrived(shop, chunked):
    framing = "Transfer-Encoding: chunked" if chunked else f"Content-Length: {10**10}"
    with socket.create_connection(("127.0.0.1", shop.port), timeout=60) as connection:
        connection.sendall(f"POST /api/v1/sessions HTTP/1.1\r\nHost: localhost\r\n{framing}\r\n\r\n".encode())
        if chunked:
            connection.sendall(b"ffffffff\r\n" + bytes((128 << 20) + 1))
        answer = connection.recv(4096)
    assert answer.startswith(b"HTTP/1.1 413")
    assert json.loads(answer.partition(b"\r\n\r\n")[2])["error"]["code"] == "too_large"


def test_metrics_add_up_across_processes(shop, proxy):
    def conversations():
        headers = {"Authorization": "Bearer scraper", "X-Forwarded-Proto": "https"}
        page = httpx.get(f"{shop.url}/metrics", headers=headers, timeout=60, trust_env=False).raise_for_status()
        return float(re.search(r"^voiceshop_conversations_total (\S+)", page.text, re.MULTILINE)[1])

    before = conversations()
    for paused in shop.processes("web"):
        paused.suspend()  # so that the other one answers
        try:
            shop.session("demo-en")
        finally:
            paused.resume()
    assert conversations() == before + 2


def test_the_worker_takes_jobs(shop):
    shop.send_task("voiceshop.runtime.tasks.back_up")
    wait_for(lambda: list(shop.home.glob("backups/voiceshop-*.zip")))


def test_a_killed_process_is_replaced_while_the_other_serves(shop, proxy):
    victims = {role: shop.processes(role)[0] for role in ROLES}
    for victim in victims.values():
        victim.kill()
    assert proxy.http.get("/api/v1/ping").status_code == 200
    for role, victim in victims.items():
        wait_for(lambda role=role, victim=victim: len(set(shop.processes(role)) - {victim}) == ROLES[role])


def test_a_killed_up_starts_again_offline_and_ctrl_c_leaves_nothing(shop, seller, closed_port):
    sku, buyer = seller.offer(5), seller.customer()
    placed = buyer.insist(buyer.act("buy", sku=sku)["pending"])
    pending = buyer.act("buy", sku=sku)["pending"]
    stale = shop.home / "metrics/counter_1.db"
    stale.touch()
    children = [process for role in ROLES for process in shop.processes(role)]
    shop.stop(signal.SIGKILL)
    shop.env |= dict.fromkeys(("HTTPS_PROXY", "https_proxy"), f"http://127.0.0.1:{closed_port}")
    shop.env |= {"NO_PROXY": "", "no_proxy": ""}
    shop.start()
    assert alive(children) == []
    assert not stale.exists()
    assert shop.log.count("Admin password") == 1
    assert [buyer.insist(pending)["number"], placed["number"]] == buyer.orders()
    assert seller.stock(sku) == 3

    everything = shop.processes()
    assert shop.stop() == 0
    assert alive(everything) == []
    assert not (shop.home / "stores/postgres/postmaster.pid").exists()
