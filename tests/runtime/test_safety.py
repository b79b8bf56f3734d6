"""What a production installation keeps to itself, and whom it turns away."""

import zipfile
from concurrent.futures import ThreadPoolExecutor

from tests.live import wait_for
from tests.visiting import Site, Visitor
from voiceshop.accounts.limits import RATES


def test_djangos_deployment_checks_pass(shop):
    assert "no issues" in shop.command("check", "--deploy", "--fail-level", "WARNING")


def test_guessing_a_password_locks_out_that_address_alone(shop, proxy):
    forgetful, elsewhere = (Site(proxy.url, proxy.trust, source=address) for address in ("127.0.0.2", "127.0.0.3"))
    assert [forgetful.sign_in(f"wrong {n}").status_code for n in range(8)] == [200] * 7 + [429]
    forgetful.http.headers["X-Forwarded-For"] = "127.0.0.3"
    assert forgetful.sign_in(shop.admin_password).status_code == 429
    assert elsewhere.sign_in(shop.admin_password).is_redirect


def test_an_address_has_one_limit_across_processes_whatever_it_claims(proxy):
    busy, allowed = Site(proxy.url, proxy.trust, source="127.0.0.4"), RATES["sessions"].amount

    def ask(n):
        return busy.http.post("/api/v1/sessions", json={}, headers={"X-Forwarded-For": f"127.0.1.{n % 250}"})

    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(ask, range(allowed + 5)))
    refused = [answer for answer in answers if answer.status_code == 429]
    assert [answer.headers["Retry-After"] for answer in refused] == ["60"] * 5
    assert Visitor(Site(proxy.url, proxy.trust, source="127.0.0.5"), "demo-en").token


def test_phones_addresses_and_outside_ids_are_not_in_the_database_redis_or_the_logs(shop, proxy, seller, tmp_path):
    private = {
        "member-typed": {"name": "Ann Lee", "phone": "2025550177", "address": "71 Quillfeather St, Salem, OR 97301"},
        "member-saved": {"name": "Bo Chen", "phone": "2025550188", "address": "82 Marrowgate Ave, Salem, OR 97301"},
        "member-moved": {"name": "Cy Diaz", "phone": "2025550199", "address": "93 Thistlewick Rd, Salem, OR 97301"},
    }
    sku, typist = seller.offer(5), seller.customer("member-typed", home=None)
    typist.act("buy", sku=sku)
    with typist.call() as call:
        pending = call.turn("text", text=", ".join(private["member-typed"].values()))["pending"]
    assert typist.insist(pending)["status"] == "placed"
    regular = seller.customer("member-saved", private["member-saved"])
    assert regular.insist(regular.act("buy", sku=sku)["pending"])["status"] == "placed"
    regular.say("where is my order")

    order = {"number": sku, "status": "paid", "lines": [{"sku": sku, "quantity": 1, "price": "30.00"}]}
    order |= {"customer": "member-moved", "address": private["member-moved"]}
    assert seller.api("POST", "/order-imports", {"orders": [order]})["created"] == 1

    traveller, document = Visitor(proxy, "travel"), "110101199003074514"
    traveller.say("我想订后天北京到上海的机票")
    traveller.say("第一班")
    assert traveller.insist(traveller.say(f"张三，身份证{document}")["pending"])["status"] == "placed"
    shopper = Visitor(proxy, "demo-zh")
    shopper.act("buy", sku=shopper.say("想买双跑鞋")["products"][0]["sku"])
    assert shopper.insist(shopper.say("李四，13912345678，浙江省杭州市西湖区鹤归路17号")["pending"])

    ended = (
        "UPDATE sessions_app_conversation SET active_at = now() - interval '1h' WHERE id = ANY(%s::uuid[]) RETURNING 1"
    )
    talked = [visitor.id for visitor in (typist, regular, traveller, shopper)]
    shop.query(ended, talked)
    shop.send_task("sessions_app.memory.tasks.distil")
    read = "SELECT count(*) FROM memory_distilled WHERE conversation_id = ANY(%s::uuid[])"
    wait_for(lambda: shop.query(read, talked) == [(4,)])

    shop.command("backup", tmp_path / "backup.zip")
    with zipfile.ZipFile(tmp_path / "backup.zip") as backup:
        places = {name: backup.read(name) for name in backup.namelist()}
    assert any(sku.encode() in content for content in places.values())
    # Valkey's append-only file holds all that was ever written to it, not only what is there now.
    files = [*shop.home.glob("stores/valkey/*/*.incr.aof"), *shop.home.glob("logs/*"), shop.log_file]
    places |= {file.name: file.read_bytes() for file in [*files, proxy.folder / "access.log"]}
    assert any(name.endswith(".aof") for name in places)
    secrets = [*private, document, "13912345678", "鹤归路", typist.token, seller.token]
    secrets += [part for home in private.values() for part in (home["phone"], home["address"].split()[1])]
    found = [(secret, name) for secret in secrets for name, content in places.items() if holds(content, secret)]
    assert found == []


def holds(content, secret):
    """As text in any case, as JSON's escapes, or as the hex in which PostgreSQL dumps bytes."""
    forms = (secret.encode(), secret.encode("unicode_escape"), secret.encode().hex().encode())
    return any(form.lower() in content.lower().replace(b"\\\\", b"\\") for form in forms)
