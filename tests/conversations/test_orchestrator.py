"""The orchestrator's own promises, shown with scripted branches."""

import pytest

from compliance.models import Hit, ShopWord
from sessions_app import conversations
from sessions_app.models import Conversation, TurnRecord
from sessions_app.orchestrator import committing, deciding, routing
from sessions_app.orchestrator.branch import Branch
from sessions_app.orchestrator.committing import Stale, commit, undo
from sessions_app.orchestrator.reply import Reply, Write
from sessions_app.orchestrator.state import Expect
from sessions_app.orchestrator.turn import Request
from sessions_app.understanding.intents import Intent
from voiceshop.core.errors import Refused
from voiceshop.models import AuditEntry

pytestmark = pytest.mark.usefixtures("models")


def note(turn, final=False):
    def run():
        with turn.tool("note"):
            entry = AuditEntry.objects.create(merchant=turn.merchant, action="noted")
        turn.on_undo(entry.delete)
        turn.state.slots["noted"] = True
        if turn.text == "refuse":
            raise Refused("no", "No.")
        return Reply(["Noted."])

    return Write(run, final)


SCRIPT = {
    "note": note,
    "refuse": note,
    "final": lambda turn: note(turn, final=True),
    "crash": lambda turn: 1 / 0,
    "ask": lambda turn: Reply(["Size?"], expect=Expect(branch="script", what="size", again=("Size?",))),
    "aside": lambda turn: Reply(["Free."], aside=True),
    "boast": lambda turn: Reply(
        ["全网最低。", "有违禁品。", "还是违禁品。"], cards=[{"title": "国家级违禁品", "sku": "A"}]
    ),
}


@pytest.fixture
def plan(customer, monkeypatch):
    branches = (Branch("script", [Intent.FAQ], intercept=lambda turn: SCRIPT[turn.text](turn)),)
    for module in (routing, deciding, committing):
        monkeypatch.setattr(module, "every_branch", lambda: branches)
    conversations.start(customer)
    return lambda text: deciding.decide(Conversation.objects.get(), Request(text))


def notes():
    return AuditEntry.objects.filter(action="noted").count()


def test_deciding_writes_nothing_and_committing_can_be_undone(plan):
    decided = plan("note")
    assert (notes(), TurnRecord.objects.count()) == (0, 0)
    answer = commit(decided)
    assert (notes(), answer.result["slots"]["noted"]) == (1, True)
    assert AuditEntry.objects.filter(action="tool.note").exists()
    assert undo(answer)
    assert (notes(), TurnRecord.objects.count(), Conversation.objects.get().state) == (0, 0, {})


def test_final_and_overtaken_turns_stay(plan):
    assert not undo(commit(plan("final")))
    earlier = commit(plan("note"))
    commit(plan("aside"))
    assert not undo(earlier)
    assert notes() == 2


def test_a_stale_plan_is_decided_again(plan):
    stale = plan("aside")
    commit(plan("ask"))
    assert commit(stale).result["reply"].endswith("Size?")
    assert list(TurnRecord.objects.order_by("number").values_list("number", flat=True)) == [1, 2]


def test_a_yes_does_not_carry_over_to_a_replaced_action(plan):
    stale = plan("final")
    Conversation.objects.update(state={"pending": {"action_id": "newer"}}, version=1)
    with pytest.raises(Stale):
        commit(stale)
    assert notes() == 0


@pytest.mark.parametrize("text", ["refuse", "crash"])
def test_a_failing_branch_changes_nothing_and_still_answers(plan, text):
    result = commit(plan(text)).result
    assert result["reply"].startswith("抱歉")
    assert (notes(), "noted" in result["slots"]) == (0, False)


def test_a_question_returns_after_two_digressions_at_most(plan):
    commit(plan("ask"))
    assert [commit(plan("aside")).result["reply"].endswith("Size?") for _ in range(3)] == [True, True, False]


def test_speech_and_cards_are_screened(plan, merchant):
    ShopWord.objects.create(merchant=merchant, word="违禁品")
    result = commit(plan("boast")).result
    assert result["reply"] == "很实惠。这部分内容我不方便介绍。"
    assert result["products"][0]["title"] == "国家级***"
    assert set(Hit.objects.values_list("word", flat=True)) == {"全网最低", "违禁品"}
