import pytest
from playwright.sync_api import sync_playwright

from tests.browser.pages import PATIENCE_MS, PHONE, Microphone, Shopper, launch


@pytest.fixture(scope="session")
def microphone(live_shop, tmp_path_factory):
    return Microphone(live_shop, tmp_path_factory.mktemp("microphone"))


# Not for the whole session: while Playwright runs, its event loop keeps Django and asyncio tests out of this thread.
@pytest.fixture(scope="package")
def browser(microphone):
    with sync_playwright() as playwright:
        yield launch(playwright, microphone)


@pytest.fixture
def new_page(browser):
    """Opens a page on a device of its own. The test fails if a shop page throws or breaks its security policy."""
    contexts, faults = [], []

    def open_page(device=PHONE, **options):
        context = browser.new_context(**{"permissions": ["microphone"], **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        page = context.new_page()

        def note(text):
            if "/admin/" not in page.url:
                faults.append(text)

        page.on("pageerror", lambda error: note(error.stack))
        page.on("console", lambda line: "-src" in line.text and note(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def shopper(new_page, live_shop, microphone):
    """A guest on a phone in the English demo shop, with the sound off."""
    return Shopper(new_page(), microphone).open(f"{live_shop.url}/shop/demo-en/", muted=True)
