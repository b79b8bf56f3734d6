from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from orders.aftersales.models import Ticket
from sessions_app.handoff import presence
from sessions_app.handoff.models import Handoff
from sessions_app.models import Conversation
from sessions_app.orchestrator.committing import commit
from sessions_app.orchestrator.deciding import decide
from sessions_app.orchestrator.turn import Request
from tests.conftest import Browser
from tests.talking import Talk
from voiceshop.models import StaffChannel, StaffNotice, User

pytestmark = pytest.mark.usefixtures("models")
INBOX = "/admin/handoff/handoff/"


class Desk:
    def __init__(self, merchant, name="desk", role="support"):
        self.user = User.objects.create(username=name, merchant=merchant, role=role, is_staff=True)
        self.browser = Browser()
        self.browser.force_login(self.user, "voiceshop.accounts.roles.RoleBackend")

    def do(self, step, **data):
        return self.browser.post(f"{INBOX}{Handoff.objects.latest('pk').pk}/{step}/", data)


def test_with_nobody_online_a_message_is_taken_on_one_ticket(merchant):
    talk = Talk(merchant)
    called = talk.say("转人工")
    assert (called["intent"], called["ticket"]["kind"]) == ("human", "human")
    assert "不在线" in called["reply"]
    assert "留言已经记下" in talk.say("请你们店长明天给我回个电话")["reply"]
    assert talk.say("我要找人工客服")["ticket"] == called["ticket"]
    assert "店长" in Ticket.objects.get().note


def test_staff_are_told_once_that_a_shopper_waits(merchant):
    StaffChannel.objects.create(merchant=merchant, address="json://127.0.0.1/staff")
    talk = Talk(merchant)
    number = talk.say("转人工")["ticket"]["number"]
    talk.say("我要找人工客服")
    assert number in StaffNotice.objects.get().text and StaffNotice.objects.get().text.endswith(INBOX)


def test_the_assistant_is_silent_from_claim_to_hand_back(merchant):
    desk, rival, talk = Desk(merchant), Desk(merchant, "rival"), Talk(merchant)
    presence.arrive(desk.user, "socket")
    assert "请稍等" in talk.say("转人工")["reply"]
    assert desk.do("claim").status_code == 200
    assert {rival.do(step, text="我来").status_code for step in ("claim", "reply", "close")} == {409}
    assert talk.say("你好，在吗")["reply"] == ""
    transcript = desk.do("reply", text="<b>在的</b>").json()["transcript"]
    assert [(t["text"], t["reply"]) for t in transcript[-2:]] == [("你好，在吗", ""), ("", "<b>在的</b>")]
    assert talk.say("谢谢")["messages"] == [{"text": "<b>在的</b>"}]
    desk.do("close")
    assert talk.say("你好")["reply"]
    assert Ticket.objects.get().status == "closed"


def test_a_reply_in_preparation_is_dropped_when_staff_take_over(merchant):
    desk, talk = Desk(merchant), Talk(merchant)
    talk.act("human")
    prepared = decide(Conversation.objects.get(), Request("你们包邮吗"))
    desk.do("claim")
    assert commit(prepared).result["reply"] == ""


def test_a_shopper_is_not_left_with_an_operator_who_has_gone(merchant):
    desk, talk = Desk(merchant), Talk(merchant)
    talk.act("human")
    desk.do("claim")
    with time_machine.travel(timezone.now() + timedelta(minutes=5)):
        assert "离开" in talk.say("还在吗")["reply"]
    assert Conversation.objects.get().mode == "waiting"


def test_a_shopper_who_left_gets_the_reply_on_return_once(merchant, customer):
    Talk(merchant, customer).act("human")
    Desk(merchant).do("reply", text="已经给你补发了。")
    assert Talk(merchant).session["messages"] == []
    back = Talk(merchant, customer)
    assert back.session["messages"] == [{"text": "已经给你补发了。"}]
    assert "已经给你补发了。" in back.say("你好")["reply"]
    assert Talk(merchant, customer).session["messages"] == []


def test_anger_and_repeated_failure_call_a_person(english_merchant):
    angry = Talk(english_merchant).say("This is outrageous, your service is terrible and I am furious")
    assert angry["ticket"] and Ticket.objects.get().urgent
    talk = Talk(english_merchant)
    results = [talk.say(text) for text in ("asdf qwer", "zzzz xxxx", "qqq hjkl")]
    assert [bool(result["ticket"]) for result in results] == [False, False, True]


def test_outsiders_and_viewers_change_nothing(merchant, other_merchant):
    Talk(merchant).act("human")
    outsider, viewer = Desk(other_merchant, "outsider", "owner"), Desk(merchant, "viewer", "viewer")
    assert outsider.browser.get(f"{INBOX}open/").json() == {"results": []}
    assert outsider.browser.get(f"{INBOX}{Handoff.objects.get().pk}/").status_code == 404
    assert len(viewer.browser.get(f"{INBOX}open/").json()["results"]) == 1
    assert viewer.browser.get(INBOX).status_code == 200
    for step in ("claim", "reply", "close"):
        assert (outsider.do(step, text="x").status_code, viewer.do(step, text="x").status_code) == (404, 403)
    assert Conversation.objects.get().mode == "waiting"
