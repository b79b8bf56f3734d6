from datetime import timedelta
from decimal import Decimal

import pytest
import time_machine
from django.utils import timezone

from catalog import holds
from catalog.models import Item
from orders import actions, caps, rules
from orders.models import Discount, Order, PendingAction, Quote, ShippingRegion
from tests.orders.shop import HOME, buy, caller, item, propose, stock
from voiceshop.accounts.customers import customer_by_id, new_guest
from voiceshop.core.errors import NotFound, Refused, ShopError


def left(goods):
    return holds.available([Item.objects.get(pk=goods.pk)])[goods.pk]


def refusal(call, *args, **kwargs):
    with pytest.raises(ShopError) as caught:
        call(*args, **kwargs)
    return caught.value.code


def test_a_proposal_holds_and_a_repeated_confirmation_makes_one_order(merchant, customer):
    shoe = item(merchant)
    action = propose(customer, {shoe: 2})
    assert (left(shoe), stock("A1"), Order.objects.count()) == (3, 5, 0)
    first, second = (actions.confirm(caller(customer), action.pk) for _ in range(2))
    assert first.result == second.result
    assert first.result["order"]["total"] == "200.00"
    assert (left(shoe), stock("A1"), Order.objects.count()) == (3, 3, 1)


def test_a_new_proposal_replaces_the_old_and_takes_over_its_hold(merchant, customer):
    shoe = item(merchant, stock=1)
    old, new = propose(customer, {shoe: 1}), propose(customer, {shoe: 1})
    assert refusal(actions.confirm, caller(customer), old.pk) == "action_replaced"
    assert not Order.objects.exists()
    assert actions.confirm(caller(customer), new.pk).status == "done"


def test_a_refused_quote_leaves_the_earlier_one_standing(merchant, customer):
    shoe = item(merchant)
    rules.configure(merchant, order_limit=Decimal(300))
    action = propose(customer, {shoe: 1})
    assert refusal(propose, customer, {shoe: 4}) == "over_limit"
    assert refusal(propose, customer, {shoe: 6}) == "out_of_stock"
    assert left(shoe) == 4
    assert actions.confirm(caller(customer), action.pk).result["order"]["total"] == "100.00"


def test_an_expired_action_frees_its_stock_and_cannot_run(merchant, customer):
    shoe = item(merchant)
    action = propose(customer, {shoe: 5})
    with time_machine.travel(timezone.now() + timedelta(minutes=16)):
        assert refusal(actions.confirm, caller(customer), action.pk) == "action_expired"
        assert (left(shoe), Order.objects.count()) == (5, 0)


def test_declining_frees_the_stock_and_restoring_holds_it_again(merchant, customer):
    shoe, who = item(merchant), caller(customer)
    action = propose(customer, {shoe: 2})
    assert actions.decline(who, action.pk).status == actions.decline(who, action.pk).status == "declined"
    assert left(shoe) == 5
    assert refusal(actions.confirm, who, action.pk) == "action_declined"
    actions.restore(who, str(action.pk))
    assert left(shoe) == 3
    assert actions.confirm(who, action.pk).status == "done"


def test_somebody_elses_action_looks_missing(merchant, customer):
    action = propose(customer, {item(merchant): 1})
    stranger = actions.Caller(customer_by_id(merchant, "stranger"), action.channel)
    for who, action_id in ((stranger, action.pk), (caller(customer, "other"), action.pk), (caller(customer), "x")):
        with pytest.raises(NotFound):
            actions.confirm(who, action_id)
    assert not Order.objects.exists()


def test_the_quoted_price_holds_and_the_order_keeps_its_own_lines(merchant, customer):
    shoe = item(merchant)
    action = propose(customer, {shoe: 1})
    Item.objects.update(price=999)
    actions.confirm(caller(customer), action.pk)
    shoe.product.delete()
    line = Order.objects.get().lines.get()
    assert (line.sku, line.title, line.price, line.item) == ("A1", "云步跑鞋", 100, None)


def test_an_executor_that_refuses_leaves_nothing_behind(merchant, customer):
    @actions.executor("test_refuses")
    def refuses(who, action):
        item(merchant)
        raise Refused("no", "No.")

    action = actions.propose(caller(customer), actions.Proposal("cancel", "test_refuses"))
    assert refusal(actions.confirm, caller(customer), action.pk) == "no"
    assert (Item.objects.count(), PendingAction.objects.get().status) == (0, "open")


def test_a_coupons_last_use_goes_to_whoever_confirms_first(merchant, customer):
    shoe, other = item(merchant), customer_by_id(merchant, "other")
    Discount.objects.create(merchant=merchant, name="新人券", code="New-10", amount=10, max_uses=1)
    slow = propose(other, {shoe: 1}, coupon="new10")
    assert buy(customer, {shoe: 1}, coupon="NEW 10").total == 90
    assert refusal(actions.confirm, caller(other), slow.pk) == "coupon_used_up"
    assert stock("A1") == 4


def test_a_once_only_coupon_knows_a_new_guest_by_the_address(merchant):
    shoe = item(merchant)
    Discount.objects.create(merchant=merchant, name="新人券", code="NEW10", amount=10, once_each=True)
    buy(new_guest(merchant), {shoe: 1}, coupon="NEW10")
    assert refusal(propose, new_guest(merchant), {shoe: 1}, coupon="NEW10") == "coupon_used"


def test_an_undeliverable_address_holds_nothing(merchant, customer):
    shoe = item(merchant)
    ShippingRegion.objects.create(merchant=merchant, name="浙江", places="浙江省", deliverable=False)
    assert refusal(propose, customer, {shoe: 1}) == "undeliverable"
    assert (left(shoe), Quote.objects.count()) == (5, 0)


def test_guests_are_capped_unless_limits_are_off(merchant, customer, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(caps, "PER_GUEST", 2)
    monkeypatch.setattr(caps, "PER_DESTINATION", 3)
    monkeypatch.setattr(caps, "PER_MERCHANT", 4)
    shoe, guest, elsewhere = item(merchant, price="1", stock=None), new_guest(merchant), {**HOME, "address": "北京1号"}
    assert refusal(propose, guest, {shoe: caps.GUEST_UNITS + 1}) == "too_many_units"
    buy(guest, {shoe: 1})
    propose(guest, {shoe: 1})
    propose(guest, {shoe: 2})  # replaces the hold before it
    assert refusal(propose, guest, {shoe: 1}, channel="second") == "too_many_orders"
    propose(new_guest(merchant), {shoe: 1})
    assert refusal(propose, new_guest(merchant), {shoe: 1}) == "too_many_orders"
    propose(new_guest(merchant), {shoe: 1}, address=elsewhere)
    assert refusal(propose, new_guest(merchant), {shoe: 1}, address=elsewhere) == "too_many_orders"
    assert buy(customer, {shoe: 500}).total == 500
    settings.RATE_LIMITS = False
    assert buy(guest, {shoe: 500}).total == 500
