import pytest

from tests.importing.files import OWN, load, snapshot, variants
from voiceshop.accounts.scope import merchant_scope

LAMP = {"title": "台灯", "description": "<p>暖光</p>", "variants": [{"sku": "L1", "price": "79.00", "stock": 3}]}


def test_products_are_added_updated_and_listed(merchant_api):
    assert merchant_api.post("/merchant/products", {"products": [LAMP]}).json()["created"] == 1
    more = {"brand": "微光", "variants": [{"sku": "L1", "stock": None}, {"sku": "L2", "price": 89.5}]}
    answer = merchant_api.post("/merchant/products", {"products": [more]}).json()
    assert answer == {"products": 1, "variants": 2, "created": 1, "updated": 1}
    [lamp] = merchant_api.get("/merchant/products", {"sku": "L2"}).json()["results"]
    assert (lamp["title"], lamp["brand"], lamp["description"]) == ("台灯", "微光", "暖光")
    assert [(v["price"], v["stock"]) for v in lamp["variants"]] == [("79.00", None), ("89.50", None)]
    assert merchant_api.post("/merchant/products", {"products": [lamp]}).json()["updated"] == 0


def test_prices_and_stock_are_set(merchant, merchant_api):
    load(merchant, OWN)
    body = {"variants": [{"sku": "T-S", "stock": 9}, {"sku": "T-M", "price": "5"}, {"sku": "0012"}]}
    assert merchant_api.patch("/merchant/variants", body).json() == {"updated": 2}
    assert variants("price", "stock")[:2] == [(19, 9), (5, 0)]


@pytest.mark.parametrize(
    "bad",
    [
        {"title": "无价", "variants": [{"sku": "N"}]},
        {"variants": [{"sku": "N", "price": 1}]},
        {"title": "负价", "variants": [{"sku": "N", "price": -1}]},
        {"title": "图", "images": ["javascript:x"], "variants": [{"sku": "N", "price": 1}]},
        LAMP,
    ],
)
def test_one_bad_product_refuses_the_batch(merchant_api, bad):
    assert merchant_api.post("/merchant/products", {"products": [LAMP, bad]}).status_code == 400
    assert snapshot() == ([], [])


def test_other_shops_and_shoppers_are_kept_out(merchant, other_merchant, merchant_api, shopper_api):
    load(merchant, "sku,title,price\nmine,杯,1\n")
    with merchant_scope(other_merchant):
        load(other_merchant, OWN)
    body = {"variants": [{"sku": "mine", "price": 2}, {"sku": "T-S", "price": 2}]}
    assert merchant_api.patch("/merchant/variants", body).status_code == 404
    assert shopper_api.post("/merchant/products", {"products": [LAMP]}).status_code == 401
    assert len(merchant_api.get("/merchant/products").json()["results"]) == 1
    assert variants("price") == [(1,)]
