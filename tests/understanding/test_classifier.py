from collections import Counter

import pytest

from sessions_app.understanding import requests
from sessions_app.understanding.classifier import classify
from sessions_app.understanding.intents import Intent, Topic
from sessions_app.understanding.learning import store
from sessions_app.understanding.learning.examples import examples
from sessions_app.understanding.learning.keeping import KEPT
from voiceshop.core.language import LANGUAGES
from voiceshop.core.text import has_han

pytestmark = pytest.mark.usefixtures("models")

# None of these is an example.
UNSEEN = {
    Topic.FIND_PRODUCT: ["想給奶奶買個按摩儀", "电热水壶", "有没有兰牙音响", "need a dorm rug", "wafle maker"],
    Topic.REFINE: ["绿色的", "七百以内吧", "不要联想的", "in purple", "under seventy dollars", "anything but Dell"],
    Topic.CHEAPER: ["能不能找个更便宜的", "有点太贵了吧", "got something a little cheaper"],
    Topic.MORE: ["再换几款", "还有别的款吗", "show me some other ones"],
    Topic.SELECT: ["第四款", "绿色那个", "the fifth one", "the green one"],
    Topic.COMPARE: ["钱两款有什么区别", "how do the last two compare"],
    Topic.ASK_PRICE: ["第三款多少钱", "how much is the third"],
    Topic.ASK_STOCK: ["第三个还有货没", "is the green one in stock"],
    Topic.ASK_ATTRIBUTE: ["这个帐篷防不防雨", "is the tent made of nylon"],
    Topic.BUY: ["就要第三个", "我就买第一款了", "I'll take the third one"],
    Topic.CART_ADD: ["第三个放到购物车", "add the last one to the basket"],
    Topic.CART_CHANGE: ["改成四件", "make it four"],
    Topic.CHECK_OUT: ["好了去结账", "I'd like to check out now"],
    Topic.GIVE_ADDRESS: ["何平，13711112222，苏州市姑苏区人民路8号", "ship to 6 Birch Lane, Reno NV 89501"],
    Topic.ORDER_CANCEL: ["把刚才的定单取消", "plese cancel my last order"],
    Topic.PARCEL_WHERE: ["我的快遞到哪裡了", "where's my parcel got to"],
    Topic.PARCEL_LOST: ["我的包裹是不是丢了", "I think the parcel is lost"],
    Topic.PARCEL_STALLED: ["物流五天没动了", "tracking has been stuck for ages"],
    Topic.PARCEL_DAMAGED: ["盘子寄到就碎了", "the plates arrived smashed"],
    Topic.PARCEL_MISDELIVERED: ["你们发错东西了", "I was sent the wrong thing"],
    Topic.REFUND_REQUEST: ["这个帽子我要退", "I want to return the hat"],
    Topic.OFFERS: ["最近有啥优惠活动", "any deals this week"],
    Topic.HUMAN: ["帮我转人公", "get me a human being"],
    Topic.REMEMBER: ["记住我穿39码", "remember I wear size 7"],
    Topic.FORGET: ["把我的尺码忘掉", "please forget my sizes"],
    Topic.FLIGHT_SEARCH: ["后天长沙飞大连的机票", "a flight to Austin on Tuesday"],
    Topic.OUT_OF_SCOPE: ["拉萨下周冷不冷", "怎么做葱油饼", "who invented the telephone"],
}


def language_of(text):
    return "zh" if has_han(text) else "en"


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_has_examples_and_none_is_repeated(language):
    texts, topics = zip(*examples(language), strict=True)
    assert min(Counter(topics)[topic] for topic in Topic) >= 10
    assert len(set(texts)) == len(texts)
    assert not set(texts) & {text for unseen in UNSEEN.values() for text in unseen}


def test_unseen_turns_reach_their_topics():
    guesses = [(text, topic, classify(text, language_of(text))) for topic, texts in UNSEEN.items() for text in texts]
    missed = [(text, guess.topic) for text, topic, guess in guesses if guess.topic is not topic or not guess.sure]
    assert len(missed) <= 0.05 * len(guesses), missed


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_examples_themselves_are_learnt(language):
    sample = examples(language)[::12]
    missed = [text for text, topic in sample if classify(text, language).topic is not topic]
    assert len(missed) <= 0.02 * len(sample), missed


@pytest.mark.parametrize("text", ["", "  ", "？！", "\x00\ud800", "🙂"])
def test_no_words_are_unclear(text):
    assert classify(text, "zh").intent is Intent.UNCLEAR


def test_a_guess_is_coherent_for_odd_text():
    for text in ("耳机\ud800\x00", "a" * 100_000, "9" * 600, "но это по-русски ok"):
        guess = classify(text, "zh")
        assert guess.topic.intent is guess.intent
        assert 0 < guess.confidence <= 1


def test_the_other_language_is_understood():
    assert classify("where is my package", "zh").intent is Intent.LOGISTICS
    assert classify("我要退款", "en").intent is Intent.REFUND


def test_the_cache_follows_the_examples_heals_and_stays_small(tmp_path, monkeypatch):
    few = examples("en")[::150]
    for size in range(8, 10 + KEPT):
        monkeypatch.setattr(store, "examples", lambda language, size=size: few[:size])
        assert len(store.cached("en", tmp_path).vectors) == size
    kept = list(tmp_path.glob("*.npz"))
    assert len(kept) == KEPT
    for path in kept:
        path.write_bytes(path.read_bytes()[:100])
    assert len(store.cached("en", tmp_path).vectors) == size
    monkeypatch.setattr(store, "train", None)
    assert len(store.cached("en", tmp_path).vectors) == size


@pytest.mark.parametrize(
    ("text", "parts"),
    [
        ("推荐个耳机，另外我的快递到哪了", ["推荐个耳机", "我的快递到哪了"]),
        ("推荐一款跑鞋，包邮吗", ["推荐一款跑鞋", "包邮吗"]),
        ("把第一个加入购物车然后结账", ["把第一个加入购物车", "结账"]),
        ("记住我穿42码，推荐双跑鞋", ["记住我穿42码", "推荐双跑鞋"]),
        ("第一个多少钱，有货吗", ["第一个多少钱", "有货吗"]),
        ("show me headphones and where is my order", ["show me headphones", "where is my order"]),
        ("add the first one to my cart and check out", ["add the first one to my cart", "check out"]),
        ("How much is it? Also, what's your return policy", ["How much is it", "what's your return policy"]),
    ],
)
def test_two_requests_are_split(text, parts):
    assert requests.split(text, language_of(text)) == parts


@pytest.mark.parametrize(
    "text",
    [
        "东西坏了，我要退货",
        "我想买耳机，三百以内，还有要降噪的",
        "不是耳机，是音箱",
        "你好，在吗，我想买个台灯",
        "我对花生过敏，有什么零食推荐",
        "想找一个书架，实木的，支持定制，能放很多书吗，价格1,200.50以内",
        "张三，13800138000，北京市海淀区学院路5号",
        "如果今天不发货，我就要退款",
        "我的快递到哪了？怎么还没到？",
        "it arrived broken, I want a refund",
        "I want black and white shoes",
        "compare the first and the second",
        "hi, I need a lamp, nothing too big, and I want it under 50",
        "where is my order? I need it by Friday",
        "",
        "，" * 5000,
    ],
    ids=lambda text: text[:20],
)
def test_one_request_stays_whole(text):
    assert requests.split(text, language_of(text)) == [text]
