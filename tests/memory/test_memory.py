import json
from dataclasses import replace
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from orders.aftersales.models import Ticket
from orders.aftersales.tickets import close_ticket, open_ticket
from sessions_app import conversations, conversing
from sessions_app.assisting.remembering import Proposal
from sessions_app.memory import distilling, forgetting, indexing, patrol, profile, proposals, short_term, stories
from sessions_app.memory.importing import import_conversations
from sessions_app.memory.models import Kind, Memory, Passage
from sessions_app.memory.recall import recall
from sessions_app.memory.transcripts import Message
from sessions_app.models import Conversation, TurnRecord
from sessions_app.orchestrator import committing
from sessions_app.orchestrator.turn import Request
from tests.admin.staff import signed_in
from tests.conftest import Api
from voiceshop.accounts import tokens
from voiceshop.accounts.customers import customer_by_id, new_guest
from voiceshop.accounts.scope import merchant_scope
from voiceshop.core import redis
from voiceshop.core.errors import Invalid
from voiceshop.models import Customer


@pytest.fixture
def ann(english_merchant, models):
    return customer_by_id(english_merchant, "ann")


def say(conversation, text):
    return conversing.converse(Conversation.objects.get(pk=conversation.pk), Request(text))


def talk(customer, *texts):
    conversation = conversations.start(customer)
    for text in texts:
        say(conversation, text)
    return Conversation.objects.get(pk=conversation.pk)


def past(customer, days_ago, *texts):
    at = timezone.now() - timedelta(days=days_ago)
    talks = {(customer.external_id, f"{days_ago}"): [Message(True, text, at) for text in texts]}
    import_conversations(customer.merchant, talks, "test")


def texts(customer, **where):
    return sorted(memory.text for memory in Memory.objects.filter(customer=customer, **where))


def snapshot():
    return [list(model.objects.order_by("pk").values_list("pk", flat=True)) for model in (Memory, Passage)]


def test_a_turn_that_is_taken_back_restores_the_old_size(ann):
    answer = say(talk(ann, "I wear a 9"), "I wear a 10")
    assert texts(ann) == ["your shoe size is 10"]
    assert committing.undo(answer)
    assert texts(ann) == ["your shoe size is 9"]
    assert recall(ann, "shoe size")[0].memory.text == "your shoe size is 9"


def test_the_profile_takes_one_query(ann, django_assert_num_queries):
    turn = say(talk(ann, "I wear a 9"), "hello").turn
    with django_assert_num_queries(1):
        assert profile.profile_of(turn).size("Sport > Boots") == profile.profile_of(turn).size("sneakers") == "9"


def test_a_guests_memory_joins_the_account_and_the_newer_fact_holds(ann):
    talk(ann, "I wear a 9", "I like blue")
    guest = new_guest(ann.merchant)
    talk(guest, "I wear a 10")
    conversations.merge_guest(guest, ann)
    assert profile.load(ann).size("shoes") == "10"
    patrol.merge_duplicates(ann.merchant)
    assert texts(ann) == ["you like blue", "your shoe size is 10"]


def test_nothing_crosses_customers_or_merchants(ann, other_merchant):
    talk(ann, "I'm allergic to wool")
    with merchant_scope(other_merchant):
        namesake = customer_by_id(other_merchant, "ann")
    for stranger in (customer_by_id(ann.merchant, "bob"), namesake):
        api = Api(tokens.customer_token(stranger))
        assert api.get("/me/memories").json()["results"] == api.get("/me/memories?q=wool").json()["results"] == []
        assert api.delete(f"/me/memories/{Memory.objects.get().pk}").status_code == 404
        assert api.delete("/me/memories").status_code == 204
    assert texts(ann) == ["you're allergic to wool"]


def test_forgetting_reaches_episodes_vectors_contexts_and_later_imports(ann):
    past(ann, 9, "I wear a size 9", "the kettle was lovely")
    live = talk(ann, "I wear a 10, do you deliver to Norway?")
    indexing.embed_missing()
    assert "10" in short_term.context(live).turns[0].shopper
    forgetting.forget_one(ann, Memory.objects.get(kind=Kind.SIZE).pk, ann)
    past(ann, 5, "my shoe size is 10")
    distilling.distil(live.pk)
    assert [hit.line for hit in recall(ann, "what size do I wear") if "kettle" not in hit.line] == []
    assert Passage.objects.count() == 2  # the kettle's line, and its summary
    assert short_term.context(live).turns == []


def test_recall_goes_by_words_meaning_and_date(ann):
    past(ann, 1, "the blender jug cracked on the first day")
    past(ann, 40, "we are going camping in Norway")
    past(ann, 50, "my puppy chewed through the cable")
    assert "Norway" in recall(ann, "norway")[0].line
    indexing.embed_missing()
    assert "puppy" in recall(ann, "what did the dog destroy?")[0].line
    assert "blender" in recall(ann, "what did I tell you yesterday")[0].line


def test_the_context_is_bounded_and_the_same_when_rebuilt(ann):
    conversation = talk(ann)
    for number in range(10):
        say(conversation, f"hello {number}")
        conversation.refresh_from_db()
        running = short_term.context(conversation)
    redis.client().flushdb()
    assert short_term.context(conversation) == running
    assert [turn.shopper for turn in running.turns] == [f"hello {number}" for number in range(4, 10)]


def test_the_patrol_survives_a_crash_and_a_second_run_changes_nothing(ann, monkeypatch):
    monkeypatch.setattr(patrol, "KEPT_WHOLE", 1)
    for days in (200, 201, 202, 203, 400):
        past(ann, days, f"something about parcel number {days}")
    ticket, _ = open_ticket(ann, Ticket.Kind.LOST, "parcel")
    troubled = Memory.objects.get(at__date=(timezone.now() - timedelta(days=203)).date())
    stories.write(troubled, {"ticket": [ticket.number]}, troubled.data["lines"], ann.merchant)
    before, write = snapshot(), stories.write
    with monkeypatch.context() as crashing:
        crashing.setattr(stories, "write", lambda *args: (write(*args), 1 / 0))
        patrol.compress_old(ann.merchant)
    assert snapshot() == before

    idle = talk(ann, "do you deliver to Norway?")
    with time_machine.travel(timezone.now() + timedelta(hours=1)):
        patrol.full_round(ann.merchant)
        after = snapshot()
        patrol.full_round(ann.merchant)
    assert snapshot() == after
    assert Memory.objects.filter(kind=Kind.EPISODE).exclude(conversation=idle).get() == troubled
    assert recall(ann, "parcel 201")[0].line.endswith("201")
    assert not [turn for turn in TurnRecord.objects.all() if "400" in turn.text]
    assert ticket.number in texts(ann, kind=Kind.PROBLEM)[0]
    close_ticket(ticket, "test")
    patrol.quick_round(ann.merchant)
    assert texts(ann, kind=Kind.PROBLEM) == []


def test_an_agents_proposals_are_judged(ann, monkeypatch):
    said = {
        "I come out in blotches whenever nickel touches me": Proposal("allergy", "", "nickel", ""),
        "my sister swells up from kiwi": Proposal("allergy", "", "kiwi", ""),
        "would I be a size 12?": Proposal("size", "shoes", "12", ""),
        "I could never go for orange": Proposal("liked_colour", "", "orange", ""),
        "I had a long day": Proposal("allergy", "", "soy", ""),
    }
    proposed = [replace(proposal, quote=text) for text, proposal in said.items()]
    monkeypatch.setattr(proposals, "propose_memories", lambda *_: proposed)
    distilling.distil(talk(ann, *said).pk)
    assert texts(ann, source="agent") == ["you're allergic to nickel"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "gbk", "jsonl"])
def test_importing_learns_only_from_the_shopper_and_only_once(merchant, models, tmp_path, capsys, encoding):
    day = f"{timezone.now() - timedelta(days=3):%Y/%m/%d}"
    rows = [("买家", "我穿41码"), ("客服", "我喜欢红色"), ("路人", "你好"), ("买家", "说错了，我穿42码")]
    path = tmp_path / "talks"
    if encoding == "jsonl":
        messages = [{"role": role, "content": text} for role, text in rows]
        path.write_text(json.dumps({"customer_id": 7, "id": "a", "time": day, "messages": messages}) + "\n{broken\n")
    else:
        lines = ["客户ID,角色,内容,时间", *(f"7,{role},{text},{day}" for role, text in rows)]
        path.write_bytes("\r\n".join(lines).encode(encoding))
    for _ in range(2):
        call_command("import_conversations", str(path), "--merchant", merchant.slug)
    printed = capsys.readouterr()
    assert "Already there: 1" in printed.out
    assert "role must be" in printed.err
    assert texts(customer_by_id(merchant, "7"), kind__in=[Kind.SIZE, Kind.COLOUR]) == ["您的鞋码是42码"]
    assert not Passage.objects.filter(vector=None).exists()


def test_a_file_without_conversations_is_refused(merchant, tmp_path):
    (tmp_path / "talks").write_text("[{}]")
    with pytest.raises(Invalid, match="line of its own"):
        call_command("import_conversations", str(tmp_path / "talks"), "--merchant", merchant.slug)


def test_demo_customers_are_marked_and_have_profiles(demo_en):
    call_command("make_demo_customers", "--merchant", demo_en.slug, "--count", "4")
    made = Customer.objects.filter(is_demo=True, conversations__isnull=False).distinct()
    assert len(made) == 4
    assert all(profile.load(customer) for customer in made)


def test_staff_see_the_profile_and_can_have_a_memory_forgotten(ann):
    talk(ann, "I wear a 9")
    browser, memory = signed_in(ann.merchant, "support"), Memory.objects.get()
    assert b"shoe size is 9" in browser.get(f"/admin/voiceshop/customer/{ann.pk}/change/").content
    browser.post("/admin/memory/memory/", {"action": "forget", "_selected_action": [memory.pk]})
    assert texts(ann) == []
    assert TurnRecord.objects.get().private
