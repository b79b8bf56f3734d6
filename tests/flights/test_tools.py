from datetime import timedelta

import pytest

from catalog.models import Hold
from sessions_app.models import Conversation, TurnRecord
from sessions_app.orchestrator.committing import commit, undo
from sessions_app.orchestrator.deciding import decide
from sessions_app.orchestrator.turn import Request
from sessions_app.tools.registry import call
from tests.flights.conftest import ID_CARD
from tests.talking import Talk
from voiceshop.core import redis
from voiceshop.core.errors import Invalid, NotFound


def test_the_seven_steps_through_the_tools(airline):
    ann = airline.caller()

    def use(name, **arguments):
        return call(name, ann, arguments)

    def agree(step):
        return use("confirm_action", action_id=step["pending"]["action_id"])["order"]

    found = use("search_flights", origin="Beijing", destination="上海", date=str(airline.day), passengers=2)["flights"]
    assert [card["flight"]["number"] for card in found] == ["CA1", "MU2"]
    assert use("query_price", sku=found[0]["sku"], passengers=2)["total"] == "1740.00"
    hold = use("hold_seat", sku=found[0]["sku"])["hold_id"]
    with pytest.raises(Invalid, match="identity card"):
        use("book_ticket", hold_id=hold, passengers=[{"name": "张三", "document": ID_CARD[:-1] + "5"}])
    step = use("book_ticket", hold_id=hold, passengers=[{"name": "张三", "document": ID_CARD}])
    assert airline.stock("CA1") == [3]
    number = agree(step)["number"]
    assert agree(use("change_ticket", number=number, sku=found[1]["sku"]))["total"] == "1170.00"
    seen = str([step, use("query_order_by_id", number=number), use("list_orders")])
    assert seen.count("*4514") == 3
    assert ID_CARD not in seen
    with pytest.raises(NotFound):
        call("cancel_order", airline.caller("bob"), {"number": number})
    step = use("cancel_order", number=number)
    assert (step["pending"]["total"], airline.stock("MU2")) == ("180.00", [2])
    assert (agree(step)["status"], airline.stock("CA1", "MU2")) == ("cancelled", [3, 3])


def test_a_search_for_a_day_with_no_flight_offers_nearby_days(airline):
    arguments = {"origin": "PEK", "destination": "CAN", "date": str(airline.day + timedelta(2))}
    found = call("search_flights", airline.caller(), arguments)
    assert not found["flights"]
    assert found["nearby"][0]["flight"]["departs"].startswith(str(airline.day + timedelta(1)))


def test_a_document_reaches_neither_classifier_nor_transcript_and_consent_outlives_redis(models, airline, monkeypatch):
    talk = Talk(airline.merchant)
    talk.act("flight_select", sku=airline.sku("CA1"))
    with monkeypatch.context() as patch:
        patch.setattr("sessions_app.understanding.classifier._classify", lambda *_, **__: pytest.fail("Classified"))
        pending = talk.say(f"张三，身份证{ID_CARD}")["pending"]
    record = TurnRecord.objects.latest("pk")
    assert record.private
    assert ID_CARD not in record.text + record.reply + str(record.result)
    redis.client().flushdb()
    assert talk.confirm(pending)["order"]["booking"]["passengers"][0]["name"] == "张三"


def test_a_spoken_passport_is_read_back_whole_and_an_undone_choice_frees_its_seat(models, airline):
    talk = Talk(airline.merchant)

    def speak(text):
        return commit(decide(Conversation.objects.get(pk=talk.id), Request(text, "voice")))

    speak("后天北京到上海")
    assert undo(speak("第三个"))
    assert not Hold.objects.exists()
    speak("第一个")
    assert undo(speak("换成第二个"))
    assert Hold.objects.get().item.sku == airline.sku("CA1")
    answer = speak("李四，护照E一二三四五六七八")
    assert "E 1 2 3 4 5 6 7 8" in answer.result["reply"]
    assert undo(answer)
    assert Hold.objects.get().item.sku == airline.sku("CA1")
