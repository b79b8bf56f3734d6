from types import SimpleNamespace

from hypothesis import given
from hypothesis import strategies as st

from sessions_app.memory import statements
from sessions_app.orchestrator.branches.memory.asking import Question
from tests.memory.cases import NOT_STATED, STATED
from voiceshop.accounts.merchants import find_merchant
from voiceshop.core.text import has_han


def facts(text):
    shop = find_merchant("demo-zh" if has_han(text) else "demo-en")
    found = statements.read(text, shop).facts
    written = (f"{'-' * (not f.liked)}{f.kind}:{f.value}/{f.subject}".rstrip("/").replace(" ", "_") for f in found)
    return " ".join(written)


def test_statements_give_their_facts_and_nothing_else_does(demo_zh, demo_en):
    wanted = STATED | dict.fromkeys(NOT_STATED, "")
    wrong = [f"{text} -> {facts(text)}" for text in wanted if facts(text) != wanted[text]]
    assert not wrong, "\n".join(wrong)


def test_no_statement_survives_being_supposed_or_reported(demo_zh, demo_en):
    plain = [text for text in STATED if text.startswith(("I ", "我")) and not set(text) & set(",，?")]
    for text in plain:
        for frame in ("如果{}", "他以为{}") if has_han(text) else ("what if {}", "he thinks {}"):
            assert facts(frame.format(text)) == "" or " but " in text, frame.format(text)


def test_any_text_can_be_read(merchant):
    pieces = st.sampled_from([*" ".join(STATED).split(), *"我穿码记住不喜欢，?.", "\x00", "9" * 40])

    @given(st.lists(pieces, max_size=12), st.sampled_from(["", " "]))
    def reads(parts, gap):
        assert all(fact.value and fact.key for fact in statements.read(gap.join(parts), merchant).facts)

    reads()


EVERYTHING = """
I'd like you to delete all my data
Please forget everything you know about me.
erase my preferences
Can you wipe what you've stored?
Erase your memory of me
forget everything
forget me
clear my chat history completely
forget everything I told you
忘掉关于我的一切
把你记住的东西都删了
你能把我的信息删掉吗
删除我的所有记忆
清除记忆
请把我的个人资料彻底删除
忘了我说过的话
全部忘掉
忘记我吧
""".strip().splitlines()
LESS = """
forget what I said about black
forget everything about me except my size
delete my colour preferences
don't delete my data
how do I delete my data
去掉我说过的黑色
删除我的所有订单
别把我的信息删了
删掉我的尺码记忆
去掉记忆棉的
""".strip().splitlines()


def test_all_is_erased_only_when_all_is_asked_for():
    def erases(text):
        question = Question(SimpleNamespace(text=text, language="en"))
        return question.to_forget and question.about_everything

    assert [text for text in EVERYTHING if not erases(text)] == []
    assert [text for text in LESS if erases(text)] == []
