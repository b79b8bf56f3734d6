"""The assistant on a merchant's own site."""

from uuid import uuid4

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.pages import ADDRESSES, DESKTOP, Shopper, sign_in
from tests.receivers import file_server

EXPORT = """\
Handle,Title,Body (HTML),Vendor,Type,Published,Option1 Name,Option1 Value,Variant SKU,Variant Inventory Tracker,\
Variant Inventory Qty,Variant Inventory Policy,Variant Price
scarf,Wool Scarf <img src=x onerror=alert(1)>,<p>Warm.</p>,Heath,Scarves,true,Color,Red,SC-R,shopify,0,deny,24.50
scarf,,,,,,,Blue,SC-B,shopify,5,deny,26.50
mug,Stone Mug,<p>Holds a pint.</p>,Heath,Mugs,true,Title,Default Title,MUG,shopify,9,deny,12.00
"""


@pytest.fixture
def site():
    """Another site than the shop's, so the browser treats the frame as a third party."""
    with file_server() as server:
        server.origin = f"http://localhost:{server.server_address[1]}"
        yield server


def visit(page, site, shop, slug, token=""):
    site.body = f"""<!doctype html><html lang="en"><title>A store</title>
    <meta http-equiv="Content-Security-Policy" content="default-src {shop.url}; img-src *"><h1>A store</h1>
    <script src="{shop.url}/widget.js" data-shop="{slug}" data-token="{token}" async></script>""".encode()
    page.goto(site.origin)


def test_from_an_export_file_to_a_purchase_on_the_merchants_site(live_shop, new_page, site, tmp_path):
    slug = f"heath-{uuid4().hex[:6]}"
    live_shop.command("create_merchant", slug, "--language", "en")
    (export := tmp_path / "products_export.csv").write_text(EXPORT)
    admin = sign_in(new_page(DESKTOP), live_shop)
    admin.goto(f"{live_shop.url}/admin/importing/importjob/upload/")
    admin.click(f"button[name=shop][value={slug}]")
    admin.set_input_files("input[name=file]", export)
    admin.get_by_role("button", name="Preview").click()
    admin.get_by_role("button", name="Import", exact=True).click()
    expect(admin.locator("#state")).to_have_text("Imported")

    page = new_page(DESKTOP)
    with page.expect_console_message(lambda line: "allowed origins" in line.text):
        visit(page, site, live_shop, slug)
    expect(page.locator("voiceshop-widget")).to_have_count(0)

    admin.goto(f"{live_shop.url}/admin/voiceshop/merchant/?q={slug}")
    admin.locator("#result_list").get_by_role("link", name=slug).first.click()
    admin.fill("[name=allowed_origins]", site.origin)
    with admin.expect_navigation():
        admin.click("[name=_save]")

    shopper = Shopper(page, view=page.frame_locator("iframe"))
    visit(page, site, live_shop, slug)
    page.get_by_role("button", name="Ask our AI assistant").click()
    shopper.ready(muted=True).type("I need a wool scarf")
    expect(shopper(".card h3")).to_contain_text("Wool Scarf")
    shopper("#mic").click()
    expect(shopper("body")).to_have_attribute("data-state", "listening")
    shopper("#leave").click()
    expect(shopper("#mic")).to_have_attribute("aria-pressed", "false")
    page.get_by_role("button", name="Ask our AI assistant").click()
    shopper.pick("Buy now")

    # The merchant's server signs the shopper in halfway through, and the conversation goes with them.
    api = {"Authorization": f"Bearer {live_shop.command('issue_token', '--merchant', slug, '--api')}"}
    with httpx.Client(base_url=f"{live_shop.url}/api/v1/merchant", headers=api, trust_env=False, timeout=60) as server:
        visit(page, site, live_shop, slug, server.post("/customer-tokens", json={"customer": "c-7"}).json()["token"])
        shopper.ready().send_form(**ADDRESSES["en"])
        number = shopper.press("Place order")["order"]["number"]
        expect(shopper(".order")).to_contain_text("$26.50")
        order = server.get(f"/orders/{number}").json()
    assert (order["customer"], order["total"], order["lines"][0]["sku"]) == ("c-7", "26.50", "SC-B")

    page.evaluate("Voiceshop.signOut()")
    expect(shopper(".shelves")).to_be_visible()
    shopper.ready().menu("orders")
    expect(shopper("#sheet")).to_contain_text("No orders yet.")


def test_a_site_that_is_not_allowed_cannot_frame_the_shop(live_shop, new_page, site):
    site.body = f'<!doctype html><iframe src="{live_shop.url}/shop/demo-en/embed/"></iframe>'.encode()
    page = new_page(DESKTOP)
    page.goto(site.origin)
    assert page.frames[1].url.startswith("chrome-error:")
