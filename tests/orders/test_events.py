from datetime import timedelta
from decimal import Decimal

import pytest
import time_machine
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from orders import lifecycle, rules, sweeping
from orders.models import Order, PendingAction, Quote, Status
from tests.conftest import Api
from tests.orders.shop import buy, item, stock
from voiceshop.accounts import tokens
from voiceshop.accounts.customers import customer_by_id
from voiceshop.core.errors import Refused


@pytest.fixture
def order(merchant, customer):
    return buy(customer, {item(merchant): 2})


def report(api, order, key=None, **event):
    return api.post(f"/merchant/orders/{order.number}/events", event, **({"Idempotency-Key": key} if key else {}))


def history(order):
    return list(order.events.values_list("type", flat=True))


def test_an_order_is_paid_shipped_and_delivered_and_repeats_change_nothing(order, merchant_api, shopper_api):
    for kind in ("paid", "shipped", "delivered"):
        for _ in range(2):
            assert report(merchant_api, order, type=kind, tracking_number="SF1").json()["status"] == kind
    assert history(order) == ["placed", "paid", "shipped", "delivered"]
    assert shopper_api.get("/orders").json()["results"][0]["tracking_number"] == "SF1"


def test_an_idempotency_key_replays_its_own_request_and_no_other(order, merchant_api):
    report(merchant_api, order, type="shipped")
    assert [report(merchant_api, order, "k", type="tracking", detail="揽收").status_code for _ in "ab"] == [200, 200]
    reused = report(merchant_api, order, "k", type="delivered")
    assert (reused.status_code, reused.json()["error"]["code"]) == (409, "idempotency_key_reused")
    assert history(order) == ["placed", "shipped", "tracking"]


@pytest.mark.parametrize(
    ("event", "status"),
    [
        ({"type": "delivered"}, 409),
        ({"type": "paid", "amount": "199.99"}, 409),
        ({"type": "refunded"}, 400),
        ({"type": "paid", "at": "soon"}, 400),
        ({"type": "shipped", "carrier": "a\x00b"}, 400),
        ({}, 400),
    ],
)
def test_a_bad_event_changes_nothing(order, merchant_api, event, status):
    assert report(merchant_api, order, **event).status_code == status
    assert history(order) == ["placed"]


def test_only_the_owning_merchant_reports_and_only_the_buyer_lists(order, merchant, other_merchant, shopper_api):
    assert report(Api(tokens.issue_api_token(other_merchant)), order, type="paid").status_code == 404
    assert report(shopper_api, order, type="paid").status_code in (401, 403)
    assert Api(tokens.customer_token(customer_by_id(merchant, "else"))).get("/orders").json()["results"] == []
    assert history(order) == ["placed"]


def test_only_an_order_that_awaits_an_online_payment_lapses(merchant, customer, order, merchant_api):
    rules.configure(merchant, payment="link", payment_link="https://pay.example/", pay_minutes=30)
    goods = item(merchant, "B")
    unpaid, paid = buy(customer, {goods: 2}), buy(customer, {goods: 1})
    report(merchant_api, paid, type="paid")
    assert lifecycle.lapse_unpaid() == 0
    with time_machine.travel(timezone.now() + timedelta(minutes=31)):
        assert [lifecycle.lapse_unpaid(), lifecycle.lapse_unpaid()] == [1, 0]
    assert [Order.objects.get(pk=row.pk).status for row in (order, unpaid, paid)] == ["placed", "cancelled", "paid"]
    assert stock("B") == 4
    assert report(merchant_api, unpaid, type="paid").status_code == 409


def test_sweeping_keeps_the_order_and_drops_other_copies_of_the_address(order):
    with time_machine.travel(timezone.now() + sweeping.KEPT + timedelta(days=1)):
        sweeping.sweep()
    assert (PendingAction.objects.count(), Quote.objects.get().address) == (0, None)
    assert Order.objects.get().address == order.address


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*Status.values[1:], Decimal(70), Decimal(130), Decimal(201)]), max_size=7))
def test_no_run_of_events_refunds_more_than_was_paid_or_restocks_twice(merchant, customer, events):
    goods = item(merchant, f"S{Order.objects.count()}")
    order = buy(customer, {goods: 2})
    for event in events:
        try:
            order = (lifecycle.refund if isinstance(event, Decimal) else lifecycle.move)(order, event, "test")
        except Refused:
            assert Order.objects.get(pk=order.pk).status == order.status
    assert 0 <= order.refunded <= (order.total if order.paid_at else 0)
    came_back = order.status in (Status.CANCELLED, Status.REFUNDED) and not order.shipped_at
    assert stock(goods.sku) == (5 if came_back else 3)
