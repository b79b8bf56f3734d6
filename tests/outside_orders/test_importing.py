import io
import json
from decimal import Decimal

import pytest
from django.core.management import call_command
from hypothesis import given
from hypothesis import strategies as st

from orders import lifecycle
from orders.importing.drafts import LineDraft, OrderDraft
from orders.importing.saving import import_orders
from orders.models import Order, OrderEvent
from tests.conftest import Api
from tests.orders import shop
from voiceshop.accounts import tokens
from voiceshop.accounts.customers import customer_by_id
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import Invalid

HEADER = "number,customer,status,sku,quantity,price,placed_at,carrier,tracking_number\n"
SHOPIFY = """Name,Email,Financial Status,Paid at,Fulfillment Status,Fulfilled at,Currency,Subtotal,Shipping,Taxes,\
Total,Discount Amount,Created at,Lineitem quantity,Lineitem name,Lineitem price,Lineitem sku,Billing Name,\
Shipping Name,Shipping Street,Shipping City,Shipping Zip,Shipping Phone,Notes,Cancelled at,Refunded Amount,Id
#1001,a@shop.example,paid,2026-03-01 10:05:00 -0500,fulfilled,2026-03-02 09:00:00 -0500,USD,90.00,5.00,7.20,102.20,\
10.00,2026-03-01 10:00:00 -0500,2,Mug - Blue,30.00,MUG,Payer,Recipient,1 Elm St,Salem,'07301,\
202 555 0143,Ring twice,,0.00,55
#1001,a@shop.example,,,,,,,,,,,2026-03-01 10:00:00 -0500,1,Teapot,40.00,,,,,,,,,,,
#1002,,pending,,unfulfilled,,USD,12.00,0.00,2.00,12.00,0.00,2026-03-03 10:00:00 -0500,1,Spoon,12.00,SP,,,,,,,,,0.00,56
#1003,b@shop.example,paid,,unfulfilled,,USD,12.00,0,0,12.00,0,2026-03-03 10:00:00 -0500,1,Spoon,12.00,SP,,,,,,,,\
2026-03-04 10:00:00 -0500,0.00,57
"""


def take(merchant, rows, header=HEADER):
    return import_orders(merchant, (header + rows).encode(), "test")


def test_a_customer_sees_an_imported_order_and_no_stock_moves(merchant, shopper_api, tmp_path):
    shop.item(merchant, "A1", stock=5)
    rows = "007,customer-1,Shipped,A1,2,99.5,2026-03-01 10:00,顺丰,SF1\n007,customer-1,shipped,GONE,1,10,,,\n"
    (path := tmp_path / "orders.csv").write_text(HEADER + rows)
    call_command("import_orders", str(path), "--merchant", merchant.slug, "--json", stdout=(out := io.StringIO()))
    assert json.loads(out.getvalue()) == {"orders": 1, "created": 1, "updated": 0, "problems": []}
    (order,) = shopper_api.get("/orders").json()["results"]
    assert (order["number"], order["status"], order["total"]) == ("007", "shipped", "209.00")
    assert [line["title"] for line in order["lines"]] == ["云步跑鞋", "GONE"]
    assert (order["placed_at"], order["tracking_number"]) == ("2026-03-01T02:00:00+00:00", "SF1")
    assert shop.stock("A1") == 5
    assert Api(tokens.customer_token(customer_by_id(merchant, "other"))).get("/orders").json()["results"] == []


def test_importing_again_only_moves_an_order_forward(merchant):
    take(merchant, "1,c,paid,A,1,10,,,\n")
    assert take(merchant, "1,c,paid,A,1,10,,,\n").updated == 0
    assert take(merchant, "1,c,shipped,A,2,10,,ZTO,Z1\n").updated == 1
    lifecycle.refund(Order.objects.get(), Decimal(5), "test")
    outcome = take(merchant, "1,c,paid,A,3,10,,,\n")
    order = Order.objects.get()
    assert (order.status, order.total, order.refunded, order.tracking_number) == ("shipped", 20, 5, "Z1")
    assert "refund" in outcome.problems[0].message
    assert list(OrderEvent.objects.values_list("type", flat=True)) == ["placed", "shipped", "refund"]


def test_a_number_in_use_is_never_overwritten(merchant, other_merchant, customer):
    own = shop.buy(customer, {shop.item(merchant): 1})
    take(merchant, "1,c,paid,A,1,10,,,\n")
    with merchant_scope(other_merchant):
        assert take(other_merchant, "1,d,paid,B,1,99,,,\n").created == 1
    outcome = take(merchant, f"1,d,shipped,B,1,5,,,\n{own.number},customer-1,refunded,B,1,5,,,\n")
    assert (outcome.orders, [problem.row for problem in outcome.problems]) == (0, [2, 3])
    assert sorted(Order.objects.values_list("total", "status")) == [(10, "paid"), (100, "placed")]


@pytest.mark.parametrize(
    ("row", "column"),
    [
        ("2,c,paid,B,0,5,,,", "quantity"),
        ("2,c,paid,B,1,-5,,,", "price"),
        ("2,c,paid,B,1,$5,,,", "price"),
        ("2,c,lost,B,1,5,,,", "status"),
        ("2,d,paid,B,1,5,,,", "customer"),
        ("2,c,paid,B,1,5,01/02/2026,,", "placed_at"),
        ("2,c,paid,B,1,5,,,7.73E+14", "tracking_number"),
        ("2,c,paid,B,1,5,,,,slipped", ""),
    ],
)
def test_a_bad_row_leaves_its_whole_order_out(merchant, row, column):
    outcome = take(merchant, f"1,c,paid,A,1,10,,,\n2,c,paid,A,1,10,,,\n{row}\n")
    assert [(problem.row, problem.column) for problem in outcome.problems] == [(4, column)]
    assert [order.number for order in Order.objects.all()] == ["1"]


def test_a_file_with_no_usable_order_is_refused(merchant):
    with pytest.raises(Invalid, match="no column for: status"):
        take(merchant, "1,c,A,1,10\n", "number,customer,sku,quantity,price\n")
    with pytest.raises(Invalid, match="Row 2, quantity"):
        take(merchant, "1,c,paid,A,many,10,,,\n")


def test_a_chinese_back_office_file(merchant):
    text = "三月订单\n\n订单编号;买家会员名;订单状态;商品标题;购买数量;单价（元）;收货人;收货地址\n"
    text += "8;c;交易成功;水杯;2;￥1,299.00;收件人甲;杭州市文三路1号\n"
    import_orders(merchant, text.encode("gbk"), "test")
    order = Order.objects.get()
    assert (order.status, order.total, order.address["address"]) == ("delivered", 2598, "杭州市文三路1号")


def test_shopify_export(english_merchant):
    assert import_orders(english_merchant, SHOPIFY.encode(), "test").problems == []
    sent, unpaid, cancelled = Order.objects.order_by("number")
    assert (sent.status, sent.total, sent.customer.external_id) == ("shipped", Decimal("102.20"), "a@shop.example")
    assert [line.paid for line in sent.lines.all()] == [Decimal("58.32"), Decimal("38.88")]
    assert sent.address == {"name": "Recipient", "phone": "202 555 0143", "address": "1 Elm St, Salem, 07301"}
    assert (unpaid.status, unpaid.paid_at, unpaid.tax, unpaid.customer) == ("placed", None, 0, None)
    assert cancelled.status == "cancelled"
    assert import_orders(english_merchant, SHOPIFY.encode(), "test").updated == 0


def test_the_api_takes_orders(merchant, merchant_api, shopper_api):
    line = {"sku": "A", "quantity": 2, "price": "10"}
    order = {"number": "W-1", "customer": "customer-1", "status": "paid", "lines": [line], "shipping": "6"}
    assert shopper_api.post("/merchant/order-imports", {"orders": [order]}).status_code == 401
    assert merchant_api.post("/merchant/order-imports", {"orders": [order, order]}).status_code == 400
    answer = merchant_api.post("/merchant/order-imports", {"orders": [order, {**order, "number": "2", "discount": 99}]})
    assert (answer.json()["created"], answer.json()["problems"][0]["row"]) == (1, 2)
    assert [row["total"] for row in shopper_api.get("/orders").json()["results"]] == ["26.00"]


cents = st.integers(0, 50_000).map(lambda count: Decimal(count) / 100)


@given(st.lists(st.tuples(st.integers(1, 5), cents), min_size=1, max_size=4), cents, cents, cents, cents)
def test_the_parts_add_up_to_what_was_charged(lines, discount, shipping, tax, total):
    draft = OrderDraft("1", "paid", [LineDraft(*line) for line in lines], "USD", discount=discount, total=total)
    draft.shipping, draft.tax = shipping, tax
    draft.balance()
    paid = [line.price * line.quantity - line.discount + line.tax for line in draft.lines]
    assert sum(paid) + draft.shipping == draft.total == total
    assert min(*paid, draft.shipping, draft.discount, draft.tax) >= 0
