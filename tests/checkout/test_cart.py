from urllib.parse import unquote

import pytest
from django.core.files.base import ContentFile

from catalog.models import Hold, Item, Product
from orders import rules
from orders.models import Discount, Order, Quote
from orders.quoting import Caller
from sessions_app.orchestrator.branches.checkout.extras import MAX_WRONG_CODES
from sessions_app.orchestrator.committing import undo
from sessions_app.tools import registry
from tests.checkout.conftest import Shopper, lines
from tests.orders.shop import HOME
from tests.talking import Talk
from voiceshop.models import Customer


def held():
    return dict(Hold.objects.values_list("item__sku", "quantity"))


def test_buttons_fill_change_and_check_out_the_cart(shop):
    shopper = Shopper(shop)
    shopper.act("cart_add", sku="S1")
    shopper.act("cart_add", sku="M0")
    assert shopper.act("cart_add", sku="M0", quantity=2)["cart"]["subtotal"] == "489.00"
    assert held() == {}
    assert lines(shopper.act("checkout")) == held() == {"S1": 1, "M0": 3}
    assert lines(shopper.act("cart_set", sku="S1", quantity=0)) == held() == {"M0": 3}
    shopper.act("note", text="放门口")
    assert shopper.say("确认")["cart"]["lines"] == []
    assert Order.objects.get().note == "放门口"


@pytest.mark.parametrize(
    ("action", "data", "status"),
    [
        ("buy", {}, 400),
        ("buy", {"sku": "M0", "quantity": 0}, 400),
        ("buy", {"sku": "M0", "quantity": 1.5}, 400),
        ("buy", {"sku": "M\x000"}, 400),
        ("cart_set", {"sku": "M0", "quantity": -1}, 400),
        ("coupon", {"code": "x" * 31}, 400),
        ("buy", {"sku": "none"}, 404),
    ],
)
def test_a_bad_button_holds_nothing(shop, action, data, status):
    assert Talk(shop).post("/act", action=action, data=data).status_code == status
    assert held() == {}


def test_what_is_short_or_sold_out_is_said_and_never_quoted(shop):
    Item.objects.filter(sku="S2").update(stock=0)
    first, second = Shopper(shop), Shopper(shop)
    short = first.act("buy", sku="S0", quantity=9)
    assert "最多只能买5件" in short["reply"]
    assert lines(short) == {"S0": 5}
    gone = second.act("buy", sku="S0")
    assert "缺货" in gone["reply"]
    assert not gone["pending"]
    assert lines(first.say("改成四双")) == {"S0": 4}
    Product.objects.update(published=False)
    assert not first.say("确认")["order"]


@pytest.mark.parametrize("said", ["换成两双", "算了", "北京市朝阳区建国路88号", "清空购物车"])
def test_a_spoken_turn_that_is_reopened_leaves_no_trace(shop, said):
    shopper = Shopper(shop)
    pending = shopper.act("buy", sku="S0")["pending"]
    assert shopper.say(said, channel="voice")["pending"] != pending
    assert undo(shopper.last)
    assert (held(), Customer.objects.get(pk=shopper.customer.pk).address) == ({"S0": 1}, HOME)
    assert lines(shopper.say("确认"), "order") == {"S0": 1}
    assert Order.objects.get().address == HOME


def test_deciding_alone_writes_nothing(shop):
    assert Shopper(shop).plan("给我来一个晨雾马克杯").outcome
    assert (held(), Quote.objects.count()) == ({}, 0)


def test_every_part_of_the_total_is_said_shown_and_charged(shop):
    rules.configure(shop, shipping_fee=8, free_shipping_from=500, tax_percent=10)
    Discount.objects.create(merchant=shop, name="满300减30", minimum=300, amount=30)
    Discount.objects.create(merchant=shop, name="密券", code="VIP-9", amount=9)
    shopper = Shopper(shop)
    told = shopper.say("有优惠吗")["reply"]
    assert told == "现在店里有这些优惠。下单自动优惠，满300元减30元。满500元包邮。"
    shopper.act("buy", sku="S0")
    asked = shopper.say("用优惠码 vip 九")
    assert "商品399元，满减优惠30元，优惠券减9元，运费8元，税费36元。一共404元" in asked["reply"]
    order = shopper.say("确认")["order"]
    assert (order["total"], order["price_lines"]) == ("404.00", asked["pending"]["price_lines"])


def test_codes_cannot_be_tried_without_end(shop):
    Discount.objects.create(merchant=shop, name="密券", code="VIP9", amount=9)
    shopper = Shopper(shop)
    shopper.act("buy", sku="M0")
    for code in [*(f"NOPE{n}" for n in range(MAX_WRONG_CODES)), "VIP9"]:
        assert shopper.act("coupon", code=code)["pending"]["total"] == "30.00"


def test_an_order_above_the_limit_goes_to_a_person(shop):
    rules.configure(shop, order_limit=500)
    typed = Shopper(shop).act("buy", sku="S0", quantity=2)
    assert (typed["ticket"]["kind"], typed["pending"], lines(typed, "cart")) == ("human", None, {"S0": 2})
    speaker = Shopper(shop)
    speaker.act("buy", sku="S0")
    assert not speaker.say("换成两双", channel="voice")["ticket"]
    assert speaker.say("好的", channel="voice")["ticket"]["kind"] == "human"
    asked = registry.call("quote_order", Caller(speaker.customer, "mcp"), {"lines": [{"sku": "S0", "quantity": 2}]})
    assert (asked["ticket"]["kind"], held()) == ("human", {})


def test_the_payment_link_carries_the_number_and_the_amount(shop):
    rules.configure(shop, payment="link", payment_link="https://pay.example/{number}?fen={cents}")
    shopper = Shopper(shop)
    shopper.act("buy", sku="M0")
    order = shopper.say("确认")["order"]
    assert order["payment"]["url"] == f"https://pay.example/{order['number']}?fen=3000"


def test_the_merchants_own_payment_code_is_shown(shop, client, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    rules.configure(shop, payment="code").alipay_code.save("code.png", ContentFile(b"\x89PNG picture"))
    shopper = Shopper(shop)
    shopper.act("buy", sku="M0")
    placed = shopper.say("确认")
    assert "支付宝" in placed["reply"]
    assert next(client.get(placed["order"]["payment"]["codes"][0]["image"]).streaming_content) == b"\x89PNG picture"


@pytest.mark.parametrize(
    ("store", "one", "two"),
    [
        ("shopify", "/cart/11:2", "/cart/11:2,22:1?discount=SAVE-10&note=a&b"),
        ("woocommerce", "/?add-to-cart=11&quantity=2", "/checkout-link/?products=11:2,22:1&coupon=SAVE-10"),
    ],
)
def test_a_purchase_may_end_in_the_merchants_own_store(shop, store, one, two):
    rules.configure(shop, payment=store, store_url="https://store.example/")
    for sku, store_id in (("S0", "11"), ("M0", "22")):
        Item.objects.filter(sku=sku).update(external_id=store_id)
    shopper = Shopper(shop, at_home=False)
    shopper.act("cart_add", sku="S0", quantity=2)
    assert shopper.say("去结算")["checkout_url"] == f"https://store.example{one}"
    asked = registry.call("quote_order", Caller(shopper.customer, "mcp"), {"lines": [{"sku": "S0", "quantity": 2}]})
    assert asked == {"checkout_url": f"https://store.example{one}"}
    shopper.say("用优惠码SAVE-10")
    shopper.act("note", text="a&b")
    url = shopper.act("buy", sku="M0")["checkout_url"]
    assert (unquote(url), "a&b" in url) == (f"https://store.example{two}", False)
    assert "checkout_url" not in shopper.act("buy", sku="S1")
    assert (held(), Quote.objects.count()) == ({}, 0)
