from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from orders import links, rules
from orders.aftersales import problems, tickets
from orders.aftersales.models import Ticket
from orders.models import Order, ShippingRegion
from tests.admin.staff import signed_in
from tests.aftersales.sales import agreed, call, sold
from tests.orders.shop import HOME, caller, item
from tests.orders.test_races import race
from tests.talking import Talk
from voiceshop.accounts.customers import customer_by_id
from voiceshop.core.errors import NotFound, Refused
from voiceshop.models import AuditEntry, Customer

NUMBERED = {
    "query_order_by_id": {},
    "payment_status": {},
    "refund_status": {},
    "cancel_order": {},
    "request_refund": {},
    "change_address": {"address": HOME},
    "open_ticket": {"kind": "lost"},
}


def test_every_tool_treats_anothers_order_as_missing(merchant, customer):
    order, stranger = sold(customer, {item(merchant): 1}, "paid"), customer_by_id(merchant, "stranger")
    answers = set()
    for tool, more in NUMBERED.items():
        for number in (order.number, "404", "\0"):
            with pytest.raises(NotFound) as missing:
                call(stranger, tool, number=number, **more)
            answers.add((missing.value.code, missing.value.message))
    assert len(answers) == 1
    assert call(stranger, "list_orders") == {"orders": []}
    assert [row["number"] for row in call(customer, "list_orders", status="paid")["orders"]] == [order.number]


def test_a_write_tool_changes_nothing_before_it_is_confirmed(merchant, customer):
    order = sold(customer, {item(merchant): 1}, "shipped")
    call(customer, "open_ticket", number=order.number, kind="lost")
    assert not Ticket.objects.exists()
    ticket = agreed(customer, "open_ticket", number=order.number, kind="lost")["ticket"]
    assert call(customer, "list_tickets")["tickets"] == [{**ticket, "status": "open", "order": order.number}]


@pytest.mark.parametrize(("place", "code"), [("新疆", "undeliverable"), ("海南", "shipping_differs")])
def test_a_new_address_obeys_the_shipping_rules(merchant, customer, place, code):
    ShippingRegion.objects.create(merchant=merchant, name="远", places="新疆", deliverable=False)
    ShippingRegion.objects.create(merchant=merchant, name="岛", places="海南", fee=20)
    order = sold(customer, {item(merchant): 1}, "paid")
    with pytest.raises(Refused) as refused:
        call(customer, "change_address", number=order.number, address={**HOME, "address": f"{place}某市某路1号"})
    assert refused.value.code == code and Order.objects.get().address == HOME


def test_a_new_phone_keeps_the_rest(merchant, customer):
    sold(customer, {item(merchant): 1}, "paid")
    talk = Talk(merchant, customer)
    talk.say("订单上的电话写错了")
    assert not talk.say("一三九一二三四")["pending"]
    talk.confirm(talk.say("幺三九一二三四五六七八")["pending"])
    assert Order.objects.get().address == {**HOME, "phone": "13912345678"}


def test_the_holder_of_a_link_sees_the_order_but_cannot_divert_it(merchant, customer):
    order, guest = sold(customer, {item(merchant): 1}, "paid"), Customer.objects.create(merchant=merchant)
    links.admit(guest, links.order_link(order).partition("#")[2])
    assert call(guest, "query_order_by_id", number=order.number)["order"]["status"] == "paid"
    with pytest.raises(Refused, match="signed-in"):
        call(guest, "change_address", number=order.number, address=HOME)


def test_racing_reports_open_one_ticket(transactional_db, merchant, customer):
    order = sold(customer, {item(merchant): 1}, "shipped")
    reports = race(merchant, lambda n: problems.report(caller(customer, n), order, "lost", "丢了"), range(6))
    assert sum(report.new for report in reports) == Ticket.objects.count() == 1


def test_a_fault_that_returns_reopens_its_ticket_urgently(merchant, customer):
    order = sold(customer, {item(merchant, title="蓝牙耳机"): 1})
    first = Talk(merchant, customer).say("买的耳机没声音了")["ticket"]
    tickets.resolve(Ticket.objects.get(), "test")
    again = Talk(merchant, customer).say("上次那个耳机又没声音了")
    assert (again["ticket"], again["order"]["number"]) == (first, order.number)
    assert Ticket.objects.values_list("status", "urgent").get() == ("open", True)


def test_a_failing_tool_opens_one_urgent_ticket_with_its_trace(merchant, customer, monkeypatch):
    sold(customer, {item(merchant): 1}, "shipped")
    monkeypatch.setattr(problems, "open_one", lambda order: int("<b>13800138000"))
    talk = Talk(merchant, customer)
    first, second = talk.say("我的快递到哪了"), talk.say("查一下物流")
    ticket = Ticket.objects.get()
    assert first["intent"] == "logistics" and first["ticket"] == second["ticket"] and ticket.urgent
    assert "track_parcel: failed" in ticket.trace and "ValueError" in ticket.trace and "13800138000" not in ticket.trace
    assert "ValueError" not in first["reply"]
    assert AuditEntry.objects.filter(action="tool.track_parcel", details__ok=False).count() == 2
    page = signed_in(merchant).get(f"/admin/aftersales/ticket/{ticket.pk}/change/").text
    assert "&lt;b&gt;***" in page


def test_an_old_order_is_found_by_its_number_at_a_steady_cost(merchant, customer):
    talk, now, counts = Talk(merchant, customer), timezone.now(), []
    for first, last in ((0, 40), (40, 200)):
        Order.objects.bulk_create(
            Order(merchant=merchant, customer=customer, number=f"SO-{7000 + n}", total=1, placed_at=now - timedelta(n))
            for n in range(first, last)
        )
        talk.say("查一下订单7001")
        with CaptureQueriesContext(connection) as queries:
            assert talk.say(f"查一下订单{6999 + last}")["order"]["number"] == f"SO-{6999 + last}"
        counts.append(len(queries))
    assert counts[0] == counts[1]


def test_how_to_pay_shows_the_link_of_the_order_in_hand(merchant, customer):
    rules.configure(merchant, payment="link", payment_link="https://pay.example/?o={number}")
    order, talk = sold(customer, {item(merchant): 1}, "placed"), Talk(merchant, customer)
    assert "等待付款" in talk.say("我的订单怎么样了")["reply"]
    assert talk.say("怎么付款")["order"]["payment"]["url"].endswith(order.number)


@pytest.mark.parametrize("words", ["不要取消订单，我就问问到哪了", "我不是要退款", "如果快递丢了怎么办"])
def test_a_denial_or_a_supposition_starts_nothing(merchant, customer, words):
    sold(customer, {item(merchant): 1}, "shipped" if "如果" in words else "paid")
    result = Talk(merchant, customer).say(words)
    assert result["pending"] is None and not Ticket.objects.exists()
