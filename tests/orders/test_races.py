from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from threading import Barrier, BrokenBarrierError

import pytest
from django.db import connection

from catalog import holds, locks
from catalog.models import Item
from orders import actions, reporting
from orders.models import Discount, Order, OrderEvent
from tests.orders.shop import buy, caller, item, propose, stock
from voiceshop.accounts.customers import customer_by_id
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core.errors import Refused

pytestmark = pytest.mark.django_db(transaction=True)
BUYERS = 50


def race(merchant, work, entrants):
    """What each entrant got, or the code of their refusal."""
    start = Barrier(len(entrants))

    def run(entrant):
        start.wait()
        try:
            with merchant_scope(merchant):
                return work(entrant)
        except Refused as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(entrants)) as pool:
        return list(pool.map(run, entrants))


def race_for_the_last(merchant, monkeypatch):
    """Whoever has read the stock waits a moment for a second reader, whom only a missing lock lets in."""
    last, read, meeting = item(merchant, stock=1), holds.available, Barrier(2)

    def available(*args, **kwargs):
        found = read(*args, **kwargs)
        with suppress(BrokenBarrierError):
            meeting.wait(timeout=1)
        return found

    monkeypatch.setattr(holds, "available", available)
    buyers = [customer_by_id(merchant, f"buyer-{n}") for n in range(BUYERS)]
    return race(merchant, lambda buyer: propose(buyer, {last: 1}), buyers), buyers


def test_fifty_buyers_of_the_last_item_make_one_sale(merchant, monkeypatch):
    proposals, buyers = race_for_the_last(merchant, monkeypatch)
    assert proposals.count("out_of_stock") == BUYERS - 1
    winner, action = next(pair for pair in zip(buyers, proposals, strict=True) if pair[1] != "out_of_stock")
    actions.confirm(caller(winner), action.pk)
    assert (Order.objects.count(), stock("A1")) == (1, 0)


def test_without_the_lock_the_same_race_promises_the_last_item_twice(merchant, monkeypatch):
    monkeypatch.setattr(locks, "lock_items", lambda ids: Item.objects.in_bulk(list(ids)))
    proposals, _ = race_for_the_last(merchant, monkeypatch)
    assert proposals.count("out_of_stock") < BUYERS - 1


def test_confirmations_at_once_make_one_order(merchant, customer):
    action = propose(customer, {item(merchant): 2})
    results = race(merchant, lambda _: actions.confirm(caller(customer), action.pk).result, range(10))
    assert {result["order"]["number"] for result in results} == {Order.objects.get().number}
    assert stock("A1") == 3


def test_carts_in_opposite_orders_do_not_deadlock(merchant):
    goods = [item(merchant, sku, stock=10) for sku in "AB"]
    buyers = [(customer_by_id(merchant, str(n)), goods[:: 1 if n % 2 else -1]) for n in range(10)]
    race(merchant, lambda buyer: buy(buyer[0], dict.fromkeys(buyer[1], 1)), buyers)
    assert (Order.objects.count(), stock("A"), stock("B")) == (10, 0, 0)


def test_a_coupons_one_use_goes_to_one_of_many(merchant):
    Discount.objects.create(merchant=merchant, name="一次", code="ONCE", amount=10, max_uses=1)
    buyers = [customer_by_id(merchant, str(n)) for n in range(8)]
    waiting = [(buyer, propose(buyer, {item(merchant, str(buyer.pk)): 1}, coupon="once")) for buyer in buyers]
    results = race(merchant, lambda pair: actions.confirm(caller(pair[0]), pair[1].pk), waiting)
    assert (results.count("coupon_used_up"), Order.objects.count()) == (7, 1)


def test_one_idempotency_key_sent_many_times_at_once_is_one_event(merchant, customer):
    number = buy(customer, {item(merchant): 1}).number
    reporting.report(number, {"type": "shipped"}, "test")
    race(merchant, lambda _: reporting.report(number, {"type": "tracking", "detail": "已揽收"}, "test", "k"), range(8))
    assert OrderEvent.objects.filter(type="tracking").count() == 1
