import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions_app.understanding.options import choose
from sessions_app.understanding.references import resolve


def card(title, price, colour):
    return {"title": title, "price": price, "selected": {"colour": colour}}


SHOWN = {
    "zh": [
        card("声屿 静界 降噪蓝牙耳机", "399.00", "曜石黑"),
        card("风岚 Air2 运动耳机", "129.00", "白色"),
        card("声屿 录音室 头戴耳机", "899.00", "银色"),
    ],
    "en": [
        card("Sonara Hush Bluetooth Headphones", "89.99", "Black"),
        card("Windle Air Sport Headphones", "29.00", "White"),
        card("Sonara Studio Headphones", "199.00", "Silver"),
    ],
}


def places(language, text, focus=None):
    shown = SHOWN[language]
    found = resolve(text, language, shown, None if focus is None else shown[focus])
    return found and [shown.index(each) for each in found.cards]


@pytest.mark.parametrize(
    ("language", "text", "meant"),
    [
        ("zh", "就要第二个", [1]),
        ("zh", "就要弟二格", [1]),
        ("zh", "第3款有黑色吗", [2]),
        ("zh", "最後一個", [2]),
        ("zh", "最便宜那个", [1]),
        ("zh", "399的那个", [0]),
        ("zh", "黑色的", [0]),
        ("zh", "对比一下钱两款", [0, 1]),
        ("zh", "第一个和第三个哪个好", [0, 2]),
        ("zh", "不是第一个，是第二个", [1]),
        ("zh", "我要风蓝的", [1]),
        ("zh", "声屿的", [0, 2]),
        ("zh", "头戴那款", [2]),
        ("zh", "静界和录音室哪个好", [0, 2]),
        ("zh", "我要买蓝牙音箱", None),
        ("zh", "我是第一次买", None),
        ("zh", "有没有便宜一点的", None),
        ("zh", "发快递一个多少钱", None),
        ("en", "I'll take the second one", [1]),
        ("en", "number three please", [2]),
        ("en", "the cheaper one", [1]),
        ("en", "the $29 one", [1]),
        ("en", "the silver pair", [2]),
        ("en", "compare the first and the last", [0, 2]),
        ("en", "compare 1 and 2", [0, 1]),
        ("en", "the windel ones", [1]),
        ("en", "the first one, no, the third", [2]),
        ("en", "I want Sonara speakers", None),
        ("en", "wait a second", None),
        ("en", "do you have a cheaper one", None),
    ],
)
def test_pointing(language, text, meant):
    assert places(language, text) == meant


def test_it_is_the_product_in_focus_and_is_ambiguous_without_one():
    assert places("zh", "刚才那款", focus=2) == [2]
    assert places("en", "I'll take it", focus=1) == [1]
    assert places("en", "I'll take it") == [0, 1, 2]


def test_a_place_beyond_the_list_and_a_refusal_are_told_apart():
    assert resolve("第五个", "zh", SHOWN["zh"]).beyond
    assert resolve("not the first one", "en", SHOWN["en"]).refused


ZH = {"尺码": ["41", "42", "42.5"], "颜色": ["曜石黑", "云白", "雾蓝"]}
EN = {"Size": ["9", "10", "10.5"], "Color": ["Black", "Navy"]}


@pytest.mark.parametrize(
    ("language", "text", "offered", "asked", "values"),
    [
        ("zh", "42码黑色", ZH, "", {"尺码": "42", "颜色": "曜石黑"}),
        ("zh", "四十二码半", ZH, "", {"尺码": "42.5"}),
        ("zh", "四十一", ZH, "尺码", {"尺码": "41"}),
        ("zh", "42", ZH, "颜色", {"尺码": "42"}),
        ("zh", "白的吧", ZH, "颜色", {"颜色": "云白"}),
        ("zh", "不要黑色，要蓝色", ZH, "", {"颜色": "雾蓝"}),
        ("zh", "第二个，要两双", ZH, "尺码", {}),
        ("zh", "XL码", {"尺码": ["L", "XL", "XXL"]}, "", {"尺码": "XL"}),
        ("zh", "一米八的", {"规格": ["1.5米床", "1.8米床"]}, "", {"规格": "1.8米床"}),
        ("zh", "256的", {"容量": ["128GB", "256GB"]}, "", {"容量": "256GB"}),
        ("en", "size ten and a half in blue", EN, "", {"Size": "10.5", "Color": "Navy"}),
        ("en", "ten", EN, "Size", {"Size": "10"}),
        ("en", "not black", EN, "Color", {"Color": "Navy"}),
        ("en", "I'm a medium", {"Size": ["S", "M", "L"]}, "", {"Size": "M"}),
        ("en", "extra large", {"Size": ["Large", "X-Large"]}, "Size", {"Size": "X-Large"}),
        ("en", "it's what I'm after", {"Size": ["S", "M", "L"]}, "Size", {}),
    ],
)
def test_choosing_options(language, text, offered, asked, values):
    assert choose(text, language, offered, asked).values == values


def test_a_size_or_colour_that_is_not_offered_is_reported():
    assert choose("45码红色", "zh", ZH).missing == {"尺码": "45码", "颜色": "红色"}


@given(st.text("第一二五个前两款最后不要和黑色码半4.2 the first one size", max_size=20), st.sampled_from(["zh", "en"]))
def test_any_words_point_only_at_what_was_shown(text, language):
    found = resolve(text, language, SHOWN[language], SHOWN[language][0])
    assert not found or all(each in SHOWN[language] for each in found.cards)
    assert all(value in ZH[name] for name, value in choose(text, language, ZH, "尺码").values.items())
