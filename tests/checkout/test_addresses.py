import pytest
from hypothesis import given
from hypothesis import strategies as st

from orders.models import ShippingRegion
from sessions_app.understanding.addresses import hear
from tests.checkout.conftest import Shopper
from tests.orders.shop import HOME
from tests.talking import Talk
from voiceshop.models import Customer

PUDONG, OAK = "上海市浦东新区世纪大道100号", "12 Oak Street, Springfield IL 62704"


@pytest.mark.parametrize(
    ("said", "name", "address"),
    [
        (f"张三，13800138000，{PUDONG}", "张三", PUDONG),
        (f"张三13800138000{PUDONG}", "张三", PUDONG),
        (f"张三 {PUDONG} 138-0013-8000", "张三", PUDONG),
        (f"{PUDONG}张三收幺三八零零幺三八零零零", "张三", PUDONG),
        (f"寄到{PUDONG}，张三，电话138 0013 8000。", "张三", PUDONG),
        (f"收货人：欧阳娜娜\n手机号码：+86 13800138000\n收货地址：{PUDONG}", "欧阳娜娜", PUDONG),
        (f"嗯，地址是{PUDONG}A座302，13800138000，我叫王芳，谢谢", "王芳", f"{PUDONG}A座302"),
        (
            "寄到深圳市南山區科技園路1號，收貨人陳明，電話一三八零零一三八零零零",
            "陈明",
            "深圳市南山区科技园路1号",
        ),
        ("我是李雷，电话13800138000，送到北京市海淀区清华大学紫荆公寓", "李雷", "北京市海淀区清华大学紫荆公寓"),
        ("李雷，13800138000，浙江省 杭州市 西湖区 文三路一百号", "李雷", "浙江省 杭州市 西湖区 文三路一百号"),
        ("浙江省杭州市，西湖区文三路100号，李雷，13800138000", "李雷", "浙江省杭州市,西湖区文三路100号"),
        ("收件人是高山电话是13800138000地址是成都市武侯区人民南路四段1号", "高山", "成都市武侯区人民南路四段1号"),
    ],
)
def test_mandarin_details_in_one_breath(said, name, address):
    heard = hear(said, "zh", "address")
    assert (heard.name, heard.phone[-11:], heard.address) == (name, "13800138000", address)


@pytest.mark.parametrize(
    ("said", "name", "address"),
    [
        (f"Ann Lee, 202 555 0143, {OAK}", "Ann Lee", OAK),
        (f"Ann Lee {OAK} 202 555 0143", "Ann Lee", OAK),
        (f"Ship it to Ann Lee at {OAK}, phone (202) 555-0143.", "Ann Lee", OAK),
        (f"{OAK}, Ann Lee, 202.555.0143", "Ann Lee", OAK),
        (f"Name: Sean O'Neil\nAddress: {OAK}-1234\nPhone: +1 202 555 0143", "Sean O'Neil", f"{OAK}-1234"),
        (
            f"It's {OAK}. My name is José Ruiz and my number is two oh two five five five oh one four three",
            "José Ruiz",
            OAK,
        ),
        ("This is Ann, 2025550143, Apt 4B, 350 5th Ave, New York, NY", "Ann", "Apt 4B, 350 5th Ave, New York, NY"),
        (
            "Tom Hill, 221B Baker Street, London NW1 6XE, call me on 202-555-0143",
            "Tom Hill",
            "221B Baker Street, London NW1 6XE",
        ),
    ],
)
def test_english_details_in_one_breath(said, name, address):
    heard = hear(said, "en", "address")
    assert (heard.name, heard.phone[-10:], heard.address) == (name, "2025550143", address)


@given(
    st.from_regex(r"1[3-9][0-9]{9}", fullmatch=True),
    st.sampled_from(["", " ", "，", "-"]),
    st.booleans(),
    st.booleans(),
)
def test_a_phone_number_is_heard_in_figures_or_words_beside_a_door_number(number, pause, spelt, first):
    said = pause.join([number[:3], number[3:7], number[7:]])
    said = said.translate(str.maketrans("0123456789", "零幺二三四五六七八九")) if spelt else said
    parts = [said, f"{PUDONG}302"]
    heard = hear("，".join(parts if first else parts[::-1]), "zh", "address")
    assert (heard.phone, heard.address) == (number, f"{PUDONG}302")


@given(st.text("0123456789 ,+()幺三号路市电话收货人是ab\n\x00İß…", max_size=60), st.sampled_from(["zh", "en"]))
def test_any_text_can_be_heard(text, language):
    assert set(hear(text, language, "phone").phone) <= set("+0123456789")


def test_a_phone_number_with_a_digit_too_many_or_few_is_asked_for_again_and_read_back_whole(shop):
    shopper = Shopper(shop, at_home=False)
    shopper.act("buy", sku="M0")
    shopper.say(f"张三，{PUDONG}")
    assert "12位" in shopper.say("幺三八零零零零幺幺幺幺幺")["reply"]
    short = shopper.say("幺三八零零零幺幺幺幺")
    assert "10位" in short["reply"]
    assert not short["pending"]
    assert "电话13800001111" in shopper.say("幺三八零零零零幺幺幺幺")["reply"]
    assert shopper.last.record.private


def test_the_form_is_checked_and_an_address_put_meanwhile_is_used(shop):
    talk = Talk(shop)
    assert [field["name"] for field in talk.act("buy", sku="M0")["form"]["fields"]] == ["name", "phone", "address"]
    assert talk.post("/act", action="address", data={**HOME, "phone": "138"}).json()["error"]["code"] == "bad_phone"
    talk.say("北京市朝阳区")
    talk.api.put("/me/address", HOME)
    assert HOME["address"] in talk.say("好的")["reply"]


def test_an_undeliverable_address_is_refused_and_not_saved(shop):
    ShippingRegion.objects.create(merchant=shop, name="偏远", places="新疆", deliverable=False)
    ShippingRegion.objects.create(merchant=shop, name="上海", places="上海", fee=6)
    shopper = Shopper(shop)
    shopper.act("buy", sku="M0")
    refused = shopper.say("改寄到乌鲁木齐市天山区解放路1号")
    assert "不在配送范围" in refused["reply"]
    assert (refused["pending"], Customer.objects.get(pk=shopper.customer.pk).address) == (None, HOME)
    assert shopper.say(PUDONG)["pending"]["total"] == "36.00"


@pytest.mark.parametrize("said", ["换成43号", "我是学生", "快递773012345678901到哪了", "北京几天能到", "送到楼上吗"])
def test_other_words_at_the_read_back_leave_the_details_alone(shop, said):
    shopper = Shopper(shop)
    shopper.act("buy", sku="S0")
    assert shopper.say(said)["pending"]
    assert Customer.objects.get(pk=shopper.customer.pk).address == HOME
