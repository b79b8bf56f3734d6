"""What the shop page shows and keeps."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import DESKTOP, PHONE, Shopper, sign_in, violations


def test_a_cart_is_bought_by_touch_and_survives_a_reload(shopper):
    page = shopper.page
    assert violations(page) == []
    shopper.turn(shopper(".shelves button").first.click)
    shopper.type("running shoes under $100")
    shopper.press("Compare these")
    expect(shopper("thead th")).to_have_count(3)

    shopper(".card .secondary").last.click()
    expect(shopper("#sheet .primary")).to_be_disabled()
    page.emulate_media(color_scheme="dark")
    assert violations(page) == []
    page.keyboard.press("Escape")
    shopper.pick("Add to cart")
    shopper("#cart").click()
    shopper.turn(shopper("#sheet .stepper button").last.click)
    expect(shopper("#sheet .stepper")).to_have_text("2")
    shopper.press("Check out")
    pending = shopper.send_form(name="Ann Lee", phone="415 555 0134", address="12 Oak Street, Salem")["pending"]

    before = shopper("#thread").inner_text()
    page.reload()
    expect(shopper.ready()("#thread")).to_have_text(before, use_inner_text=True)
    expect(shopper("#cart-count")).to_have_text("2")
    expect(shopper.button("Place order")).to_be_enabled()
    assert violations(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
    assert shopper.press("Not now")["order"] is None
    expect(shopper("#pending")).to_be_hidden()
    assert pending["lines"][0]["quantity"] == 2

    shopper.menu("restart")
    expect(shopper(".shelves")).to_be_visible()
    page.reload()
    expect(shopper.ready()(".reply")).to_have_count(0)


def test_push_to_talk_by_keyboard_with_sources_and_tool_calls(live_shop, new_page, microphone):
    microphone.rehearse("en", [question := "What is your return policy?"])
    shopper = Shopper(page := new_page(DESKTOP)).open(f"{live_shop.url}/shop/demo-en/", muted=True)
    shopper("#open-menu").press("Enter")
    shopper("#push-to-talk").press("Space")
    shopper("#show-tools").press("Space")
    shopper("#speed").select_option("1.25")
    assert violations(page) == []
    page.keyboard.press("Escape")

    microphone.load(question)
    shopper("#text").focus()
    page.keyboard.press("Tab")
    expect(shopper("#mic")).to_be_focused()
    held = []  # the shopper is talking before the call is up
    page.route("**/sessions", lambda route: held.append(route))
    page.keyboard.down("Space")
    expect(shopper("body")).to_have_attribute("data-state", "listening")
    page.wait_for_timeout(1500)
    held[0].continue_()
    whole = microphone.file.stat().st_size * 2 // 3
    shopper.wait_until(lambda: sum(len(frame) for frame in shopper.sent if isinstance(frame, bytes)) > whole)
    assert not shopper.results
    result = shopper.turn(lambda: page.keyboard.up("Space"))

    assert shopper.sent[0] == {"type": "settings", "speech": False, "speed": 1.25, "push_to_talk": True}
    expect(shopper(".said")).to_contain_text("return policy", ignore_case=True)
    expect(shopper("summary")).to_contain_text(result["citations"][0]["title"])
    expect(shopper(".tools")).to_be_visible()
    expect(shopper("#announcer")).to_have_text(result["reply"])


def test_markdown_is_drawn_and_markup_stays_text(shopper):
    text = "**Hi** <img src=x> [a](javascript:void) [b](https://b.example/)\n- `1`\n- *2*\n|x|y|\n|-|-|\n|3|4|"
    script = """async (text) => {
      const { markdown } = await import("/static/page/markdown.js");
      return markdown(text).map((block) => block.outerHTML);
    }"""
    paragraph, items, table = shopper.page.evaluate(script, text)
    link = '<a href="https://b.example/" target="_blank" rel="noopener noreferrer">b</a>'
    assert paragraph == f"<p><strong>Hi</strong> &lt;img src=x&gt; a {link}</p>"
    assert items == "<ul><li><code>1</code></li><li><em>2</em></li></ul>"
    assert '<tbody><tr><th scope="row">3</th><td>4</td></tr></tbody>' in table


def test_the_memory_panel_lists_exports_forgets_and_switches_off(shopper):
    shopper.type("I wear size 9 shoes")
    shopper.type("I'm allergic to wool")
    shopper.menu("memory")
    items = shopper("#sheet li")
    expect(items).to_have_count(2)
    assert violations(shopper.page) == []
    with shopper.page.expect_download() as download:
        shopper.button("Export").click()
    assert "wool" in json.dumps(json.loads(Path(download.value.path()).read_text()))

    items.filter(has_text="wool").get_by_role("button").click()
    expect(items).to_have_count(1)
    shopper.button("Forget everything").click()
    shopper.button("Tap again to forget everything").click()
    expect(items).to_have_count(0)
    with shopper.page.expect_response("**/me/memories"):
        shopper("#sheet [role=switch]").click()
    shopper.page.reload()
    shopper.ready().menu("memory")
    expect(shopper("#sheet [role=switch]")).not_to_be_checked()


def test_an_operators_replies_arrive_live_and_on_return(live_shop, new_page, shopper):
    inbox = sign_in(new_page(DESKTOP), live_shop)
    ticket = shopper.turn(lambda: shopper.menu("human"))["ticket"]
    inbox.goto(f"{live_shop.url}/admin/handoff/handoff/")
    inbox.get_by_role("button", name=f"#{ticket['number']} ").last.click()

    def answer(text):
        inbox.fill("#inbox-form [name=text]", text)
        with inbox.expect_response(lambda response: response.request.method == "POST"):
            inbox.press("#inbox-form [name=text]", "Enter")

    answer("Hello, this is the shop.")
    expect(shopper("#role")).to_have_text("You are talking with a person")
    shopper.wait_until(lambda: shopper.events[-1].get("result", {}).get("local"))
    expect(shopper("#thread").get_by_text("Hello, this is the shop.")).to_have_count(1)

    shopper.page.evaluate("localStorage.removeItem('voiceshop.demo-en.session')")  # as when it has expired
    shopper.page.goto("about:blank")
    answer("Your parcel left today.")
    shopper.open(f"{live_shop.url}/shop/demo-en/")
    expect(shopper(".from-staff").last).to_contain_text("Your parcel left today.")


LINK = """
from orders.links import order_link
from orders.models import Order
from voiceshop.accounts.scope import every_merchant
with every_merchant():
    print(order_link(Order.objects.get(number={!r})))
"""


def test_an_orders_link_opens_that_order_on_a_new_device(live_shop, new_page, shopper):
    shopper.type("running shoes under $100")
    shopper.reach_consent()
    number = shopper.press("Place order")["order"]["number"]
    shopper.pick("Buy now", place=1)
    other = shopper.press("Place order")["order"]["number"]
    link = live_shop.python(LINK.format(number))

    visitor = Shopper(new_page()).open(link, muted=True)
    expect(visitor("#linked-order")).to_contain_text(number)
    assert visitor.type("What is the status of my order?")["order"]["number"] == number
    assert visitor.type(f"What is the status of order {other}?")["order"] is None
    visitor.page.reload()
    expect(visitor.ready()(".reply")).to_have_count(2)
    assert violations(visitor.page) == []

    visitor.page.goto(link[:-1])
    expect(visitor("#notice")).to_contain_text("wrong or has expired")
    expect(visitor(".order")).to_have_count(0)


def test_a_sign_in_link_takes_the_guests_conversation_only_if_they_agree(live_shop, shopper):
    token = live_shop.command("issue_token", "--merchant", "demo-en", "--customer", "by-link")
    shopper.type("hello")
    for answer, replies in [("Keep apart", 0), ("Add them", 1)]:
        shopper.page.goto("about:blank")
        shopper.page.goto(f"{live_shop.url}/shop/demo-en/#token={token}")
        shopper.button(answer).click()
        expect(shopper.ready()(".reply")).to_have_count(replies)
        assert "token" not in shopper.page.url
