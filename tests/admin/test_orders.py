import io
from decimal import Decimal

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from openpyxl import load_workbook

from orders.models import Discount, Order, ShopRules, Webhook
from tests.admin.staff import form_of, signed_in, submit
from tests.orders.shop import buy, item, stock

LIST = "/admin/orders/order/"


@pytest.fixture
def operator(merchant):
    return signed_in(merchant, "operator")


@pytest.fixture
def order(merchant, customer):
    return buy(customer, {item(merchant): 2})


def test_orders_are_marked_paid_in_bulk_after_a_confirmation(merchant, customer, order, operator):
    cancelled = buy(customer, {item(merchant, "B1"): 1})
    submit(operator, f"{LIST}{cancelled.pk}/cancel/")
    assert stock("B1") == 5
    selection = {"action": "mark_paid", "_selected_action": [order.pk, cancelled.pk]}
    confirmation = operator.post(LIST, selection)
    assert not Order.objects.exclude(paid_at=None).exists()
    page = operator.post(LIST, form_of(confirmation) | selection, follow=True).text
    assert "Done: 1." in page and "Not done: 1." in page
    assert list(Order.objects.exclude(paid_at=None)) == [order]


def test_the_courier_sheet_goes_out_and_comes_back_with_tracking(order, operator):
    book = load_workbook(io.BytesIO(operator.get(f"{LIST}courier_sheet/").content))
    book.active.cell(2, book.active.max_column).value = "SF100"
    book.active.append(["404", *[""] * (book.active.max_column - 2), "SF200"])
    book.save(filled := io.BytesIO())
    page = submit(operator, f"{LIST}import_tracking/", file=SimpleUploadedFile("sheet.xlsx", filled.getvalue()))
    assert "There is no such order." in page.text
    assert Order.objects.values_list("status", "tracking_number").get() == ("shipped", "SF100")
    assert "SF100" in operator.get(f"{LIST}{order.pk}/change/").text


def test_a_refund_is_capped_and_a_form_sent_twice_refunds_once(order, operator):
    submit(operator, f"{LIST}{order.pk}/pay/")
    url = f"{LIST}{order.pk}/refund/"
    form = form_of(operator.get(url))
    assert "more than was paid" in operator.post(url, form | {"amount": "200.01"}).text
    assert [operator.post(url, form | {"amount": "30"}).status_code for _ in range(2)] == [302, 200]
    submit(operator, f"{LIST}{order.pk}/cancel/")
    refunds = order.refunds.order_by("pk").values_list("amount", "status")
    assert list(refunds) == [(Decimal(30), "approved"), (Decimal(170), "requested")]


def test_goods_are_refunded_by_the_unit_and_only_once(order, operator):
    submit(operator, f"{LIST}{order.pk}/pay/")
    url, line = f"{LIST}{order.pk}/refund/", str(order.lines.get().pk)
    assert "Choose goods to refund" in submit(operator, url).text
    submit(operator, url, **{line: 1})
    assert "less than or equal to 1" in submit(operator, url, **{line: 2}).text
    submit(operator, url, **{line: 1})
    assert [(refund.amount, refund.lines[0]["quantity"]) for refund in order.refunds.all()] == [(100, 1), (100, 1)]
    order.refresh_from_db()
    assert order.status == "refunded"


def test_support_reads_orders_but_cannot_move_or_export_them(merchant, order):
    support = signed_in(merchant, "support")
    assert order.number in support.get(LIST, {"q": order.number[-4:], "todo": "ship"}).text
    assert support.post(f"{LIST}{order.pk}/pay/", {"confirmed": 1}).status_code == 403
    assert support.get(f"{LIST}courier_sheet/").status_code == 403


def test_only_owners_set_where_money_and_data_go(merchant, operator):
    owner = signed_in(merchant)
    url = owner.get("/admin/orders/shoprules/", follow=True).redirect_chain[-1][0]
    assert operator.post(url, form_of(owner.get(url)) | {"shipping_fee": 1}).status_code == 403
    code = SimpleUploadedFile("code.png", b"\x89PNG\r\n")
    assert submit(owner, url, shipping_fee=8, payment="code", wechat_code=code).status_code == 302
    assert ShopRules.objects.get().shipping_fee == 8 and owner.get(url).status_code == 200
    assert "private network" in submit(owner, "/admin/orders/webhook/add/", url="http://127.0.0.1/").text
    hook = Webhook.objects.create(merchant=merchant, url="https://erp.example/")
    assert hook.secret in owner.get(f"/admin/orders/webhook/{hook.pk}/change/").text
    assert operator.get(f"/admin/orders/webhook/{hook.pk}/change/").status_code == 403
    hook.deliveries.create(merchant=merchant, event="order.paid", body={})
    submit(owner, f"/admin/orders/webhook/{hook.pk}/delete/")
    assert not Webhook.objects.exists()


def test_a_coupon_code_is_unique_in_its_own_shop_only(merchant, other_merchant, operator):
    coupon = {"name": "Spring", "amount": 10, "code": "SAVE10"}
    assert submit(signed_in(other_merchant), "/admin/orders/discount/add/", **coupon).status_code == 302
    assert [submit(operator, "/admin/orders/discount/add/", **coupon).status_code for _ in range(2)] == [302, 200]
    assert Discount.objects.count() == 1
