"""One tab of one person's browser, driven by role and name."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.board import Board
from tests.support.processes import wait_until

PHONE = {"width": 360, "height": 620}
DESKTOP = {"width": 1280, "height": 800}
AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
TO_BACKGROUND = """(hidden) => {
  window.asleep = hidden;
  Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
  document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""
BLOCK_STORAGE = """
for (const area of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, area, { get() { throw new Error("blocked"); } });
}
"""


def saved_games():
    """One player on row 2 of 4 against 1234; Fox and Owl with clues due against 605."""
    return json.loads((Path(__file__).parents[1] / "web/device/games-v1.json").read_text())


def seed(items):
    """A script that fills the storage of a new device. A string goes in as it is."""
    texts = {
        key: item if isinstance(item, str) else json.dumps(item) for key, item in items.items()
    }
    return f"if (!localStorage.length) Object.assign(localStorage, {json.dumps(texts)});"


def check(visitor, text):
    """Once this text shows, nothing is in violation and nothing overflows the width."""
    visitor.sees(text)
    assert visitor.accessibility_violations() == [], text
    assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), text


class Visitor:
    def __init__(self, context, origin, faults):
        self.context, self.origin, self.faults = context, origin, faults
        # Only a test that took the network away sees this one.
        self.expected_errors = ["ERR_INTERNET_DISCONNECTED"]
        self.page = context.new_page()
        self.board = Board(self.page)
        self.sheet = self.page.locator("dialog:modal")
        # The page behind a sheet is inert. Asked anew at each try, as the sheet may be closing.
        self.in_front = self.page.locator("dialog:modal, body:not(:has(dialog:modal))")
        self.page.on("console", self._note_console)
        self.page.on("pageerror", lambda error: faults.append(f"uncaught: {error}"))
        self.page.on("request", lambda request: self._note_address(request.url))
        self.page.on("websocket", lambda socket: self._note_address(f"http{socket.url[2:]}"))

    def _note_console(self, message):
        # Chromium reports a breach of the Content-Security-Policy as a console error too.
        expected = any(text in message.text for text in self.expected_errors)
        if message.type == "error" and not expected:
            self.faults.append(f"console: {message.text} ({message.location['url']})")

    def _note_address(self, url):
        if not url.startswith((f"{self.origin}/", "data:")):
            self.faults.append(f"request to another origin: {url}")

    def open(self, path):
        self.page.goto(path)
        return self

    def new_tab(self, path):
        return Visitor(self.context, self.origin, self.faults).open(path)

    def button(self, name):
        return self.in_front.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).click()

    def follow(self, name):
        self.in_front.get_by_role("link", name=name).click()

    def stored(self, name):
        return self.page.evaluate("(key) => localStorage.getItem(key)", f"pegbreak:{name}")

    def choose(self, *names):
        for name in names:
            self.page.get_by_role("radio", name=name).check()

    def menu(self, *names):
        self.press("Menu and settings", *names)

    def sees(self, text):
        expect(self.page.get_by_text(text).first).to_be_visible()

    def expect_status(self, text):
        expect(self.page.get_by_role("main").get_by_role("status").first).to_contain_text(text)

    def sit_down(self):
        """Press Play on the welcome card, in any language."""
        self.page.locator(".welcome [type=submit]").click()
        expect(self.page.locator(".welcome")).to_have_count(0)
        return self

    def show_more(self):
        """Open the rules on a door, and their More."""
        self.press("Change")
        self.sheet.locator("summary").click()
        return self

    def through(self, door, way):
        """From Home into a game."""
        self.follow(door)
        self.follow(way)

    def take_name(self, name):
        self.open("/").press("Settings")
        self.page.get_by_label("Your name").fill(name)
        self.press("Close")

    def start(self, way):
        """Press a door's way into a new room, and return the room's path."""
        self.page.get_by_role("button", name=way).click()
        return self.room_path()

    def create_room(self, *choices, name="", pace="Now"):
        """From With a friend, with these choices among its rules."""
        if name:
            self.take_name(name)
            self.follow("With a friend")
        if choices:
            self.show_more().choose(*choices)
            self.press("Done")
        return self.start(pace)

    def let_others_watch(self, *choices):
        """From /play into a room for one, with these choices among its rules."""
        if choices:
            self.menu("Change rules")
            self.choose(*choices)
            self.press("New game")
        self.menu("Let others watch")
        expect(self.sheet.get_by_label("Link to watch")).to_be_visible()
        self.press("Close")
        return self.room_path()

    def room_path(self):
        expect(self.page).to_have_url(re.compile(r"/r/\w{6}$"))
        expect(self.button("Menu and settings")).to_be_visible()
        return self.page.url.removeprefix(self.origin)

    def until(self, condition):
        """Wait for what the page's listeners note. They run only while the page is spoken to."""
        return wait_until(lambda: self.page.evaluate("true") and condition())

    def join(self, text):
        self.page.get_by_label("Join a game").fill(text)
        self.press("Join")

    def accessibility_violations(self):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        results = self.page.evaluate("axe.run({preload: false, resultTypes: ['violations']})")
        return [
            (violation["id"], node["html"])
            for violation in results["violations"]
            for node in violation["nodes"]
        ]
