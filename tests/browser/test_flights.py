"""A flight from the first word to a ticket, a change and a cancellation, by voice, with the real engines."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.pages import Shopper

DOCUMENT = "110101199003074514"
SCRIPT = [
    "我想订明天北京到上海的机票，经济舱。",
    "我就要第二个。",
    "好的，确认出票。",
    "我想把机票改签到后天。",
    "我就要第一个。",
    "确认改签。",
    "我要退掉这张机票。",
    "确认退票。",
]


def test_a_spoken_request_leads_to_a_ticket_a_change_and_a_cancellation(live_shop, new_page, microphone):
    request, choice, book, move, new_choice, change, give_back, cancel = SCRIPT
    microphone.rehearse("zh", SCRIPT)
    shopper = Shopper(new_page(), microphone).open(f"{live_shop.url}/shop/travel/", muted=True)
    tomorrow = datetime.now(ZoneInfo("Asia/Shanghai")).date() + timedelta(1)

    found = shopper.speak(request, expecting="products")
    wanted = {"origin": "北京", "destination": "上海", "date": tomorrow.isoformat(), "cabin": "economy"}
    assert wanted.items() <= found["slots"].items()
    expect(shopper(".flight")).to_have_count(len(found["products"]))

    shopper.speak(choice)
    pending = shopper.send_form(name_1="张三", document_1=DOCUMENT)["pending"]
    assert pending["lines"][0]["sku"] == found["products"][1]["sku"]
    order = shopper.speak(book, expecting="order")["order"]
    assert order["total"] == pending["total"]
    assert order["booking"]["passengers"][0]["ticket"]
    expect(shopper(".order").last).to_contain_text(order["number"])

    other = shopper.speak(move, expecting="products")["products"][0]
    assert other["flight"]["departs"].startswith((tomorrow + timedelta(1)).isoformat())
    pending = shopper.speak(new_choice, expecting="pending")["pending"]
    assert (pending["kind"], pending["total"]) == ("change", "100.00")
    changed = shopper.speak(change)["order"]
    assert (changed["number"], changed["lines"][0]["sku"]) == (order["number"], other["sku"])

    pending = shopper.speak(give_back, expecting="pending")["pending"]
    assert (pending["kind"], pending["total"]) == ("cancel", "300.00")
    cancelled = shopper.speak(cancel)["order"]
    assert (cancelled["status"], cancelled["retained"]) == ("cancelled", "300.00")
    expect(shopper("#pending")).to_be_hidden()
    assert DOCUMENT not in shopper.page.content() + str(shopper.events) + live_shop.log
