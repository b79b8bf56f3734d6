"""The ways to pay that need no integration."""

from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.browser.pages import ADDRESSES, Shopper, violations

SHOPS = """
import io, segno
from django.core.files.base import ContentFile
from catalog.index import index_products
from catalog.models import Product, Variant
from orders.models import ShopRules
from voiceshop.accounts.merchants import create_merchant
from voiceshop.accounts.scope import merchant_scope
segno.make_qr("wallet").save(code := io.BytesIO(), "png", scale=8)
for payment, fields in {
    "link": {"payment_link": "https://pay.example/{number}/{amount}"},
    "code": {"wechat_code": ContentFile(code.getvalue(), "code.png")},
    "shopify": {"store_url": "https://store.example"},
}.items():
    shop, _ = create_merchant(f"PREFIX-{payment}", "en")
    with merchant_scope(shop):
        ShopRules(merchant=shop, payment=payment, **fields).save()
        mug = Product.objects.create(merchant=shop, title="Stone Mug", category="Mugs")
        Variant.objects.create(merchant=shop, product=mug, sku="MUG", price=12, external_id="4711")
        index_products(shop, [mug.pk])
"""


@pytest.fixture(scope="module")
def prefix(live_shop):
    live_shop.python(SHOPS.replace("PREFIX", prefix := uuid4().hex[:6]))
    return prefix


@pytest.fixture
def buy_mug(live_shop, new_page, prefix):
    def buy(payment):
        shopper = Shopper(new_page()).open(f"{live_shop.url}/shop/{prefix}-{payment}/", muted=True)
        shopper.press("Mugs")
        shopper.press("Buy: Stone Mug")
        return shopper

    return buy


def place_order(shopper):
    shopper.send_form(**ADDRESSES["en"])
    return shopper.press("Place order")["order"]["number"]


def test_a_payment_link_carries_the_number_and_the_amount(buy_mug):
    number = place_order(shopper := buy_mug("link"))
    expect(shopper(".order a")).to_have_attribute("href", f"https://pay.example/{number}/12.00")


def test_a_wallets_code_is_shown_with_what_to_pay(buy_mug):
    number = place_order(shopper := buy_mug("code"))
    expect(shopper(".order")).to_contain_text(f"pay $12, and add {number}")
    assert shopper(".codes img").evaluate("async image => (await image.decode(), image.naturalWidth)")
    assert violations(shopper.page) == []


def test_a_purchase_can_end_in_the_merchants_own_store(buy_mug):
    link = buy_mug("shopify").view.get_by_role("link", name="Check out in the store")
    expect(link).to_have_attribute("href", "https://store.example/cart/4711:1")
