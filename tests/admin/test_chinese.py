"""The Chinese catalogue is complete, compiled and in use."""

import io
import re
from collections import Counter

import pytest
from babel.messages.mofile import read_mo
from django.utils import translation

from orders import lifecycle
from orders.models import Order
from tests.admin.rows import Rows
from tests.admin.staff import form_of, signed_in
from voiceshop.core import catalogue
from voiceshop.core.errors import Refused

PLACEHOLDER = re.compile(r"%(?:\(\w+\))?[\d.]*[a-z%]|%|\{\w*\}")
CHINESE = {"Accept-Language": "zh-CN,zh;q=0.9"}

each_catalogue = pytest.mark.parametrize("path", catalogue.paths(), ids=lambda path: path.parts[-3])


@each_catalogue
def test_every_string_of_the_source_is_translated(path):
    assert catalogue.untranslated(catalogue.updated(path)) == [], "Run `make messages`."


@each_catalogue
def test_translations_keep_their_placeholders(path):
    for message in list(catalogue.read(path))[1:]:
        source, forms = (message.id[-1], message.string) if message.pluralizable else (message.id, [message.string])
        for form in forms:
            assert Counter(PLACEHOLDER.findall(form)) == Counter(PLACEHOLDER.findall(source)), source


@each_catalogue
def test_the_compiled_file_is_current(path):
    def messages(file):
        return [(message.id, message.string) for message in read_mo(file) if message.id]

    expected = io.BytesIO(catalogue.compiled(catalogue.read(path)))
    assert messages(io.BytesIO(path.with_suffix(".mo").read_bytes())) == messages(expected), "Run `make messages`."


@pytest.fixture(autouse=True)
def english_afterwards():
    """A request leaves its language active in this thread."""
    yield
    translation.deactivate()


def test_a_new_shop_starts_with_the_admins_language_currency_and_zone(db):
    form = form_of(signed_in(None).get("/admin/voiceshop/merchant/add/", headers=CHINESE))
    assert (form["language"], form["currency"], form["time_zone"]) == ("zh", "CNY", "Asia/Shanghai")


def test_a_status_without_a_colour_is_named_too(merchant):
    lifecycle.move(Rows(merchant, "x")[Order], "cancelled", "test")
    page = signed_in(merchant).get("/admin/orders/order/", headers=CHINESE)
    assert "已取消" in re.search(r"field-shown_status.*?</td>", page.text, re.DOTALL)[0]


def test_a_refusal_is_chinese_in_the_admin_and_english_elsewhere(merchant):
    order = Rows(merchant, "x")[Order]
    with pytest.raises(Refused, match="Order x is placed, so the event delivered does not"):
        lifecycle.move(order, "delivered", "test")
    page = signed_in(merchant).post(f"/admin/orders/order/{order.pk}/deliver/", {"confirmed": 1}, headers=CHINESE)
    assert "订单 x 的状态是“已下单”，不能登记“已签收”。" in page.text
    assert "经营概览" in page.text
