"""A day of a shop that already exists, in the Chinese admin and with no developer."""

import re
from decimal import Decimal
from uuid import uuid4

import openpyxl
from playwright.sync_api import expect

from tests.browser.pages import ADDRESSES, DESKTOP, Shopper, sign_in
from tests.live import wait_for
from tests.receivers import file_server, mail_server

CATALOG = "商品编码,商品名称,分类,销售价（必填）,库存\nK1,电热水壶,水壶,￥200.00,9\nC1,保温杯,杯子,100,9\n"
ORDERS = """\
订单号,客户,订单状态,商家编码,数量,单价,收件人,电话,收货地址,买家留言
TB1001,c-1,待发货,C1,2,100,王芳,13900139000,南京市玄武区中山路1号,周末送
TB1002,c-2,已完成,K1,1,200,赵磊,13700137000,成都市武侯区人民南路4号,
"""


class Admin:
    def __init__(self, page, url):
        self.page, self.url = page, url

    def open(self, path):
        self.page.goto(f"{self.url}/admin/{path}")
        return self

    def control(self, name):
        """An icon's name may stand before the words."""
        words = re.compile(rf"^[\sa-z_]*{re.escape(name)}\s*$")
        return self.page.locator("a:visible, button:visible").filter(has_text=words).last

    def press(self, *names):
        for name in names:
            with self.page.expect_navigation():
                self.control(name).click()
        return self

    def save(self, **fields):
        for name, value in fields.items():
            self.page.fill(f"[name={name}]", value)
        return self.press("保存").shows("成功")

    def upload(self, path):
        self.page.set_input_files("input[name=file]", path)
        return self

    def shows(self, text):
        expect(self.page.locator("body")).to_contain_text(text)
        return self


def told(mail, text):
    return wait_for(lambda: any(text in message.get_body().get_content() for message in mail.messages))


def set_up_shop(admin, slug, folder):
    (catalog := folder / "商品.csv").write_text(CATALOG, "gbk")
    (orders := folder / "订单.csv").write_text(ORDERS, "gbk")
    admin.open("importing/importjob/upload/").page.click(f"button[name=shop][value={slug}]")
    admin.upload(catalog).press("预览", "导入").shows("导入完成")
    admin.open("orders/order/").press("导入订单").upload(orders).press("导入")
    expect(admin.page.locator("#counts dd")).to_have_text(["2", "2", "0", "0"])
    admin.open("orders/discount/add/").save(name="满300减30", minimum="300", amount="30")
    admin.open("orders/discount/add/").save(name="新客券", code="NEW15", amount="15")


def ship_all(admin, folder):
    """Gives each order of the courier sheet a tracking number, and returns the sheet's rows by order."""
    with admin.open("orders/order/").page.expect_download() as download:
        admin.control("导出发货单").click()
    download.value.save_as(path := folder / "发货单.xlsx")
    book = openpyxl.load_workbook(path)
    header, *rows = book.active.rows
    for count, row in enumerate(rows):
        row[-2].value, row[-1].value = "顺丰", f"SF123456789{count}"
    book.save(path)
    admin.press("导入快递单号").upload(path).press("导入")
    expect(admin.page.locator("#counts dd")).to_have_text(["2", "0", "2", "0"])
    return {row[0].value: {name.value: cell.value for name, cell in zip(header, row, strict=True)} for row in rows}


def test_a_merchants_day(live_shop, new_page, tmp_path):
    live_shop.command("create_merchant", slug := f"day-{uuid4().hex[:6]}", "--language", "zh")
    admin = Admin(sign_in(new_page(DESKTOP, locale="zh-CN"), live_shop), live_shop.url)
    set_up_shop(admin, slug, tmp_path)

    with mail_server() as mail:
        admin.open("voiceshop/staffchannel/add/").save(name="店长邮箱", address=mail.address)
        admin.press("店长邮箱", "发送测试消息", "确认")
        told(mail, "这是一条测试消息")

        shopper = Shopper(new_page()).open(f"{live_shop.url}/shop/{slug}/", muted=True)
        for goods in ("电热水壶", "保温杯"):
            shopper.type(f"我想买个{goods}")
            shopper.pick("加入购物车")
        assert "30" in shopper.type("有优惠吗")["reply"]
        shopper.type("我有优惠码 NEW15")
        shopper.type("去结算")
        assert shopper.send_form(**ADDRESSES["zh"])["pending"]["total"] == "255.00"
        for line in ("满300减30", "新客券", "255"):
            expect(shopper("#pending")).to_contain_text(line)
        number = shopper.press("确认下单")["order"]["number"]
        told(mail, f"新订单 {number}")

        admin.open("orders/order/").page.locator("#result_list tr", has_text=number).get_by_role("checkbox").check()
        admin.page.select_option("select[name=action]", label="标记为已付款")
        admin.press("执行", "确认").shows("已处理 1 项")
        sheet = ship_all(admin, tmp_path)
        assert list(sheet) == ["TB1001", number]
        assert (sheet["TB1001"]["买家留言"], sheet[number]["收件人"]) == ("周末送", ADDRESSES["zh"]["name"])

        shopper.type("我的快递到哪了")
        expect(shopper.reply).to_contain_text("顺丰")
        expect(shopper("#thread")).to_contain_text(sheet[number]["快递单号"])

        # The cup is a third of the goods, so it bears a third of the 45 taken off.
        pending = shopper.type("保温杯不想要了，我要退款")["pending"]
        assert (Decimal(pending["total"]), [line["sku"] for line in pending["lines"]]) == (85, ["C1"])
        shopper.type("确认")
        told(mail, "85.00 CNY 的退款待审核")

    admin.open("aftersales/refund/").press(number, "同意", "确认").shows("已同意")
    admin.open("orders/order/").press(number)
    expect(admin.page.locator("dt:text-is('已退款') + dd")).to_have_text("85.00")

    with file_server() as store:
        store.body = CATALOG.encode()
        admin.open("importing/feed/add/").save(name="网店", url=store.url)
        wait_for(lambda: store.requests)
        store.body = CATALOG.replace("￥200.00", "188").encode()
        admin.press("网店", "立即导入", "确认")
        wait_for(lambda: "188" in admin.open("catalog/product/").page.inner_text("#result_list"))
