from datetime import timedelta
from decimal import Decimal

from django.utils import timezone

from orders import lifecycle
from sessions_app.admin.waterfall import waterfall
from sessions_app.models import Conversation, Gap, TurnRecord
from tests.admin.staff import signed_in, submit
from tests.conftest import Api
from tests.orders.shop import buy, item
from tests.talking import Talk
from voiceshop.accounts import tokens


def talked(customer, days_ago=0, converted=False, **turn):
    at, shop = timezone.now() - timedelta(days=days_ago), customer.merchant
    talk = Conversation.objects.create(
        merchant=shop, customer=customer, started_at=at, turn_count=1, converted=converted
    )
    return TurnRecord.objects.create(merchant=shop, conversation=talk, number=1, at=at, channel="voice", **turn)


def test_the_dashboard_adds_up_its_period(merchant, customer):
    for days_ago, ms in ((0, 400), (1, 600), (2, 900), (3, 1000), (10, 5000)):
        talked(customer, days_ago, converted=ms == 400, latency_ms=ms, cost=Decimal("0.25"))
    kept, cancelled = (buy(customer, {item(merchant, sku): 1}) for sku in "AB")
    lifecycle.refund(lifecycle.move(kept, "paid", "test"), Decimal(30), "test")
    lifecycle.move(cancelled, "cancelled", "test")
    figures = signed_in(merchant, "viewer").get("/admin/", {"days": 7}).context["figures"]
    assert [values[0][0] for _label, values in figures] == [4, "25.0", "70.00", 0, "750", "1.00"]


def test_a_gap_leads_to_its_remedy_and_then_leaves_the_dashboard(merchant, other_merchant, customer):
    for kind, text in (
        ("product", "Brolly"),
        ("product", "brolly"),
        ("product", "kite"),
        ("question", "Gift wrap & card?"),
    ):
        Gap.objects.create(merchant=merchant, turn=talked(customer), kind=kind, text=text)
    superuser = signed_in(None)

    def gaps():
        return [row for found in superuser.get("/admin/").context["gap_lists"] for row in found["rows"]]

    brolly, kite, wrap = gaps()
    assert (brolly["count"], kite["count"]) == (2, 1)
    submit(superuser, brolly["url"], means="umbrella")
    submit(superuser, wrap["url"], body="Both are free.")
    assert gaps() == [kite]


def test_the_replay_shows_a_real_turn_as_text(demo_en):
    talk = Talk(demo_en)
    result = talk.say("running shoes under 100 dollars for daily road runs")
    talk.say("<script>alert(1)</script>")
    page = signed_in(demo_en, "support").get(f"/admin/sessions_app/conversation/{talk.id}/change/", follow=True).text
    assert result["products"][0]["price"] in page and "budget_max" in page and "Understanding" in page
    assert "&lt;script&gt;alert" in page


def test_the_waterfall_ends_at_the_first_audio():
    bars = waterfall({"first_audio": 1000, "commit": 50, "recognise": 250, "decide": 100, "settle": 200})
    assert [(bar.left, bar.width) for bar in bars] == [(0, 20), (20, 25), (45, 10), (55, 5), (60, 40)]


def test_a_customer_is_found_by_id_and_signed_out(merchant, customer):
    order, support = buy(customer, {item(merchant): 1}), signed_in(merchant, "support")
    shopper, url = Api(tokens.customer_token(customer)), f"/admin/voiceshop/customer/{customer.pk}/"
    for term in ("customer-1", order.number, f"#{customer.pk}"):
        assert list(support.get("/admin/voiceshop/customer/", {"q": term}).context["cl"].result_list) == [customer]
    assert order.number in support.get(f"{url}change/").text
    assert order.number in support.get("/admin/orders/order/", {"customer": customer.pk}).text
    submit(support, f"{url}sign_out/")
    assert shopper.post("/sessions", {"merchant": merchant.slug}).status_code == 401
