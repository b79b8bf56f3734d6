from decimal import Decimal

import pytest

from catalog.articles import find_answers
from catalog.models import Product, Synonym, Variant
from catalog.search import search
from tests.admin.staff import form_of, signed_in, submit
from voiceshop.models import AuditEntry

LIST = "/admin/catalog/product/"


def add(client, title="电热水壶", sku="K1", **more):
    variant = {"variants-0-sku": sku, "variants-0-price": "99", "variants-0-stock": "5"}
    return submit(client, f"{LIST}add/", title=title, **variant | more)


def titles(merchant, text):
    merchant.refresh_from_db()
    return [hit.product.title for hit in search(merchant, text)]


@pytest.fixture
def owner(merchant):
    return signed_in(merchant)


def test_a_new_product_is_found_at_once_and_its_sku_cannot_be_used_again(merchant, owner):
    assert add(owner, attributes="材质：不锈钢", **{"variants-0-options": "颜色: 白"}).status_code == 302
    variant = Variant.objects.get()
    assert (variant.options, variant.product.attributes) == ({"颜色": "白"}, {"材质": "不锈钢"})
    assert titles(merchant, "水壶") == ["电热水壶"]
    assert "电热水壶" in owner.get(f"{LIST}try_query/", {"q": "想买个水壶"}).text
    assert add(owner, "保温杯").status_code == 200 and Product.objects.count() == 1


def test_a_stale_form_saves_only_what_was_edited(merchant, owner):
    add(owner, attributes="材质: 钢\r\n容量: 1L", description="一\r\n二")
    product, variant = Product.objects.get(), Variant.objects.get()
    pages = {f"{LIST}{product.pk}/change/": "variants-0-price", f"/admin/catalog/variant/{variant.pk}/change/": "price"}
    for stock, (url, price) in enumerate(pages.items()):
        form = form_of(owner.get(url))
        Variant.objects.update(stock=stock)
        Product.objects.update(description=f"导入{stock}", attributes={"容量": f"{stock}L"})
        refused = form_of(owner.post(url, form | {price: "-1"}))
        assert owner.post(url, refused | {price: 80 + stock, "brand": "青禾"}).status_code == 302
        assert Variant.objects.values_list("price", "stock").get() == (Decimal(80 + stock), stock)
        kept = ("青禾", f"导入{stock}", {"容量": f"{stock}L"})
        assert Product.objects.values_list("brand", "description", "attributes").get() == kept


def test_bulk_actions_reach_search_and_the_audit_trail(merchant, owner):
    add(owner)
    chosen = {"_selected_action": Product.objects.get().pk}
    owner.post(LIST, chosen | {"action": "hide"})
    assert titles(merchant, "水壶") == []
    owner.post(LIST, chosen | {"action": "reset"})
    owner.post(LIST, form_of(owner.post(LIST, chosen | {"action": "move"})) | {"category": "厨具>炊具"})
    assert titles(merchant, "炊具") == ["电热水壶"]
    confirmation = owner.post(LIST, chosen | {"action": "delete_selected"})
    assert Product.objects.exists()
    owner.post(LIST, form_of(confirmation))
    assert not Product.objects.exists() and AuditEntry.objects.filter(action="catalog.curated").count() == 3


def test_a_product_is_deleted_from_its_own_page(merchant, owner):
    add(owner)
    submit(owner, f"{LIST}{Product.objects.get().pk}/delete/")
    assert not Variant.objects.exists() and titles(merchant, "水壶") == []


@pytest.mark.parametrize(
    "query",
    [{"q": "K1"}, {"q": "水壶 最低"}, {"needs": "rewording"}, {"supply": "out"}, {"under": "家"}],
)
def test_search_and_filters(owner, query):
    add(owner, "全网最低价水壶", category="家 > 厨房", **{"variants-0-stock": "0"})
    add(owner, "保温杯", "C1", category="家电")
    assert [product.title for product in owner.get(LIST, query).context["cl"].result_list] == ["全网最低价水壶"]


def test_articles_and_synonyms_hold_at_once_and_stop_when_deleted_in_bulk(merchant, owner):
    add(owner)
    submit(owner, "/admin/catalog/synonym/add/?said=茶炉", means="水壶")
    submit(owner, "/admin/catalog/article/add/?title=能开发票吗", body="可以开电子发票。")
    assert titles(merchant, "茶炉") == ["电热水壶"] and find_answers(merchant, "能开发票吗")
    deletion = {"action": "delete_selected", "post": "yes", "_selected_action": Synonym.objects.get().pk}
    owner.post("/admin/catalog/synonym/", deletion)
    assert titles(merchant, "茶炉") == []
