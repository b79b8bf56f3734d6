from decimal import Decimal
from itertools import product as combinations

import pytest

from catalog.index import index_products
from catalog.models import Product, Variant
from orders import addresses
from sessions_app import conversations
from sessions_app.models import Conversation
from sessions_app.orchestrator.committing import commit
from sessions_app.orchestrator.deciding import decide
from sessions_app.orchestrator.turn import Request
from tests.orders.shop import HOME
from voiceshop.accounts.customers import new_guest
from voiceshop.accounts.merchants import create_merchant
from voiceshop.accounts.scope import merchant_scope

GOODS = {
    "zh": [
        ("S", "云步跑鞋", "运动 > 跑鞋", 399, {"颜色": ["黑色", "蓝色"], "尺码": ["42", "43"]}),
        ("M", "晨雾马克杯", "家居 > 杯子", 30, {}),
    ],
    "en": [
        ("S", "Cloudstep Running Shoes", "Sport > Shoes", 399, {"Color": ["Black", "Blue"], "Size": ["9", "10"]}),
        ("M", "Morning Mist Mug", "Home > Mugs", 30, {}),
    ],
}
HOMES = {"zh": HOME, "en": {"name": "Ann Lee", "phone": "2025550143", "address": "1 Elm St, Salem, OR 97301"}}


def stock_shop(shop):
    """Shoes S0 to S3 (black, then blue; the smaller size first) and a mug M0, five of each."""
    for code, title, category, price, options in GOODS[shop.language]:
        product = Product.objects.create(merchant=shop, title=title, category=category)
        for n, values in enumerate(combinations(*options.values())):
            chosen = dict(zip(options, values, strict=True))
            fields = {"sku": f"{code}{n}", "price": Decimal(price), "stock": 5, "options": chosen, "position": n}
            Variant.objects.create(merchant=shop, product=product, **fields)
    index_products(shop, list(Product.objects.values_list("pk", flat=True)))
    shop.refresh_from_db()


class Shopper:
    """Takes turns as the voice does, so that a test can cut a reply short or take a turn back."""

    def __init__(self, shop, *, at_home=True):
        self.customer = new_guest(shop)
        if at_home:
            addresses.save_default(self.customer, HOMES[shop.language])
        self.id = conversations.start(self.customer).pk

    def plan(self, text="", **request):
        conversation = Conversation.objects.select_related("merchant", "customer").get(pk=self.id)
        return decide(conversation, Request(text, **request))

    def say(self, text="", **request):
        self.last = commit(self.plan(text, **request))
        return self.last.result

    def act(self, action, **data):
        return self.say(action=action, data=data, channel="button")


def lines(result, key="pending"):
    return {line["sku"]: line["quantity"] for line in (result[key] or {"lines": []})["lines"]}


@pytest.fixture
def shop(request, models, stores_ready):
    """Mandarin, unless the test is given a `language`."""
    language = getattr(request.node, "callspec", None) and request.node.callspec.params.get("language")
    merchant, _ = create_merchant("shop", language or "zh")
    with merchant_scope(merchant):
        stock_shop(merchant)
        yield merchant
