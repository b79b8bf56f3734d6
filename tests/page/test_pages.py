import re
from pathlib import Path

import pytest

from sessions_app import page
from sessions_app.page import storefront
from tests.orders.shop import item


def keys(words, prefix=""):
    """Each string's name and placeholders."""
    if isinstance(words, dict):
        return {key for name, part in words.items() for key in keys(part, f"{prefix}{name}.")}
    return {(prefix, frozenset(re.findall(r"\{\w+\}", str(words))))}


def test_both_languages_have_every_string_that_the_scripts_use():
    english = storefront.strings("en")
    assert keys(english) == keys(storefront.strings("zh"))
    scripts = "".join(path.read_text() for path in Path(page.__file__).parent.rglob("*.js"))
    assert set(re.findall(r"\bt\.(\w+)", scripts)) <= set(english)


def test_a_merchants_words_stay_text_under_a_strict_policy(client, merchant):
    merchant.name = merchant.assistant_name = "</script><b>{x}"
    merchant.save()
    item(merchant)
    response = client.get("/shop/shop-zh/")
    assert "<b>" not in response.text
    assert 'data-shelf="跑鞋"' in response.text
    assert "AI 导购" in response.text
    assert "unsafe" not in response["Content-Security-Policy"]


def test_only_the_embedded_page_may_be_framed_and_only_by_allowed_sites(client, merchant):
    merchant.allowed_origins = "https://store.example"
    merchant.save()

    def ancestors(path):
        return re.search("frame-ancestors ([^;]+)", client.get(path)["Content-Security-Policy"])[1]

    assert set(ancestors("/shop/shop-zh/embed/").split()) == {"'self'", "https://store.example"}
    assert ancestors("/shop/shop-zh/") == ancestors("/shop/shop-zh/order/") == "'self'"
    for origin, status in [("https://store.example", 200), ("https://other.example", 403)]:
        assert client.get("/shop/shop-zh/widget.json", headers={"Origin": origin}).status_code == status


@pytest.mark.parametrize("path", ["", "embed/", "order/", "poster/", "widget.json"])
def test_a_closed_shop_has_no_pages(client, merchant, path):
    merchant.active = False
    merchant.save()
    assert client.get(f"/shop/shop-zh/{path}").status_code == 404


def test_the_front_page_lists_only_demo_shops(client, merchant, other_merchant):
    merchant.is_demo = True
    merchant.save()
    assert re.findall('href="/shop/([^/]+)/"', client.get("/").text) == ["shop-zh"]


def test_the_poster_has_the_public_address_and_warns_of_plain_http(client, english_merchant, settings):
    assert "not HTTPS" in client.get("/shop/shop-en/poster/").text
    settings.PUBLIC_URL = "https://shop.example"
    poster = client.get("/shop/shop-en/poster/").text
    assert 'alt="https://shop.example/shop/shop-en/"' in poster
    assert "not HTTPS" not in poster
