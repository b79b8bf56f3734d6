import re

import pytest

from catalog import tasks
from catalog.index import index_products, upkeep
from catalog.models import Product, Synonym
from compliance.screening import screen_for
from tests.admin.staff import form_of, signed_in, submit
from tests.conftest import Api
from tests.orders.shop import item
from voiceshop.accounts.scope import every_merchant
from voiceshop.models import ApiToken, AuditEntry, Merchant, StaffChannel, User

PASSWORD = "tall-green-kettle"


@pytest.fixture
def owner(merchant):
    return signed_in(merchant)


def test_the_currency_is_fixed_once_there_are_products(merchant, owner):
    url = owner.get("/admin/voiceshop/merchant/").url
    submit(owner, url, currency="usd", voice="zm_yunxi")
    item(merchant)
    submit(owner, url, currency="EUR", assistant_name="小禾", slug="taken")
    assert "voice of the shop" in submit(owner, url, language="en").text
    assert Merchant.objects.values_list("currency", "assistant_name", "slug").get() == ("USD", "小禾", "shop-zh")
    assert AuditEntry.objects.latest("pk").details == {"changed": ["Assistant's name"]}


def test_an_owner_adds_staff_but_gains_nothing_and_cannot_step_down(merchant, other_merchant, owner, client):
    wishes = {"merchant": other_merchant.pk, "is_superuser": "on"}
    submit(owner, "/admin/voiceshop/user/add/", username="li", password1=PASSWORD, password2=PASSWORD, **wishes)
    added = User.objects.get(username="li")
    assert (added.merchant, added.is_superuser, added.role) == (merchant, False, "viewer")
    submit(owner, f"/admin/voiceshop/user/{added.pk}/password/", new_password1=PASSWORD * 2, new_password2=PASSWORD * 2)
    assert client.post("/admin/login/", {"username": "li", "password": PASSWORD * 2}).status_code == 302
    assert client.get("/admin/voiceshop/user/").status_code == 403

    submit(owner, f"/admin/voiceshop/user/{owner.user.pk}/change/", role="viewer")
    owner.post("/admin/voiceshop/user/", {"action": "delete_selected", "post": 1, "_selected_action": owner.user.pk})
    assert User.objects.get(pk=owner.user.pk).role == "owner"
    User.objects.filter(pk=added.pk).update(is_superuser=True)
    assert owner.get(f"/admin/voiceshop/user/{added.pk}/password/").status_code == 404


def test_a_token_is_shown_once_and_can_be_revoked(owner):
    token = re.search(r"vsk_[\w-]+", submit(owner, "/admin/voiceshop/apitoken/issue/", name="ERP").text)[0]
    assert Api(token).get("/merchant/orders").status_code == 200
    owner.post("/admin/voiceshop/apitoken/", {"action": "revoke", "_selected_action": ApiToken.objects.get().pk})
    assert Api(token).get("/merchant/orders").status_code == 401


def test_a_notice_channel_takes_only_known_kinds_of_address(owner):
    page = submit(owner, "/admin/voiceshop/staffchannel/add/", name="Group", address="our group chat")
    assert "Give an email address" in page.text and not StaffChannel.objects.exists()


def test_listed_words_hold_at_once_and_flag_products(merchant, owner):
    index_products(merchant, [item(merchant, title="高仿跑鞋").product_id])
    submit(owner, "/admin/compliance/shopword/add_many/", words="高仿\r\n\r\n山寨\r\n高仿", effect="block")
    assert "would not say" in owner.get("/admin/compliance/shopword/try_sentence/", {"text": "这是高 仿的"}).text
    assert submit(owner, "/admin/compliance/shopword/add/", word="山寨").context["adminform"].errors
    tasks.rescreen(merchant.pk)
    upkeep.catch_up(merchant, seconds=0)
    assert Product.objects.get().flags == ["高仿"]
    everything = {"action": "delete_selected", "select_across": 1, "_selected_action": 0, "confirmed": 1}
    owner.post("/admin/compliance/shopword/", everything)
    assert not screen_for(Merchant.objects.get())("高仿").matches


def test_a_superuser_chooses_the_shop_that_a_new_row_goes_into(merchant, other_merchant):
    superuser, add = signed_in(None), "/admin/catalog/synonym/add/"
    assert superuser.post(superuser.get(add).url, {"shop": "other"}).url == add
    submit(superuser, add, said="a", means="b")
    submit(superuser, f"{add}?_shop=shop-zh", said="c", means="d")
    shop = {"name": "New", "slug": "new", "language": "en", "currency": "usd"}
    assert submit(superuser, "/admin/voiceshop/merchant/add/", **shop).status_code == 302
    with every_merchant():
        assert set(Synonym.objects.values_list("merchant__slug", "said")) == {("other", "a"), ("shop-zh", "c")}
    assert form_of(superuser.get(f"/admin/catalog/synonym/{Synonym.objects.get().pk}/change/"))["said"] == "c"


def test_eval_is_allowed_in_the_admin_only_and_the_language_switches(merchant, owner):
    assert "unsafe-eval" in owner.get("/admin/")["Content-Security-Policy"]
    assert "unsafe-eval" not in owner.get("/shop/shop-zh/")["Content-Security-Policy"]
    assert (
        'lang="zh-hans"' in owner.post("/admin/language/", {"language": "zh-hans", "next": "/admin/"}, follow=True).text
    )
