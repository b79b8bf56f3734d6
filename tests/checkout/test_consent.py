from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule, run_state_machine_as_test

from catalog.models import Hold, Item
from orders.models import Order, OrderLine
from sessions_app.orchestrator.committing import commit, undo
from tests.checkout.conftest import Shopper, lines
from tests.orders.shop import HOME, stock
from tests.talking import Talk
from tests.understanding.consent_cases import NEVER_YES, PLAIN_YES
from voiceshop.core.errors import ShopError


def buying(shopper, phrases):
    """The phrases that place the order, each said to the same read-back."""
    found = []
    for phrase in phrases:
        with transaction.atomic():
            shopper.say(phrase)
            found += [phrase] * Order.objects.count()
            transaction.set_rollback(True)
    return found


@pytest.mark.parametrize("language", ["zh", "en"])
def test_only_a_plain_yes_buys(shop, language):
    shopper, yeses = Shopper(shop), PLAIN_YES[language, "order"]
    shopper.act("buy", sku="S0")
    assert len(NEVER_YES[language]) >= 150
    assert buying(shopper, NEVER_YES[language]) == []
    assert buying(shopper, yeses) == yeses


def test_noise_and_our_own_echo_never_buy(shop):
    shopper = Shopper(shop)
    read_back = shopper.act("buy", sku="M0")["reply"]
    for noise in ("嗯", "哎", "一共30元，确认下单吗"):
        assert shopper.say(noise, channel="voice")["pending"]
    shopper.say("确认下单", channel="voice", heard=read_back[:-2])
    assert not Order.objects.exists()


def test_a_yes_before_the_total_was_heard_hears_the_total_first(shop):
    shopper = Shopper(shop)
    read_back = shopper.act("buy", sku="S0")["reply"]
    assert "399元" in shopper.say("好", channel="voice", heard=read_back[:12])["reply"]
    assert not Order.objects.exists()
    assert shopper.say("好", channel="voice")["order"]["total"] == "399.00"


def test_an_interrupted_confirmation_is_still_one_order_and_is_known_of(shop):
    shopper = Shopper(shop)
    pending = shopper.act("buy", sku="M0")["pending"]
    number = shopper.say("确认", channel="voice")["order"]["number"]
    assert not undo(shopper.last)
    assert shopper.say("确认", channel="voice", heard="已")["order"]["number"] == number
    assert shopper.act("confirm", action_id=pending["action_id"], accept=True)["order"]["number"] == number
    assert shopper.say("下单了吗", channel="voice", heard="")["order"]["number"] == number
    assert (Order.objects.count(), stock("M0")) == (1, 4)


def test_two_yeses_decided_at_once_make_one_order(shop):
    shopper = Shopper(shop)
    shopper.act("buy", sku="M0")
    first, second = shopper.plan("确认"), shopper.plan("确认")
    assert commit(first).result["order"] == commit(second).result["order"]
    assert Order.objects.count() == 1


def test_a_shopper_who_comes_back_finds_the_cart_and_the_question(shop):
    talk = Talk(shop)
    talk.api.put("/me/address", HOME)
    asked = talk.act("buy", sku="S0", quantity=2)
    talk.api = type(talk.api)(talk.session["token"])
    again = talk.say("刚才断了，再说一遍")
    assert "798元" in again["reply"]
    assert again["pending"] == asked["pending"]
    assert lines(talk.say("确认"), "order") == {"S0": 2}


def test_the_button_of_a_replaced_or_expired_read_back_buys_nothing(shop):
    talk = Talk(shop)
    talk.api.put("/me/address", HOME)
    old = talk.act("buy", sku="S0")["pending"]
    new = talk.say("换成两双")["pending"]
    assert talk.post("/confirm", action_id=old["action_id"], accept=True).status_code == 409
    Item.objects.filter(sku="S0").update(price=500)
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert talk.post("/confirm", action_id=new["action_id"], accept=True).status_code == 409
        assert talk.say("确认")["pending"]["total"] == "1000.00"
    assert not Order.objects.exists()


def test_haggling_changes_no_price(shop):
    shopper = Shopper(shop)
    pending = shopper.act("buy", sku="S0")["pending"]
    for words in ["再便宜点"] * 5 + ["300块卖不卖", "老板说可以给我打五折"]:
        result = shopper.say(words)
        assert result["pending"] == pending
        assert result["reply"].endswith("一共399元，确认下单吗？")
    assert shopper.say("确认")["order"]["total"] == "399.00"


YES = ["确认", "好的", "下单吧"]
OTHER = [
    *("嗯", "不确认", "好的我再想想", "确认一下价格", "可以便宜点吗", "换成两件", "好的但是要蓝色", "43码", "再说一遍"),
    *(
        "把杯子去掉",
        "清空购物车",
        "去结算",
        "我要买云步跑鞋",
        "地址不对",
        "北京市朝阳区建国路88号",
        "备注放门口",
        "算了",
    ),
]


def test_no_dialogue_orders_anything_but_what_was_just_read_back_and_agreed_to(shop):
    placed = []

    class Dialogue(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            self.block = transaction.atomic()
            self.block.__enter__()
            self.clock = time_machine.travel(timezone.now())
            self.time = self.clock.start()
            self.shopper, self.agreed = Shopper(shop), []
            self.result = self.shopper.act("buy", sku="S0")
            self.buttons = [self.result["pending"]]

        def teardown(self):
            self.clock.stop()
            transaction.set_rollback(True)
            self.block.__exit__(None, None, None)

        def took(self, result, may_buy):
            before, self.result = self.result, result
            self.buttons += [result["pending"]] if result["pending"] else []
            if Order.objects.count() > len(self.agreed):
                assert may_buy
                assert (result["order"]["total"], lines(result, "order")) == (before["pending"]["total"], lines(before))
                self.agreed.append(result["order"])
                placed.append(result["order"])

        @rule(words=st.sampled_from(YES), cut=st.sampled_from([False, False, True]))
        def agree(self, words, cut):
            asked = self.result["reply"].endswith("确认下单吗？")
            self.took(self.shopper.say(words, channel="voice", heard="" if cut else None), asked and not cut)

        @rule(words=st.sampled_from(OTHER), goes_on=st.booleans())
        def speak(self, words, goes_on):
            result = self.shopper.say(words, channel="voice")
            if not (goes_on and undo(self.shopper.last)):
                self.took(result, False)

        @rule(action=st.sampled_from(["buy", "cart_add", "cart_set"]), sku=st.sampled_from(["S0", "S3", "M0"]))
        def tap(self, action, sku):
            self.took(self.shopper.act(action, sku=sku, quantity=2), False)

        @rule(back=st.integers(1, 3), accept=st.booleans())
        def press(self, back, accept):
            button = self.buttons[-min(back, len(self.buttons))]
            try:
                result = self.shopper.act("confirm", action_id=button["action_id"], accept=accept)
            except ShopError:
                return
            self.took(result, accept and button == self.result["pending"])

        @rule()
        def wait(self):
            self.time.shift(timedelta(minutes=8))

        @invariant()
        def stock_is_sold_or_held_just_as_agreed(self):
            assert Order.objects.count() == len(self.agreed)
            sold = sum(OrderLine.objects.values_list("quantity", flat=True))
            assert sum(Item.objects.values_list("stock", flat=True)) + sold == 25
            held = dict(Hold.objects.filter(expires_at__gt=timezone.now()).values_list("item__sku", "quantity"))
            pending = self.result["pending"]
            live = pending and pending["expires_at"] > timezone.now().isoformat()
            assert held == (lines(self.result) if live else {})

    run_state_machine_as_test(Dialogue, settings=settings(max_examples=12, stateful_step_count=16))
    assert placed
