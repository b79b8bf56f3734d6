import httpx
from playwright.sync_api import expect

from tests.browser.pages import DESKTOP


def ask_for_a_person(shop, words):
    session = shop.session("demo-en")
    headers, body = (
        {"Authorization": f"Bearer {session['token']}"},
        {"session_id": session["session_id"], "text": words},
    )
    answer = httpx.post(f"{shop.url}/api/v1/chat", json=body, headers=headers, timeout=30, trust_env=False)
    return answer.json()["ticket"]["number"]


def test_staff_answer_in_the_inbox_and_a_draft_stays_with_its_shopper(live_shop, new_page):
    page = new_page(DESKTOP)
    page.goto(f"{live_shop.url}/admin/handoff/handoff/")
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", live_shop.admin_password)
    page.keyboard.press("Enter")
    expect(page.locator("#inbox-status")).to_contain_text("You are online")
    first, second = (
        page.get_by_role("button", name=f"#{ask_for_a_person(live_shop, words)}")
        for words in ("I want to talk to a person", "Get me a human")
    )
    reply, transcript = page.get_by_label("Your reply"), page.get_by_role("log")

    first.click()
    reply.fill("How can I help?")
    second.click()
    expect(transcript).to_contain_text("Get me a human")
    expect(reply).to_have_value("")
    first.click()
    reply.press("Enter")
    expect(transcript.locator(".staff")).to_have_text("How can I help?")
    for shopper in (first, second):
        shopper.click()
        page.get_by_role("button", name="Hand back").click()
        expect(shopper).to_have_count(0)
