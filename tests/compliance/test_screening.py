import pytest
from hypothesis import given
from hypothesis import strategies as st

from compliance.matching import WordList
from compliance.models import PlatformWord, ShopWord
from compliance.screening import Screen, offences, screen_for
from voiceshop.models import Merchant

CLAIMS_ONLY = Screen(())
WORDS = [("违禁品", "block", ""), ("spam", "block", ""), ("山寨", "replace", "平价"), ("清仓", "flag", "")]
LISTED = Screen((WordList("shop", WORDS),))


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("这是国家级产品。", "这是高品质产品。"),
        ("它是跑步的最佳选择。", "它是跑步的不错的选择。"),
        ("带来最佳体验。", "带来出色的体验。"),
        ("价格全网最低！", "价格很实惠！"),
        ("全網 最 低 價，只要399元。", "实惠价，只要399元。"),
        ("这款销量第一。", "这款很受欢迎。"),
        ("这是最好的耳机。", "这是很好的耳机。"),
        ("这个枕头可以治疗颈椎病和失眠，199元。", "这个枕头适合日常使用，199元。"),
        ("These are the best shoes in the world.", "These are very good shoes."),
        ("It has the lowest price anywhere.", "It has a good price."),
        ("This pillow cures insomnia and back pain.", "This pillow is made for everyday use."),
    ],
)
def test_claims_are_reworded(text, said):
    assert CLAIMS_ONLY(text).text == said
    assert not CLAIMS_ONLY(said).matches


@pytest.mark.parametrize(
    "text",
    [
        "最近很多人买。",
        "这是最后一件。",
        "第一个是黑色的。",
        "最多可以买五件。",
        "最便宜的是第二款。",
        "你最好先量一下脚长。",
        "最佳食用日期在包装上。",
        "全国最近的网点在上海。",
        "治愈系配色，万能胶也有。",
        "本品不能治疗疾病。",
        "The cheapest is the second one.",
        "Number one is in stock, and it is a treat.",
        "It does not cure insomnia.",
    ],
)
def test_ordinary_words_pass(text):
    assert CLAIMS_ONLY(text).matches == ()


@pytest.mark.parametrize(
    "text", ["有违禁品", "有違禁品", "违 禁\u200b品", "违-禁*品", "ＳＰＡＭ!", "s p a m", "是spam吗"]
)
def test_listed_words_are_found_in_any_form(text):
    assert LISTED(text).blocked


@pytest.mark.parametrize("text", ["spammer", "spa mat", "a spa m", "不违禁，品质好"])
def test_parts_of_other_words_are_left(text):
    assert LISTED(text).text == text


def test_replace_and_flag():
    screened = LISTED("山 寨款清仓")
    assert (screened.text, screened.blocked) == ("平价款清仓", False)
    assert {match.word for match in screened.matches} == {"山寨", "清仓"}


@given(
    st.lists(st.sampled_from(["违", "禁", "品", "山寨", " ", "最佳", "，", "㍿", "ﬁ", "spam", "\0", "é"])).map("".join)
)
def test_no_blocked_word_is_left(text):
    assert "违禁品" not in LISTED(text).text


def test_lists_take_effect_at_once_and_stay_with_their_merchant(merchant, other_merchant):
    def said(shop):
        return screen_for(Merchant.objects.get(pk=shop.pk))("甲乙丙丁").text

    assert said(merchant) == "甲乙丙丁"
    word = ShopWord.objects.create(merchant=merchant, word="甲乙", action="replace", replacement="好")
    PlatformWord.objects.create(word="丙丁")
    assert (said(merchant), said(other_merchant)) == ("好***", "甲乙***")
    word.delete()
    assert said(merchant) == "甲乙***"


def test_product_copy_is_flagged(merchant):
    assert offences(merchant, "国家级面料，全网最低") == ["全网最低", "国家级"]
