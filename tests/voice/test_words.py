import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.latency.clips import script
from evaluation import endings
from sessions_app.voice.heard import heard_part
from sessions_app.voice.sentences import MAX_LENGTH, Splitter, split
from sessions_app.voice.wording_clauses import fixed_clauses
from sessions_app.voice.wordlists import Kind, wordlists
from voiceshop.core.text import has_han


def streamed(text, size=1, **options):
    splitter = Splitter(**options)
    return [
        piece for at in range(0, len(text), size) for piece in splitter.feed(text[at : at + size])
    ] + splitter.flush()


@pytest.mark.parametrize(
    "pieces",
    [
        ["这款199.9元，", "支持蓝牙5.3。", "要吗？"],
        ["It costs $1,299.00.", " Want it?"],
        ["满1,000减50，", "10:30前下单！", "他说：", "“好。”", "再见"],
        ["Dr. Lee ships to the U.S. by 5 p.m. daily,", " e.g. No. 7 at shop.example.", " Fine…", " OK"],
        ["1. Shoes\n", "2. Socks"],
    ],
)
def test_clauses_are_cut_at_marks_and_never_in_a_number(pieces):
    assert streamed("".join(pieces), clauses=True) == [piece.strip() for piece in pieces]


def test_sentences_keep_their_commas():
    assert split("一共399元，确认下单吗？好。") == ["一共399元，确认下单吗？", "好。"]


NUMBERS = st.from_regex(r"[1-9][0-9]{0,2}(,[0-9]{3})?(\.[0-9]{1,2})?", fullmatch=True)


@given(
    st.lists(st.tuples(NUMBERS, st.sampled_from(["元", "元。", ". So ", " and ", "块，", "很" * 110]))),
    st.integers(1, 9),
)
def test_streaming_changes_nothing_and_loses_nothing(parts, size):
    text = "".join(number + after for number, after in parts)
    pieces = streamed(text, size, clauses=True)
    assert pieces == split(text, clauses=True)
    assert "".join(pieces).replace(" ", "") == text.replace(" ", "")
    assert all(len(piece) <= MAX_LENGTH for piece in pieces)
    assert all(any(number in piece for piece in pieces) for number, _ in parts)


@given(st.floats(0, 3), st.sampled_from([3, None]))
def test_a_price_is_heard_whole_or_not_at_all(played, length):
    heard = heard_part("一共1,299.50元，确认吗？", played, length)
    assert "1" not in heard or "1,299.50" in heard


def lists_for(text):
    return wordlists("zh" if has_han(text) else "en")


@pytest.mark.parametrize(
    "text",
    [
        "我想买",
        "你们有没有",
        "帮我找一个",
        "预算大概",
        "耳机和",
        "价格在300到",
        "我想问一下",
        "不要太",
        "那个",
        "收货地址是",
        "I want a",
        "I'm looking for",
        "shoes and",
        "My budget is",
        "Show me",
        "Can you",
        "Under, um",
        "I need...",
        "What is the",
        "between fifty",
        "Could you suggest?",
        "How much does?",
    ],
)
def test_unfinished_words(text):
    assert lists_for(text).sounds_unfinished(text)


@pytest.mark.parametrize(
    "text",
    [
        "我不要",
        "就要这个",
        "怎么用",
        "有什么颜色",
        "想买羽绒被",
        "跑步用",
        "要两个",
        "是",
        "不是",
        "我再想想",
        "五百以内的",
        "哪个最好",
        "还有货吗",
        "I'll take that.",
        "What is it made of?",
        "Yes I do.",
        "Where is my order?",
        "What's the price?",
        "Hold on.",
        "What do you have?",
        "The second one.",
    ],
)
def test_finished_words(text):
    assert not lists_for(text).sounds_unfinished(text)


@pytest.mark.parametrize(
    ("kind", "texts"),
    [
        (Kind.HUM, "嗯嗯|恩|Hmmm.|Mm-hmm|Uh-huh."),
        (Kind.ACKNOWLEDGEMENT, "对对对|哦，好的|Yeah, okay.|Oh, I see."),
        (Kind.STOP, "请等一下|好了好了别说了|别熟了|马上静音|Wait, wait.|Just a second, please."),
        (Kind.WORDS, "不对|黑|十|确认|那个|等一下再付款|订一下|别买了|No.|Sorry?|Stop my order.|Yes, the red one."),
    ],
)
def test_kinds_of_remark(kind, texts):
    assert {text: lists_for(text).kind(text) for text in texts.split("|")} == dict.fromkeys(texts.split("|"), kind)


def test_only_fixed_clauses_are_rendered_ahead_and_openers_first():
    common, others = fixed_clauses("zh")
    assert common.index("抱歉我没有听清，") < common.index("可以再说一遍吗？")
    assert "确认下单吗？" in common
    assert not [clause for clause in common + others if "{" in clause]


@pytest.mark.parametrize("language", ["zh", "en"])
def test_most_sentences_that_break_off_are_waited_for_and_few_whole_ones(language):
    assert endings.waited_for(endings.unfinished(language), language) > 0.7
    assert endings.waited_for(script(language)["requests"], language) < 0.05
