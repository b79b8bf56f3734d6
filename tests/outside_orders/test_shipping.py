import csv
import io
from decimal import Decimal

import pytest
from django.core.management import call_command
from openpyxl import load_workbook

from orders import lifecycle
from orders.aftersales import refunds
from orders.importing.courier import courier_sheet
from orders.importing.saving import import_orders
from orders.importing.tracking import import_tracking
from orders.models import Order, Payment, ShopRules
from tests.orders import shop
from voiceshop.core.errors import Invalid
from voiceshop.core.tables import write_csv


def test_the_courier_sheet_goes_out_and_comes_back(merchant, customer, tmp_path):
    shoes = shop.item(merchant, stock=9)
    cash, waiting = (shop.buy(customer, {shoes: 2}, note=note) for note in ("放门口", ""))
    call_command("export_shipments", str(path := tmp_path / "sheet.xlsx"), "--merchant", merchant.slug)
    sheet = (book := load_workbook(path)).active
    row = [cell.value for cell in sheet[2]]
    assert (row[0], row[3], *row[5:9]) == (cash.number, shop.HOME["phone"], "云步跑鞋 [A1] × 2", 2, 200, "放门口")
    sheet["J2"], sheet["K2"] = "顺丰", "007712345678901"
    book.save(path)
    assert [import_tracking(merchant, path, "test").updated for _ in range(2)] == [1, 0]
    cash.refresh_from_db()
    assert (cash.status, cash.carrier, cash.tracking_number) == ("shipped", "顺丰", "007712345678901")
    assert [row[0] for row in courier_sheet(merchant, Order.objects.all())][1:] == [waiting.number]


def test_unpaid_orders_stay_off_the_sheet_and_a_note_is_no_formula(merchant, customer):
    ShopRules.objects.create(merchant=merchant, payment=Payment.LINK, payment_link="https://pay.example/{number}")
    shoes = shop.item(merchant)
    paid, _unpaid = (shop.buy(customer, {shoes: 1}, note="=1+1") for _ in range(2))
    lifecycle.move(paid, "paid", "test")
    _header, row = csv.reader(io.StringIO(write_csv(courier_sheet(merchant, Order.objects.all())).decode()))
    assert (row[0], row[7], row[8]) == (paid.number, "0.00", "'=1+1")


def test_goods_whose_refund_is_asked_for_are_not_shipped(merchant, customer):
    order = lifecycle.move(shop.buy(customer, {shop.item(merchant): 3}), "paid", "test")

    def pieces():
        return [row[6] for row in courier_sheet(merchant, Order.objects.all())][1:]

    refunds.request(order, {order.lines.get().pk: 1}, Decimal(100))
    assert pieces() == [2]
    rest = refunds.request(order, {order.lines.get().pk: 2}, Decimal(200))
    assert pieces() == []
    refunds.reject(rest, "test")
    assert pieces() == [2]


def test_each_tracking_row_stands_alone(merchant):
    orders = "number,customer,status,sku,quantity,price\n#1,c,paid,A,1,1\n2,c,cancelled,A,1,1\n3,c,paid,A,1,1\n"
    import_orders(merchant, orders.encode(), "test")
    rows = "Order,Tracking No,Status\n1,P1,\n1,P2,\n2,P3,\n3,P4,Delivered\n4,P5,\n5,7.7E+14,\n"
    outcome = import_tracking(merchant, rows.encode(), "test")
    assert sorted(problem.row for problem in outcome.problems) == [4, 6, 7]
    states = Order.objects.order_by("pk").values_list("status", "tracking_number")
    assert list(states) == [("shipped", "P1, P2"), ("cancelled", ""), ("delivered", "P4")]
    with pytest.raises(Invalid, match="is empty"):
        import_tracking(merchant, b"number,tracking_number\n1,\n", "test")
