import cn2an
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from sessions_app.understanding.amounts import budget, quantity
from voiceshop.core.text import fold, has_han


def language_of(text):
    return "zh" if has_han(text) else "en"


@pytest.mark.parametrize(
    ("text", "low", "high", "soft"),
    [
        ("两千五", None, 2500, True),
        ("一百零五", None, 105, True),
        ("三五百", 300, 500, False),
        ("1.5k", None, 1500, True),
        ("五百左右的耳机", None, 500, True),
        ("不超过300", None, 300, False),
        ("预算是八百", None, 800, False),
        ("预算大概一万二", None, 12000, True),
        ("便宜一点五百以内", None, 500, False),
        ("耳機三百塊以內", None, 300, False),
        ("耳机500一下", None, 500, False),
        ("三到五百的", 300, 500, False),
        ("300以上500以下", 300, 500, False),
        ("一千以上", 1000, None, False),
        ("不要500以上的", None, 500, False),
        ("五百多的", 500, 600, True),
        ("不是五百以内，是八百以内", None, 800, False),
        ("跑5公里穿的42码跑鞋，六百以内", None, 600, False),
        ("iPhone 15 5000以内", None, 5000, False),
        ("预算2w", None, 20000, False),
        ("两百一双的", None, 200, True),
        ("价格别超过一百五", None, 150, False),
        ("预算300个人用", None, 300, False),
        ("五百以内两个", None, 500, False),
        ("under eighty bucks", None, 80, False),
        ("around $50", None, 50, True),
        ("fifty-ish dollars", None, 50, True),
        ("between one hundred and two hundred", 100, 200, False),
        ("between 20 and 40", 20, 40, False),
        ("two to three hundred dollars", 200, 300, False),
        ("I don't want to spend more than two fifty", None, 250, False),
        ("nothing over $1,200", None, 1200, False),
        ("size 10 under 100", None, 100, False),
        ("shoes for men under 100", None, 100, False),
        ("a toy for kids under 30", None, 30, False),
        ("over 50 but under 100", 50, 100, False),
        ("a 4k tv for 600 or less", None, 600, False),
        ("under 100 in black", None, 100, False),
    ],
)
def test_budgets(text, low, high, soft):
    found = budget(text, language_of(text))
    assert (found.low, found.high, found.soft) == (low, high, soft)


@pytest.mark.parametrize(
    "text",
    [
        *[
            "5公里",
            "42码",
            "42马",
            "便宜一点",
            "看一看",
            "十一点前送到",
            "十乘二十",
            "第二个",
            "前两款",
            "这两个",
            "三个月",
            "三件套",
            "满300减50",
        ],
        *[
            "4k显示器",
            "65w充电器",
            "500g以内",
            "身高175左右",
            "iphone15以上",
            "千万别买",
            "百搭",
            "三天以内",
            "一下",
            "一起",
            "换一个",
        ],
        *["便宜50块", "两千毫安以上", "13800138000", "尾号1200", "一般", "十分好", "两个人用", "改成42", "一万毫安的"],
        "iPhone 15",
        "a 4k tv",
        "under 5 kg",
        "within 3 days",
        "the second one",
        "size 10",
        "for kids under 10",
        "rated over 4",
        "order 1200",
        "$10 off",
        "tell me about 501 jeans",
        "I need 15 inch sleeves",
        "I have one question",
        "I need a couple of days",
        "at least 256 gb",
    ],
)
def test_other_numbers_are_neither_budget_nor_quantity(text):
    assert (budget(text, language_of(text)), quantity(text, language_of(text))) == (None, None)


@pytest.mark.parametrize(
    ("text", "count"),
    [
        ("买两双", 2),
        ("第二个要三件", 3),
        ("42码的来一双", 1),
        ("要俩", 2),
        ("两块肥皂", 2),
        ("数量改成3", 3),
        ("不是两个是三个", 3),
        ("两个改成五个", 5),
        ("来一打", 12),
        ("I'll take two", 2),
        ("add 3 of the first one", 3),
        ("two pairs in size 10", 2),
        ("make it three", 3),
        ("two please", 2),
        ("buy a dozen", 12),
        ("the second one x2", 2),
    ],
)
def test_quantities(text, count):
    assert quantity(text, language_of(text)) == count


def test_a_lone_number_answers_the_question_that_was_asked():
    assert (budget("八十", "zh"), quantity("3", "en")) == (None, None)
    assert (budget("八十吧", "zh", expected=True).high, quantity("3", "en", expected=True)) == (80, 3)


@given(st.integers(5, 99_999))
def test_any_ceiling_is_found_with_its_words(value):
    for text, words, language in (
        ("想买{}的耳机", f"{cn2an.an2cn(value)}元以内", "zh"),
        ("想买{}的耳机", f"不超过{value}", "zh"),
        ("a lamp {} please", f"under {num2words(value).replace(',', '')} dollars", "en"),
    ):
        found = budget(text.format(words), language)
        assert (found.low, found.high, fold(text.format(words))[slice(*found.span)]) == (None, value, words)


PIECES = [
    "三",
    "五",
    "两",
    "百",
    "千",
    "万",
    "0",
    "15",
    ".",
    "块",
    "毛",
    "多",
    "到",
    "以内",
    "以上",
    "不要",
    "左右",
    "个",
    "$",
    "k",
    "two",
    "hundred",
    "under",
    "to",
    "x",
    "\x00",
    "�",
]


@settings(max_examples=400)
@given(st.lists(st.sampled_from([*PIECES, " "]), max_size=10).map("".join), st.sampled_from(["zh", "en"]))
def test_any_jumble_gives_a_sane_answer(text, language):
    if found := budget(text, language, expected=True):
        assert found.low is not None or found.high is not None
        assert found.low is None or found.high is None or found.low <= found.high
        assert 0 <= found.span[0] < found.span[1] <= len(fold(text))
    assert quantity(text, language, expected=True) in (None, *range(1, 10_000))
