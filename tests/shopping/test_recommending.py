import random
from decimal import Decimal

from catalog.index import index_products
from catalog.models import ClarifyingRule, Curation, Product, Variant
from catalog.vocabulary import vocabulary
from orders.quoting import Caller
from sessions_app.models import Gap
from sessions_app.orchestrator.shopping.needs import Need
from sessions_app.orchestrator.shopping.presenting import seconds
from sessions_app.tools import registry
from sessions_app.understanding import wishes
from tests.talking import Talk
from voiceshop.models import Customer


def titles(result):
    return [card["title"] for card in result["products"]]


def curate(shop, words, curation):
    product = Product.objects.get(title__contains=words)
    product.curation = curation
    product.save()
    index_products(shop, [product.pk])
    return product.title


def test_the_merchant_steers_questions_and_ranking(demo_en, models):
    ClarifyingRule.objects.create(
        merchant=demo_en,
        about="running shoes",
        question="What are they for?",
        attribute="Use",
        choices="Trail, Beginners",
    )
    pinned, hidden = curate(demo_en, "Carbon Race", Curation.PIN), curate(demo_en, "Drift Running", Curation.HIDE)

    talk = Talk(demo_en)
    asked = talk.say("I need running shoes")
    assert "What are they for?" in asked["reply"]
    assert asked["products"] == []
    assert titles(talk.say("beginners")) == ["Windmere Daybreak Running Shoes"]

    assert "Scree" in titles(Talk(demo_en).say("I need trail running shoes"))[0]

    talk = Talk(demo_en)
    talk.say("I need running shoes")
    shown = [title for words in ("whatever", "show me more", "show me more") for title in titles(talk.say(words))]
    assert shown[0] == pinned
    assert hidden not in shown
    assert len(shown) == len(set(shown)) == 8
    assert pinned not in titles(Talk(demo_en).say("I need a kettle"))


def test_answers_follow_the_catalog_and_gaps_are_recorded(demo_zh, models):
    talk = Talk(demo_zh)
    found = talk.say("五百以内的跑鞋")
    assert seconds([found["reply"]]) < 15
    variants = Variant.objects.filter(product_id=found["products"][0]["product_id"])

    variants.update(price=Decimal(123))
    assert "123元" in talk.say("第一个多少钱")["reply"]
    variants.update(stock=0)
    assert "缺货" in talk.say("还有货吗")["reply"]
    assert found["products"][0]["title"] not in titles(talk.say("再推荐一下跑鞋"))

    talk.say("有没有洗衣机")
    assert list(Gap.objects.values_list("kind", "text")) == [(Gap.Kind.PRODUCT, "洗衣机")]


def test_tools_search_and_read_products(demo_en, models):
    caller = Caller(Customer.objects.create(merchant=demo_en), channel="mcp")
    found = registry.call("search_products", caller, {"query": "phone", "max_price": "400"})["products"]
    assert found
    assert all(Decimal(card["price"]) <= 400 and card["category"].endswith("Phones") for card in found)
    product = registry.call("get_product", caller, {"sku": found[0]["sku"]})["product"]
    assert product["title"] == found[0]["title"]
    assert product["attributes"]


def test_any_run_of_wishes_leaves_a_consistent_need(demo_zh):
    parts = [
        "跑鞋",
        "耳机",
        "不要",
        "黑色",
        "白色的",
        "逐风",
        "五百以内",
        "三百以上",
        "42码",
        "，",
        "不是",
        "换一批",
        "(",
        "x" * 80,
    ]
    rng, known = random.Random(0), vocabulary(demo_zh)
    for _ in range(100):
        need = Need()
        for _ in range(4):
            need.take(wishes.read("".join(rng.choices(parts, k=rng.randint(1, 4))), "zh", known))
            assert not set(need.brands) & set(need.without)
            assert need.options.get("colour", ("",))[0] not in need.without_colours
            assert not (need.low and need.high) or need.low < need.high
            assert len(need.label) < 65
        assert Need.model_validate(need.model_dump(mode="json")) == need
