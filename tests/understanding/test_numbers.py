from decimal import Decimal

import cn2an
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from num2words import num2words

from voiceshop.core import numbers
from voiceshop.core.text import fold, pinyin

ANY_TEXT = st.text(st.characters(exclude_categories=[])) | st.text("零一二两三五九十百千万亿几点块05.,kw 幺个")


@settings(max_examples=500)
@given(st.integers(0, 99_999) | st.integers(0, 999_999_999))
def test_numbers_written_by_other_libraries_are_read_back(value):
    assert numbers.parse(cn2an.an2cn(value), "zh") == value
    assert numbers.parse(num2words(value).replace(",", ""), "en") == value
    assert numbers.parse(f"{value:,}", "en") == numbers.parse(str(value), "zh") == value


@pytest.mark.parametrize(
    ("text", "language", "value"),
    [
        ("两千五", "zh", "2500"),
        ("两千零五", "zh", "2005"),
        ("一万二", "zh", "12000"),
        ("1万2", "zh", "12000"),
        ("一点五万", "zh", "15000"),
        ("2k5", "zh", "2500"),
        ("十九点九", "zh", "19.9"),
        ("二九九", "zh", "299"),
        ("兩萬", "zh", "20000"),
        ("叁佰", "zh", "300"),
        ("１２８", "zh", "128"),
        ("1.5K", "en", "1500"),
        ("fifteen hundred", "en", "1500"),
        ("a hundred and five", "en", "105"),
        ("two fifty", "en", "250"),
        ("nineteen ninety-nine", "en", "19.99"),
        ("two and a half grand", "en", "2500"),
        ("half a dozen", "en", "6"),
    ],
)
def test_numbers_as_people_say_them(text, language, value):
    assert numbers.parse(text, language) == Decimal(value)


@pytest.mark.parametrize(
    ("text", "ends"), [("三五百", (300, 500)), ("一两千", (1000, 2000)), ("十五六", (15, 16)), ("十几", (11, 19))]
)
def test_loose_numbers_have_two_ends(text, ends):
    assert [(number.value, number.upto) for number in numbers.find(text, "zh")] == [ends]


@given(st.text("0123456789", min_size=3, max_size=18))
def test_digit_strings_keep_every_digit(digits):
    spoken = "".join("零幺二三四五六七八九"[int(digit)] for digit in digits)
    assert numbers.digit_strings(f"号码是{spoken[:3]}，{spoken[3:]}。", "zh") == [digits]
    assert numbers.digit_strings("it is " + " ".join(num2words(digit) for digit in digits), "en") == [digits]


def test_digit_strings_in_groups_and_misheard():
    assert numbers.digit_strings("腰三八 四个零 1111", "zh") == ["13800001111"]
    assert numbers.digit_strings("(415) 555-0134, or double oh seven", "en") == ["4155550134", "007"]
    assert numbers.digit_strings("三百块买两个", "zh") == []


@settings(max_examples=300)
@given(ANY_TEXT, st.sampled_from(["zh", "en"]))
def test_any_text_gives_ordered_spans(text, language):
    folded = fold(text)
    edges = [edge for number in numbers.find(folded, language) for edge in (number.start, number.end)]
    assert edges == sorted(edges)
    assert all(0 <= edge <= len(folded) for edge in edges)
    assert all(run.isdigit() for run in numbers.digit_strings(text, language))


def test_folding_and_pinyin():
    assert fold("藍牙ＡＢＣ\x00\ud800，看著") == "蓝牙abc,看着"
    assert pinyin("轉人工 iPhone 15") == pinyin("转人公iphone 15") == ["zhuan", "ren", "gong", "iphone", "15"]
