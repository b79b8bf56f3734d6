from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from sessions_app.models import Conversation, TurnRecord
from tests.conftest import Api
from tests.talking import Talk
from voiceshop.accounts import limits, tokens
from voiceshop.accounts.customers import revoke_tokens
from voiceshop.models import ApiToken, Customer

pytestmark = pytest.mark.usefixtures("models")
KEYS = {"intent", "reply", "slots", "products", "pending", "order", "ticket", "citations", "tools"}


def code(response):
    return response.status_code, response.json()["error"]["code"]


def test_a_guest_talks_and_reads_the_history(merchant):
    talk = Talk(merchant)
    result = talk.say("你好")
    assert result.keys() >= KEYS
    assert result["slots"].keys() >= {"category", "budget_min", "budget_max"}
    (turn,) = talk.api.get(f"/sessions/{talk.id}").json()["turns"]
    assert (turn["text"], turn["result"]) == ("你好", result)


def test_somebody_elses_session_looks_missing(merchant, other_merchant):
    talk = Talk(merchant)
    for stranger in (Talk(merchant), Talk(other_merchant)):
        assert code(stranger.api.post("/chat", {"session_id": talk.id, "text": "你好"})) == (404, "no_session")
        assert code(stranger.api.get(f"/sessions/{talk.id}")) == (404, "no_session")
    assert not TurnRecord.objects.exists()


def test_tokens_are_needed_expire_and_can_be_revoked(merchant, customer):
    talk = Talk(merchant, customer)
    body = {"session_id": talk.id, "text": "你好"}
    for token in (None, "nonsense", talk.api.token[:-3] + "AAA", tokens.issue_api_token(merchant)):
        assert code(Api(token).post("/chat", body)) == (401, "bad_token")
    with time_machine.travel(timezone.now() + tokens.SESSION_LIFE - timedelta(minutes=1)):
        renewed = Api(talk.api.post("/sessions", {"merchant": merchant.slug}).json()["token"])
    with time_machine.travel(timezone.now() + tokens.SESSION_LIFE + timedelta(minutes=1)):
        assert code(talk.api.post("/chat", body)) == code(renewed.post("/chat", body)) == (401, "bad_token")
    revoke_tokens(customer)
    assert code(talk.api.post("/chat", body)) == (401, "bad_token")
    assert not TurnRecord.objects.exists()


def test_a_token_opens_no_session_at_another_merchant(shopper_api, other_merchant):
    assert code(shopper_api.post("/sessions", {"merchant": "other"})) == (401, "bad_token")
    assert code(Api().post("/sessions", {"merchant": "nobody"})) == (404, "no_merchant")


def test_the_merchants_server_signs_a_customer_in(merchant, merchant_api, shopper_api, customer):
    body = {"customer": "customer-1", "seconds": 60}
    token = merchant_api.post("/merchant/customer-tokens", body).json()["token"]
    assert tokens.customer_of(tokens.read_claims(token)) == customer
    assert shopper_api.post("/merchant/customer-tokens", body).status_code == 401
    ApiToken.objects.update(revoked=True)
    assert merchant_api.post("/merchant/customer-tokens", body).status_code == 401


def test_a_guest_joins_the_account(merchant, customer, shopper_api):
    guest = Talk(merchant)
    body = {"merchant": merchant.slug, "guest_token": guest.session["guest_token"]}
    assert "guest_token" not in shopper_api.post("/sessions", body).json()
    assert Conversation.objects.get(pk=guest.id).customer == customer
    assert list(Customer.objects.all()) == [customer]
    assert guest.post("/chat", text="你好").status_code == 401
    assert shopper_api.post("/sessions", body).status_code == 200


def test_origins(merchant):
    merchant.allowed_origins = "https://Shop.example/"
    merchant.save()

    def status(origin):
        return Api().post("/sessions", {"merchant": merchant.slug}, Origin=origin, Host="localhost:81").status_code

    assert [status(o) for o in ("https://shop.example", "http://localhost:81")] == [200, 200]
    assert {status(o) for o in ("https://shop.example.org", "http://localhost:82", "null", "http://[")} == {403}


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (b"{", (400, "bad_json")),
        (b"\xff\xfe\xfd", (400, "bad_json")),
        (b'{"text": "\\u0000"}', (400, "bad_json")),
        (b'{"text": "\\ud800"}', (400, "bad_json")),
        (b'{"text": NaN}', (400, "bad_json")),
        (b"[" * 25_000 + b"]" * 25_000, (400, "too_deep")),
        (b" " * 70_000, (413, "too_large")),
        (b"[]", (400, "invalid")),
        (b'{"session_id": 1e400, "text": {}}', (400, "invalid")),
    ],
    ids=range(9),
)
def test_bad_bodies(shopper_api, body, expected):
    assert code(shopper_api.post("/chat", body)) == expected


def test_text_limits_and_unknown_calls(merchant):
    talk = Talk(merchant)
    assert [talk.post("/chat", text=text).status_code for text in ("", "  ", "长" * 1001)] == [400] * 3
    assert code(talk.post("/act", action="nothing")) == (400, "unknown_action")
    assert code(talk.api.get("/nothing")) == (404, "not_found")
    assert code(talk.api.get("/chat")) == (405, "method_not_allowed")


def test_rate_limit_counts_the_address_that_the_proxy_saw(merchant, settings, monkeypatch):
    monkeypatch.setitem(limits.RATES, "sessions", limits.parse("2/minute"))
    settings.TRUSTED_PROXIES = 1

    def status(chain):
        return Api().post("/sessions", {"merchant": merchant.slug}, **{"X-Forwarded-For": chain}).status_code

    assert [status(f"10.0.0.{n}, 192.0.2.1") for n in range(3)] == [200, 200, 429]
    assert status("192.0.2.2") == 200


def test_metrics_are_not_public(client, settings, db):
    assert client.get("/metrics", headers={"Authorization": "Bearer "}).status_code == 404
    settings.METRICS_TOKEN = "scrape"
    assert client.get("/metrics").status_code == 404
    assert b"voiceshop_turns" in client.get("/metrics", headers={"Authorization": "Bearer scrape"}).content


def test_the_api_page_needs_no_other_host(client, db):
    assert "/api/v1/chat" in client.get("/api/schema").json()["paths"]
    page = client.get("/api/docs").content.decode()
    assert "swagger-ui-bundle.js" in page
    assert "//" not in page
