"""Drives the shop page and the admin as people do, down to speaking into Chromium's fake microphone.

shopper = Shopper(new_page(), microphone).open(f"{live_shop.url}/shop/demo-en/")
microphone.rehearse("en", ["I need running shoes", "The second one"])
shopper.speak("I need running shoes")
"""

import json
import shutil
import wave
from pathlib import Path

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from voiceshop.engines.tts import OUTPUT_RATE

PHONE = {"viewport": {"width": 390, "height": 800}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1200, "height": 800}}
PATIENCE_MS = 60_000
SILENCE = bytes(2 * OUTPUT_RATE * 3 // 5)
ADDRESSES = {
    "en": {"name": "Ann Lee", "phone": "415 555 0134", "address": "12 Oak Street, Salem"},
    "zh": {"name": "李明", "phone": "13800138000", "address": "杭州市西湖区文三路12号"},
}

expect.set_options(timeout=PATIENCE_MS)

RENDER = """
import asyncio, pathlib
from voiceshop.engines.tts import synthesizer
async def render():
    voice = synthesizer({language!r}, "", {speed})
    for text, path in {paths!r}.items():
        pathlib.Path(path).write_bytes(b"".join([part async for part in voice.stream(text)]))
asyncio.run(render())
"""


class Microphone:
    """Chromium reads `file` anew each time that a page opens the microphone, and plays it once."""

    def __init__(self, shop, folder: Path):
        self.shop, self.folder = shop, folder
        self.file = folder / "microphone.wav"
        self.clips = {}
        self.load(None)

    def rehearse(self, language, script, speed=1.0):
        """Synthesises the utterances with the installation's own voice."""
        paths = {text: str(self.folder / f"{len(self.clips) + n}.pcm") for n, text in enumerate(script)}
        self.shop.python(RENDER.format(paths=paths, language=language, speed=speed))
        self.language = language
        self.clips |= {text: Path(path).read_bytes() for text, path in paths.items()}

    def load(self, text):
        with wave.open(str(self.file), "wb") as file:
            file.setparams((1, 2, OUTPUT_RATE, 0, "NONE", ""))
            file.writeframes(SILENCE + (self.clips[text] if text else b"") + SILENCE)


def launch(playwright, microphone):
    program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    assert program, "The browser tests need Chromium on PATH."
    flags = [
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone.file}%noloop",
        "--disable-background-networking",
        "--no-proxy-server",
        # Catalogs name pictures on outside hosts. No name but these two leads anywhere.
        "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ]
    return playwright.chromium.launch(executable_path=program, args=flags)


class Shopper:
    """`view` is where the assistant is: the page, or the widget's frame."""

    def __init__(self, page, microphone=None, view=None):
        self.page, self.microphone, self.view = page, microphone, view or page
        self.results = []  # of the turns, as soon as they are on the screen
        self.events = []
        self.sent = []  # messages, and frames of audio
        self.audio_bytes = 0
        page.on("websocket", self._watch)

    def _watch(self, socket):
        socket.on("framereceived", self._note)
        socket.on("framesent", lambda frame: self.sent.append(frame if isinstance(frame, bytes) else json.loads(frame)))

    def _note(self, frame):
        if isinstance(frame, bytes):
            self.audio_bytes += len(frame)
            return
        self.events.append(event := json.loads(frame))
        if event["type"] == "view":
            self.results.append(event["result"])

    def __call__(self, selector):
        return self.view.locator(selector)

    def open(self, url, muted=False):
        self.page.goto(url)
        return self.ready(muted)

    def ready(self, muted=False):
        """Muted, replies come at once and not at the pace of speech."""
        expect(self("body[data-started]")).to_be_attached()
        if muted and self("#mute").get_attribute("aria-pressed") == "false":
            self("#mute").click()
        return self

    def button(self, name):
        return self.view.get_by_role("button", name=name, exact=True)

    @property
    def reply(self):
        return self(".reply").last

    def wait_until(self, condition):
        for _ in range(PATIENCE_MS // 25):
            if condition():
                return
            self.page.wait_for_timeout(25)
        raise TimeoutError(f"The conversation stands at:\n{self('#thread').inner_text()}\n{self.events[-3:]}")

    def turn(self, act, until="done"):
        """Does something that takes a turn, and gives its result once the server has sent `until` for it."""
        start = len(self.events)

        def reached():
            undone = {event.get("replaces") for event in self.events[start:]}
            answered = {event["turn"] for event in self.events[start:] if event["type"] == "view"} - undone
            if any(event.get("result", {}).get("local") and event["result"]["reply"] for event in self.events[start:]):
                return True  # a request to repeat, or an apology
            return any(event["type"] == until and event["turn"] in answered for event in self.events[start:])

        act()
        self.wait_until(reached)
        return self.events[-1]["result"] if self.events[-1]["type"] == "done" else self.results[-1]

    def write(self, text):
        self("#text").fill(text)
        self("#text").press("Enter")

    def type(self, text, until="done"):
        return self.turn(lambda: self.write(text), until)

    def press(self, name, until="done"):
        return self.turn(self.button(name).last.click, until)

    def speak(self, text, until="done", expecting="intent"):
        """Hands-free. With `until="view"` it does not wait for the reply to be read out.

        Synthesis is random and recognition imperfect, so the words are said again more slowly, at most twice, when
        they were not understood or the result has nothing under `expecting`.
        """
        for slower in (0.9, 0.8, None):
            self.microphone.load(text)
            result = self.turn(self("#mic").click, until)
            self("#mic").click()
            if not slower or (result["intent"] != "unclear" and result[expecting]):
                break
            self.microphone.rehearse(self.microphone.language, [text], slower)
        self.microphone.load(None)  # or the next page to open the microphone would hear it
        return result

    def send_form(self, until="done", **values):
        form = self("#thread form")
        self.wait_until(form.count)
        for name, value in values.items():
            form.locator(f"[name={name}]").fill(value)
        return self.turn(form.locator("button").click, until)

    def pick(self, action, place=0):
        """Opens one of the latest cards, takes the first of each option that is in stock, and presses `action`."""
        self(".cards").last.locator("h3 button").nth(place).click()
        for options in self("#sheet fieldset").all():
            options.locator(".choice:not(.gone) input").first.check()
        return self.press(action)

    def reach_consent(self):
        """In an English shop, from the latest cards to the confirm banner."""
        self.pick("Buy now")
        return self.send_form(**ADDRESSES["en"])["pending"]

    def menu(self, item):
        self("#open-menu").click()
        self(f"#menu #{item}").click()


def sign_in(page, shop):
    """To the admin, as the installation's first user."""
    page.goto(f"{shop.url}/admin/")
    page.fill("[name=username]", "admin")
    page.fill("[name=password]", shop.admin_password)
    page.press("[name=password]", "Enter")
    page.wait_for_url(f"{shop.url}/admin/")
    return page


def violations(page):
    """Axe's findings of any weight."""
    found = Axe().run(page).response["violations"]
    return [(finding["id"], [node["target"] for node in finding["nodes"]]) for finding in found]
