from decimal import Decimal

import pytest

from catalog import holds
from catalog.index import embed_all, index_products
from catalog.models import Product, Synonym
from catalog.names import short_name
from catalog.search import Filters, Fit, search
from tests.catalog.shelves import add_product, add_products
from tests.conftest import Api
from tests.talking import Talk
from voiceshop.accounts import tokens
from voiceshop.accounts.customers import new_guest

pytestmark = pytest.mark.usefixtures("models")


def titles(merchant, text, filters=None, **options):
    return [hit.product.title for hit in search(merchant, text, filters or Filters(), **options)]


def offered(merchant, text, filters=None):
    return titles(merchant, text, filters, only_fitting=True)


@pytest.mark.parametrize("said", ["想买一台洗衣机", "洗衣機", "洗一机", "xiyiji"])
def test_mandarin_is_found_by_script_and_sound(merchant, said):
    add_products(merchant, ["滚筒洗衣机 十公斤", "薰衣草洗衣液", "家用打印机"])
    assert titles(merchant, said)[0] == "滚筒洗衣机 十公斤"


@pytest.mark.parametrize("said", ["I need a kettle", "KETTLES", "ketle", "electrickettle"])
def test_english_is_found_by_form_and_through_typos(english_merchant, said):
    add_products(english_merchant, ["Steel Electric Kettle", "Electric Blanket", "Cotton Towel"])
    assert titles(english_merchant, said)[0] == "Steel Electric Kettle"


def test_a_rare_word_outweighs_a_common_one(english_merchant):
    add_products(english_merchant, [*(f"Wool Blanket {n}" for n in range(30)), "Alpaca Blanket"])
    assert titles(english_merchant, "alpaca wool blanket")[0] == "Alpaca Blanket"


def test_many_cases_neither_hide_a_phone_nor_pass_for_one(merchant):
    add_products(merchant, [*(f"手机壳 防摔手机保护套 {n}" for n in range(700)), "星河 X1 智能手机"])
    assert offered(merchant, "想买个手机") == ["星河 X1 智能手机"]
    assert "手机壳" in offered(merchant, "手机壳")[0]


def test_what_is_not_sold_is_not_offered(english_merchant):
    add_products(english_merchant, ["Phone Case", "Desk Lamp", "Picture Books"])
    embed_all(english_merchant)
    assert [offered(english_merchant, thing) for thing in ("phone", "a desk", "boots", "submarine")] == [[]] * 4
    assert search(english_merchant, "phone")[0].fit == Fit.ACCESSORY


def test_one_variant_has_to_meet_every_condition(merchant):
    variants = [
        {"options": {"尺码": "41"}, "price": 100},
        {"options": {"尺码": "42"}, "price": 300},
        {"options": {"尺码": "43"}, "price": 100, "stock": 0},
    ]
    add_product(merchant, "轻量跑鞋", sku="R", variants=variants)

    def shown(size, most):
        filters = Filters(price_max=Decimal(most), options={"尺码": [size]})
        return [hit.listing.shown.sku for hit in search(merchant, "跑鞋", filters)]

    assert [shown("42", 300), shown("42", 200), shown("43", 300)] == [["R-1"], [], []]


def test_held_hidden_and_unpublished_goods_are_never_found(merchant, other_merchant):
    held = add_product(merchant, "跑鞋 甲", stock=1)
    add_product(merchant, "跑鞋 乙", curation="hide")
    add_product(merchant, "跑鞋 丙", published=False)
    add_product(other_merchant, "跑鞋 丁")
    assert titles(merchant, "跑鞋") == ["跑鞋 甲"]
    holds.hold("someone", {held.variants.get().pk: 1}, held.created_at.replace(year=2199))
    assert titles(merchant, "跑鞋") == []


def test_a_pin_leads_only_among_what_fits(english_merchant):
    add_products(english_merchant, ["Trail Tent", "Tent"])
    add_product(english_merchant, "Family Dome Tent for Six", curation="pin")
    add_product(english_merchant, "Tent Cover", curation="pin")
    found = titles(english_merchant, "tent")
    assert (found[0], found[-1]) == ("Family Dome Tent for Six", "Tent Cover")


def test_a_selective_filter_gives_what_an_exact_scan_gives(merchant):
    """The catalog is past the sizes at which ranked lists are cut."""
    add_products(merchant, [f"跑鞋 {n}" for n in range(2500)], price=900)
    cheap = add_products(merchant, [f"清仓 旧款 样品 断码 跑鞋 {n}" for n in range(5)], price=9)
    hits = search(merchant, "跑鞋", Filters(price_max=Decimal(10)))
    assert {hit.product.pk for hit in hits} == {product.pk for product in cheap}


def test_the_merchants_synonym_holds_at_once(english_merchant):
    add_products(english_merchant, ["Vacuum Flask", "Desk Lamp"])
    assert offered(english_merchant, "a zoop") == []
    Synonym.objects.create(merchant=english_merchant, said="zoop", means="flask")
    assert offered(english_merchant, "a zoop") == ["Vacuum Flask"]


@pytest.mark.parametrize("word", ["咕嘟", "热得快", "呼噜呼噜", "烧烧"])
def test_the_merchants_synonym_need_not_be_a_noun(merchant, word):
    add_products(merchant, ["电热水壶", "台灯"])
    Synonym.objects.create(merchant=merchant, said=word, means="水壶")
    for request in (word, f"我想买个{word}", f"有没有办公室用的{word}"):
        assert offered(merchant, request) == ["电热水壶"], request
        assert [card["title"] for card in Talk(merchant).say(request)["products"]] == ["电热水壶"], request


def test_an_edit_replaces_the_old_words(merchant):
    product = add_product(merchant, "保温杯", sku="CUP-7")
    Product.objects.update(title="折叠雨伞")
    index_products(merchant, [product.pk])
    assert (offered(merchant, "保温杯"), offered(merchant, "雨伞"), offered(merchant, "cup-7")) == (
        [],
        *[["折叠雨伞"]] * 2,
    )


@pytest.mark.parametrize("text", ["", "   ", "'; DROP TABLE x; --", "%_\\", "(((", "😀", "鞋" * 1000])
def test_any_text_is_only_text(merchant, text):
    add_product(merchant, "跑鞋")
    answer = Api(tokens.customer_token(new_guest(merchant))).get("/products/search", {"q": text, "without": "(["})
    assert (answer.status_code, list(answer.json())) == (200, ["products"])


def test_the_search_call_states_its_limits(shopper_api):
    for query in ({"q": "x" * 1001}, {"limit": 0}, {"limit": 101}, {"q": "a\0"}, {"price_max": "cheap"}):
        assert shopper_api.get("/products/search", query).status_code == 400


@pytest.mark.parametrize(
    ("title", "kept"),
    [
        ("【限时包邮】云杉2024新款家用大容量不锈钢自动断电保温一体电热水壶1.7L（白色）", "水壶"),
        ("Northmoor 18-Volt Lithium-Ion 1/2 in. Cordless Compact Hammer Drill with Battery, Charger and Bag", "Drill"),
    ],
)
def test_a_long_title_is_spoken_short_with_its_noun(title, kept):
    name = short_name(title)
    assert name.endswith(kept) and len(name.split() if name.isascii() else name) <= (6 if name.isascii() else 12)
