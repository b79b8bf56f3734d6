"""Purchases from the first word to the admin, with the real engines."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import ADDRESSES, DESKTOP, Shopper, sign_in

SCRIPTS = {
    "en": [
        "I need running shoes under a hundred dollars.",
        "I'll take the second one.",
        "Size nine, please.",
        "Yes, go ahead.",
    ],
    "zh": ["想买双五百元以内的跑鞋，平时跑五公里。", "我就要第二个。", "我要四十码的。", "好的，确认下单。"],
}
# As in Firefox, the device's rate is the only one to be had.
FIXED_RATE = """
window.AudioContext = class extends AudioContext {
  constructor(options) {
    if (options?.sampleRate) throw new DOMException("Another rate", "NotSupportedError");
    super({ sampleRate: %d });
  }
};
"""


@pytest.mark.parametrize(("language", "budget", "size", "rate"), [("en", 100, "9", 44_100), ("zh", 500, "40", 48_000)])
def test_a_spoken_purchase_reaches_the_admin(live_shop, new_page, microphone, language, budget, size, rate):
    request, choice, option, consent = SCRIPTS[language]
    microphone.rehearse(language, SCRIPTS[language])
    page = new_page()
    page.add_init_script(FIXED_RATE % rate)
    page.goto(live_shop.url)
    page.click(f"a[href='/shop/demo-{language}/']")
    shopper = Shopper(page, microphone).ready()
    expect(shopper("#role")).to_contain_text("AI")

    shown = shopper.speak(request, until="subtitle", expecting="products")["products"]
    assert len(shown) == 3
    assert all(float(card["price"]) <= budget for card in shown)
    expect(shopper(".card h3")).to_have_text([card["title"] for card in shown])
    expect(shopper("body")).to_have_attribute("data-state", "speaking")
    assert shopper.audio_bytes

    shopper("#mute").click()  # the rest is read, which is quicker than listening
    shopper.speak(choice)
    asked = shopper.speak(option)
    if "form" not in asked:
        shopper.press(asked["suggestions"][0])  # a colour
    pending = shopper.send_form(**ADDRESSES[language])["pending"]
    assert pending["lines"][0]["title"] == shown[1]["title"]
    assert size in pending["lines"][0]["options"].values()
    expect(shopper("#pending")).to_contain_text(shown[1]["title"])

    order = shopper.speak(consent, expecting="order")["order"]
    assert order["total"] == pending["total"]
    expect(shopper(".order")).to_contain_text(order["number"])
    expect(shopper("#pending")).to_be_hidden()

    admin = sign_in(new_page(DESKTOP), live_shop)
    admin.goto(f"{live_shop.url}/admin/orders/order/?q={order['number']}")
    expect(admin.locator("#result_list tbody tr").first).to_contain_text(order["number"])
