from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from orders import addresses, links
from orders.models import Order
from tests.conftest import Api
from tests.orders.shop import HOME, buy, item
from voiceshop.accounts.customers import new_guest, revoke_tokens


@pytest.fixture
def order(customer):
    shoes = item(customer.merchant)
    addresses.save_default(customer, HOME)
    buy(customer, {shoes: 1})
    return buy(customer, {shoes: 2})


def signature(order):
    return links.order_link(order).partition("#")[2]


def follow(signed, slug="shop-zh"):
    return Api().post("/sessions", {"merchant": slug, "order_link": signed})


def numbers(api):
    return [order["number"] for order in api.get("/orders").json()["results"]]


def test_a_link_gives_one_order_and_nothing_else(order, merchant_api):
    link = merchant_api.get(f"/merchant/orders/{order.number}").json()["link"]
    session = follow(link.partition("#")[2]).json()
    visitor = Api(session["token"])
    assert numbers(visitor) == [session["order"]["number"]] == [order.number]
    assert visitor.get("/me/address").status_code == 404
    assert HOME["phone"] not in str(session)


def test_an_order_without_a_customer_has_a_link_too(order):
    Order.objects.update(customer=None)
    assert numbers(Api(follow(signature(Order.objects.get(pk=order.pk))).json()["token"])) == [order.number]


def test_a_changed_link_or_another_shops_is_refused(order, other_merchant):
    for response in (follow("x" + signature(order)), follow("一:二"), follow(signature(order), other_merchant.slug)):
        assert (response.status_code, response.json()["error"]["code"]) == (403, "bad_link")


def test_signing_the_customer_out_ends_visits_that_have_begun(order):
    signed = signature(order)
    visitor = Api(follow(signed).json()["token"])
    revoke_tokens(order.customer)
    assert numbers(visitor) == []
    assert follow(signed).status_code == 403


def test_a_link_expires(order):
    links.admit(guest := new_guest(order.merchant), signature(order))
    assert list(links.orders_of(guest)) == [order]
    with time_machine.travel(timezone.now() + links.LIFE + timedelta(seconds=5)):
        assert not links.orders_of(guest)
