from datetime import timedelta
from decimal import Decimal

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from orders import rules
from orders.aftersales import claims, refunds
from orders.aftersales.models import Refund, Ticket
from orders.models import Discount, Order
from tests.admin.staff import signed_in, submit
from tests.aftersales.sales import agreed, call, sold
from tests.orders.shop import item, stock
from tests.orders.test_races import race
from tests.talking import Talk
from voiceshop.accounts.customers import customer_by_id
from voiceshop.core.errors import Refused
from voiceshop.models import StaffChannel, StaffNotice


def refusal(customer, tool, **arguments):
    with pytest.raises(Refused) as refused:
        call(customer, tool, **arguments)
    return refused.value.code


@pytest.fixture
def order(merchant, customer):
    """100 + 3 x 20, less 10, plus 6 of shipping."""
    rules.configure(merchant, shipping_fee=6)
    Discount.objects.create(merchant=merchant, name="满100减10", minimum=100, amount=10)
    return sold(customer, {item(merchant): 1, item(merchant, "S1", "20", title="运动袜"): 3})


def test_a_part_bears_its_share_of_the_discount_and_shipping_comes_back_last(order, customer):
    first = agreed(customer, "request_refund", number=order.number, lines=[{"sku": "S1", "quantity": 2}])
    rest = agreed(customer, "request_refund", number=order.number)
    assert (first["refund"]["amount"], rest["refund"]["amount"]) == ("37.50", "118.50")
    assert first["ticket"] == rest["ticket"]
    assert Order.objects.get().refunded == 0
    assert refusal(customer, "request_refund", number=order.number) == "already_requested"


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.tuples(st.decimals("0.01", "99.99", places=2), st.integers(1, 4)), min_size=1, max_size=3),
    st.integers(1, 60),
    st.lists(
        st.tuples(st.integers(0, 2), st.integers(1, 5), st.sampled_from(["approve", "reject", "wait"])), max_size=5
    ),
)
def test_refunds_in_any_order_add_up_to_what_was_paid(merchant, customer, goods, percent, steps):
    with transaction.atomic():
        shop = rules.configure(merchant, shipping_fee=5, tax_percent=Decimal("8.25"))
        Discount.objects.create(merchant=merchant, name="sale", percent=percent)
        order = sold(customer, {item(merchant, f"P{n}", price): count for n, (price, count) in enumerate(goods)})
        lines = list(order.lines.all())
        for place, count, verdict in [*steps, (None, 0, "wait")]:
            order.refresh_from_db()
            try:
                claim = claims.claim(order, shop, None if place is None else {lines[place % len(lines)].pk: count})
            except Refused:
                continue
            refund = refunds.request(order, {part["line"]: part["quantity"] for part in claim.lines}, claim.amount)
            if verdict != "wait":
                getattr(refunds, verdict)(refund, "test")
        for refund in Refund.objects.filter(status="requested"):
            refunds.approve(refund, "test")
        order.refresh_from_db()
        assert sum(refund.amount for refund in claims.standing(order)) == order.refunded == order.total
        assert order.status == "refunded"
        transaction.set_rollback(True)


@pytest.mark.parametrize(("days", "allowed"), [(7, True), (8, False)])
def test_the_window_ends_with_its_last_day(order, customer, days, allowed):
    Order.objects.update(delivered_at=timezone.now() - timedelta(days))
    reply = Talk(order.merchant, customer).say("我要退货")
    assert bool(reply["pending"]) == allowed and ("7天内" in reply["reply"]) != allowed


def test_an_excluded_category_is_left_out_or_refused(order, merchant, customer):
    order.lines.filter(sku="S1").update(category="服饰 > 袜子")
    rules.configure(merchant, refund_excluded="袜子")
    assert refusal(customer, "request_refund", number=order.number, lines=[{"sku": "S1"}]) == "refund_excluded"
    reply = Talk(merchant, customer).say("我要退货")
    assert reply["pending"]["total"] == "93.75" and "运动袜不支持退款" in reply["reply"]
    assert not Refund.objects.exists()


def test_money_alone_lowers_what_is_left(order, customer):
    agreed(customer, "request_refund", number=order.number, amount="150")
    rest = call(customer, "request_refund", number=order.number, amount="9999")
    assert rest["pending"]["total"] == "6.00" and rest["capped"]


def test_consent_to_one_amount_never_requests_another(order, merchant, customer):
    talk = Talk(merchant, customer)
    assert talk.say("我要退货")["pending"]["total"] == "156.00"
    agreed(customer, "request_refund", number=order.number, amount="10")
    assert "金额变了" in talk.say("确认")["reply"]
    assert Refund.objects.count() == 1


def test_racing_requests_and_approvals_pay_once(transactional_db, order, merchant):
    units = {line.pk: line.quantity for line in order.lines.all()}
    race(merchant, lambda _: refunds.request(order, units, order.total), range(6))
    refund = Refund.objects.get()
    race(merchant, lambda _: refunds.approve(refund, "test"), range(6))
    assert Order.objects.get().refunded == order.total and order.events.filter(type="refunded").count() == 1


def test_cancelling_a_paid_order_restocks_and_asks_staff_for_the_money(merchant, customer):
    order = sold(customer, {item(merchant): 2}, "paid")
    StaffChannel.objects.create(merchant=merchant, name="mail", address="staff@shop.example")
    done = agreed(customer, "cancel_order", number=order.number)
    assert (done["order"]["status"], done["refund"]["amount"], stock("A1")) == ("cancelled", "200.00", 5)
    notices = [notice.text for notice in StaffNotice.objects.order_by("pk")]
    assert len(notices) == 2 and all(order.number in text for text in notices)
    assert f"/refund/{Refund.objects.get().pk}/" in notices[1]


def test_staff_approve_or_reject_and_the_shopper_hears_it(order, merchant, customer, other_merchant):
    agreed(customer, "request_refund", number=order.number, lines=[{"sku": "A1"}])
    page, support = f"/admin/aftersales/refund/{Refund.objects.get().pk}", signed_in(merchant, "support")
    for outsider in (signed_in(merchant, "viewer"), signed_in(other_merchant)):
        outsider.post(f"{page}/approve/", {"confirmed": "1"})
    support.post(f"/admin/aftersales/ticket/{Ticket.objects.get().pk}/close/", {"confirmed": "1"})
    assert (Refund.objects.get().status, Ticket.objects.get().status) == ("requested", "open")

    submit(support, f"{page}/reject/", answer="鞋已经穿过")
    support.post(f"{page}/approve/", {"confirmed": "1"})
    assert (Order.objects.get().refunded, Ticket.objects.get().status) == (0, "closed")
    assert "鞋已经穿过" in Talk(merchant, customer).say("我的退款怎么样了")["reply"]

    agreed(customer, "request_refund", number=order.number, lines=[{"sku": "A1"}])
    submit(support, f"/admin/aftersales/refund/{Refund.objects.latest('pk').pk}/approve/")
    assert Order.objects.values_list("status", "refunded").get() == ("delivered", Decimal("93.75"))
    assert "审核通过" in Talk(merchant, customer).say("我的退款怎么样了")["reply"]


def test_a_question_about_a_partial_refund_does_not_widen_it(english_merchant):
    ann = customer_by_id(english_merchant, "ann")
    sold(ann, {item(english_merchant, title="Steel Kettle"): 2})
    talk = Talk(english_merchant, ann)
    asked = talk.say("return one kettle")["pending"]
    assert asked["total"] == "100.00"
    assert talk.say("how much will I get back")["pending"] == asked
    assert talk.say("can I get my money back")["pending"] == asked
