"""Microphones, networks and phones that do not cooperate."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import Shopper
from voiceshop.engines.tts import OUTPUT_RATE

NO_SOCKETS = """
window.noSockets = true;
window.WebSocket = class extends WebSocket {
  constructor(url, protocol) {
    super(url, window.noSockets ? "refused" : protocol);
  }
};
"""
# As on iOS: sound does not start until the phone allows it, and stops while the screen is locked.
LOCKABLE = """
window.locked = true;
window.AudioContext = class extends AudioContext {
  constructor() {
    super();
    (window.speaker = this).suspend();
  }
  async resume() {
    if (!locked) await super.resume();
  }
};
"""


def visit(new_page, shop, script, muted=True, **options):
    page = new_page(**options)
    page.add_init_script(script)
    return Shopper(page).open(f"{shop.url}/shop/demo-en/", muted)


@pytest.mark.parametrize(
    ("script", "explanation"),
    [("delete Navigator.prototype.mediaDevices; delete window.AudioWorkletNode", "HTTPS"), ("", "blocked")],
)
def test_without_a_microphone_the_page_explains_and_typing_works(live_shop, new_page, script, explanation):
    shopper = visit(new_page, live_shop, script, muted=False, permissions=[])
    shopper("#mic").click()
    expect(shopper("#notice")).to_contain_text(explanation)
    expect(shopper("#mic")).to_have_attribute("aria-pressed", "false")
    shopper.write("running shoes under $100")
    expect(shopper(".card")).to_have_count(3)
    expect(shopper("body")).to_have_attribute("data-state", "speaking")
    shopper("#stop").click()
    expect(shopper("body")).to_have_attribute("data-state", "idle")


def test_a_connection_lost_at_the_question_keeps_the_cart_and_asks_again(live_shop, new_page):
    shopper = visit(new_page, live_shop, "")
    shopper.type("running shoes under $100")
    pending = shopper.reach_consent()
    shopper("#mic").click()
    expect(shopper("body")).to_have_attribute("data-state", "listening")

    shopper.page.context.set_offline(True)
    expect(shopper("#notice")).to_contain_text("connection dropped")
    shopper.write("yes")
    expect(shopper("#text")).to_have_value("yes")

    again = shopper.turn(lambda: shopper.page.context.set_offline(False))
    assert again["pending"] == pending
    assert again["reply"].endswith("?")
    assert pending["total"].removesuffix(".00") in again["reply"]
    expect(shopper("#notice")).to_be_hidden()
    expect(shopper("#cart-count")).to_have_text("1")
    assert shopper.press("Place order")["order"]["total"] == pending["total"]


def test_where_sockets_are_blocked_the_shop_works_over_http(live_shop, new_page):
    shopper = visit(new_page, live_shop, NO_SOCKETS)
    shopper.write("running shoes under $100")
    expect(shopper(".card")).to_have_count(3)
    shopper.button("Compare these").click()
    expect(shopper("table")).to_be_visible()
    expect(shopper("#notice")).to_contain_text("you can still type")
    shopper.page.evaluate("noSockets = false")
    expect(shopper("#notice")).to_be_hidden()
    expect(shopper(".reply")).to_have_count(2)


def test_no_sound_is_lost_before_the_player_may_start_or_while_the_screen_is_locked(live_shop, new_page):
    shopper = visit(new_page, live_shop, LOCKABLE, muted=False)

    def played():
        return max([0, *(message.get("ms", 0) for message in shopper.sent)])

    def unlock():
        expect(shopper("#notice")).to_contain_text("Tap anywhere")
        assert not any(event["type"] == "done" for event in shopper.events)
        heard = played()
        shopper.page.evaluate("locked = false")
        shopper("h1").tap()
        shopper.wait_until(lambda: played() > heard + 200)
        return heard

    shopper.write("hello")
    assert unlock() < 50
    shopper.page.evaluate("locked = true; speaker.suspend()")
    unlock()
    shopper.wait_until(lambda: shopper.events[-1]["type"] == "done")
    shopper.wait_until(lambda: played() >= shopper.audio_bytes / 2 / OUTPUT_RATE * 1000 - 5)
    assert not any(event["type"] == "interrupted" for event in shopper.events)


RESAMPLE = """async ([from, to, hertz]) => {
  const { Resampler } = await import("/static/page/audio/resampler.js");
  const tone = (rate, index) => Math.sin((2 * Math.PI * hertz * index) / rate);
  const [resampler, input] = [new Resampler(from, to), Float32Array.from({ length: from }, (_, i) => tone(from, i))];
  const output = [];
  for (let at = 0; at < from; at += 128) output.push(...resampler.push(input.subarray(at, at + 128)));
  const errors = output.map((sample, index) => Math.abs(sample - (hertz < to / 2 ? tone(to, index) : 0)));
  return [output.length, Math.max(...errors.slice(100))];
}"""


def test_resampling_keeps_speech_and_drops_what_would_alias(shopper):
    for source, target in [(44_100, 16_000), (48_000, 16_000), (96_000, 16_000), (8000, 16_000), (24_000, 44_100)]:
        for hertz in (440, 2500, *([10_000] if source > 40_000 else [])):
            length, error = shopper.page.evaluate(RESAMPLE, [source, target, hertz])
            assert target - 40 < length <= target
            assert error < 0.02, (source, target, hertz)
