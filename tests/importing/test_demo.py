from xml.etree import ElementTree

import pytest
from django.core.management import call_command

from catalog.models import Article, Product, Variant
from sessions_app.demo_shops import load_demo
from voiceshop.accounts.merchants import create_merchant
from voiceshop.accounts.scope import merchant_scope


@pytest.mark.parametrize("fixture", ["demo_zh", "demo_en"])
def test_a_demo_shop_is_complete(fixture, request, client):
    request.getfixturevalue(fixture)
    products = list(Product.objects.all())
    assert len(products) >= 120
    assert len({product.category_path[0] for product in products}) == 3
    assert not [product.title for product in products if product.flags]
    assert Article.objects.count() >= 15
    for address in {product.images[0].split("-")[0]: product.images[0] for product in products}.values():
        assert ElementTree.fromstring(client.get(address).content).tag.endswith("svg")


def test_loading_again_keeps_edits_sales_and_deletions(demo_zh):
    Variant.objects.filter(sku="RUN-01-01").update(stock=1, price=5)
    Product.objects.filter(handle="RUN-02").delete()
    call_command("load_demo")
    assert load_demo() == []
    assert Variant.objects.filter(sku="RUN-01-01", stock=1, price=5).exists()
    assert not Product.objects.filter(handle="RUN-02").exists()


def test_a_real_shop_with_the_slug_is_left_alone(stores_ready):
    shop, _ = create_merchant("demo-zh", "zh")
    assert load_demo(["demo-zh"]) == []
    with merchant_scope(shop):
        assert not Product.objects.exists()
