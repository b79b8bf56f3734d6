import pytest
from hypothesis import given
from hypothesis import strategies as st

from sessions_app.understanding.consent import KINDS, Verdict, judge, yes_or_no
from tests.understanding.consent_cases import NEVER_YES, PLAIN_YES

YESES = [(text, language, kind) for (language, kind), texts in PLAIN_YES.items() for text in texts]
SECOND_THOUGHTS = {
    "zh": ["不", "等等", "吗", "但是", "我再想想", "算了", "如果便宜", "?", "换个颜色", "明天"],
    "en": ["no", "wait", "but", "not", "if it's cheaper", "maybe", "?", "in blue", "tomorrow"],
}


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_short_of_a_yes_is_consent(kind):
    cases = [(text, language) for language, texts in NEVER_YES.items() for text in texts]
    assert len(set(cases)) >= 300
    assert [text for text, language in cases if judge(text, language, kind) is Verdict.YES] == []


def test_plain_yeses_are_accepted_at_once():
    missed = [case for case in YESES if judge(*case) is not Verdict.YES]
    assert missed == []


def test_a_second_thought_after_any_yes_withholds_consent():
    spoilt = [(f"{text}, {doubt}", lang, kind) for text, lang, kind in YESES for doubt in SECOND_THOUGHTS[lang]]
    assert [case for case in spoilt if judge(*case) is Verdict.YES] == []


def test_a_negation_before_any_yes_withholds_consent():
    negations = {"zh": ["不", "别", "先不", "没"], "en": ["don't ", "not ", "no, ", "never "]}
    spoilt = [(no + text, lang, kind) for text, lang, kind in YESES for no in negations[lang]]
    assert [case for case in spoilt if judge(*case) is Verdict.YES] == []


@pytest.mark.parametrize(
    ("text", "language", "own"),
    [
        ("确认下单", "zh", "order"),
        ("取消订单", "zh", "cancel"),
        ("确认修改", "zh", "change"),
        ("确认退款", "zh", "refund"),
        ("yes, place the order", "en", "order"),
        ("yes, cancel it", "en", "cancel"),
        ("change it", "en", "change"),
        ("ok refund it", "en", "refund"),
    ],
)
def test_naming_one_action_is_no_consent_to_another(text, language, own):
    assert [kind for kind in KINDS if judge(text, language, kind) is Verdict.YES] == [own]


@pytest.mark.parametrize(
    ("text", "language", "kind", "verdict"),
    [
        ("不确认", "zh", "order", Verdict.NO),
        ("算了，太贵了", "zh", "order", Verdict.NO),
        ("取消", "zh", "order", Verdict.NO),
        ("不取消了", "zh", "cancel", Verdict.NO),
        ("不要了", "zh", "cancel", Verdict.UNSURE),
        ("嗯", "zh", "order", Verdict.UNSURE),
        ("好的我再想想", "zh", "order", Verdict.UNSURE),
        ("可以便宜点吗", "zh", "order", Verdict.OTHER),
        ("no thanks", "en", "order", Verdict.NO),
        ("no?", "en", "order", Verdict.UNSURE),
        ("no, keep it", "en", "cancel", Verdict.NO),
        ("yes but in blue", "en", "order", Verdict.OTHER),
        ("", "en", "order", Verdict.UNSURE),
    ],
)
def test_refusals_doubts_and_other_requests_are_told_apart(text, language, kind, verdict):
    assert judge(text, language, kind) is verdict


def test_harmless_questions_take_a_murmur():
    assert [yes_or_no(text, "zh") for text in ("嗯", "要", "不用了", "嗯，不用了", "有耳机吗")] == [
        True,
        True,
        False,
        False,
        None,
    ]
    assert [yes_or_no(text, "en") for text in ("uh-huh", "I'm good", "show me socks")] == [True, False, None]


def test_an_unknown_kind_is_refused():
    with pytest.raises(ValueError, match="harmless"):
        judge("嗯", "zh", "harmless")


@given(st.sampled_from(YESES), st.integers(0, 10**6))
def test_a_yes_with_any_number_is_not_a_yes(case, number):
    text, language, kind = case
    assert judge(f"{text} {number}", language, kind) is not Verdict.YES
