from datetime import date
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from orders.models import Order, OrderLine
from sessions_app.understanding.purchases import codes, periods, returns
from voiceshop.core.text import fold, has_han

ORDERS = [Order(number=number) for number in ("#1001", "A2087", "SO-2026-55012", "58211001")]
MONDAY = date(2027, 1, 4)


def language(text):
    return "zh" if has_han(text) else "en"


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("订单1001", "#1001"),
        ("订单一千零一", "#1001"),
        ("order ten oh one", "#1001"),
        ("伟号二零八七", "A2087"),
        ("訂單Ａ２０８７", "A2087"),
        ("a 2087 please", "A2087"),
        ("so 2026 55012", "SO-2026-55012"),
        ("尾号12", "SO-2026-55012"),
        ("5821 1001", "58211001"),
        ("订单58211001，2件", "58211001"),
        ("订单B2087", None),
        ("退我2087元", None),
        ("refund $1001", None),
        ("电话13800002087", None),
    ],
)
def test_numbers(text, number):
    found = codes.matching(codes.hear(fold(text), language(text)), ORDERS)
    assert [order.number for order in found] == ([number] if number else [])


@given(st.text("0123456789", min_size=5, max_size=14))
def test_any_last_four_digits_are_heard(number):
    spoken = "".join("零幺二三四五六七八九"[int(digit)] for digit in number[-4:])
    assert codes.matching(codes.hear(f"尾号{spoken}的订单", "zh"), [Order(number=number)])


@pytest.mark.parametrize(
    ("text", "first", "last"),
    [
        ("昨天晚上买的", "2027-01-03", "2027-01-03"),
        ("大前天那单", "2027-01-01", "2027-01-01"),
        ("周五下的单", "2027-01-01", "2027-01-01"),
        ("十二月二十八号买的", "2026-12-28", "2026-12-28"),
        ("上个月买的", "2026-12-01", "2026-12-31"),
        ("what I ordered three days ago", "2027-01-01", "2027-01-01"),
        ("the one from December 28th", "2026-12-28", "2026-12-28"),
        ("I bought it on the 30th", "2026-12-30", "2026-12-30"),
    ],
)
def test_days(text, first, last):
    period = periods.hear(fold(text), language(text), MONDAY)
    assert (period.first.isoformat(), period.last.isoformat()) == (first, last)


@pytest.mark.parametrize(
    "text", ["今天能到吗", "will my order arrive today", "I need my order by Friday", "2月31号买的"]
)
def test_a_day_that_is_not_of_the_purchase_is_ignored(text):
    assert periods.hear(fold(text), language(text), MONDAY) is None


@pytest.mark.parametrize(
    ("text", "skus", "quantity", "amount"),
    [
        ("退跑鞋", "R", None, None),
        ("跑鞋和袜子都退", "RS", None, None),
        ("除了袜子，其他都退", "RB", None, None),
        ("买了三双袜子，退一双", "S", 1, None),
        ("399元那双跑鞋退了", "R", None, None),
        ("袜子退我五块钱", "S", None, 5),
        ("return two of the socks", "S", 2, None),
        ("refund the $80 running shoes", "R", None, None),
        ("return everything except the socks", "RB", None, None),
    ],
)
def test_parts(text, skus, quantity, amount):
    titles = {"zh": ["轻云跑鞋", "高帮篮球鞋", "运动袜"], "en": ["Running Shoes", "Basketball Shoes", "Wool Socks"]}
    lines = [OrderLine(pk=n, sku="RBS"[n], title=title) for n, title in enumerate(titles[language(text)])]
    wanted = returns.hear(fold(text), language(text), lines)
    assert "".join(line.sku for line in wanted.lines) == skus
    assert (wanted.quantity, wanted.amount) == (quantity, amount and Decimal(amount))


@given(st.text("0123456789一二十百万两半号月天前退元买的 $#-/.,aordeth", max_size=30), st.sampled_from(["zh", "en"]))
def test_no_text_breaks_a_reader(text, spoken):
    period = periods.hear(text, spoken, MONDAY, expected=True)
    assert period is None or period.first <= period.last
    assert len(codes.hear(text, spoken).rest) == len(text)
    assert (returns.hear(text, spoken, []).amount or 1) > 0
