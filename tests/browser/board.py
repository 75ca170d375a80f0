"""Drives the board by role and name. Holes and rows count from 1, as on screen."""

import json
from math import ceil, dist

from playwright.sync_api import expect

from tests.support.processes import wait_until

COLORS = [
    "gap",
    "red",
    "blue",
    "green",
    "yellow",
    "sky blue",
    "hot pink",
    "orange",
    "brown",
    "ivory",
]
RULES = {"pegs": 4, "colors": 6, "rows": 12, "repeats": True, "gap": False, "scoring": "classic"}


def saved_game(code=(1, 2, 3, 4), *, record=None, preferences=None, **changes):
    """A script that leaves a one-player game with a known code for /play to resume."""
    rules = RULES | changes
    settings = {"mode": "solo", "clues": "auto", "first_maker": 0, "rules": rules}
    opening = {"id": "local-1", "settings": settings, "game": 1, "scores": [0], "code": code}
    values = {
        "game:solo": {"opening": opening, "log": []},
        "preferences": {"helpOffered": True} | (preferences or {}),
        "records": {"best": [{"rules": rules, "maker": "computer", "row": record}] * bool(record)},
    }
    return f"""for (const [name, value] of Object.entries({json.dumps(values)})) {{
      localStorage[`pegbreak:${{name}}`] ??= JSON.stringify({{ version: 1, value }});
    }}"""


def names(pegs):
    return ", ".join(COLORS[peg] for peg in pegs)


class Board:
    def __init__(self, page):
        self.page = page
        self.root = page.get_by_role("region", name="Board", exact=True)
        self.rows = self.root.get_by_role("list", name="Confirmed rows").get_by_role("listitem")
        self.news = self.root.get_by_role("log")
        self.clue_panel = self.root.get_by_role("dialog", name="Clues for row")

    def button(self, name):
        """Check, Set code, Notes, Open the shield, Uncover my code, Menu and settings..."""
        return self.root.get_by_role("button", name=name, exact=True)

    def color(self, peg):
        return self.button(f"{COLORS[peg]} ({peg})")

    def hole(self, number):
        return self.root.get_by_role("button", name=f"Hole {number}:")

    def place(self, pegs):
        """Tap each colour, which fills the empty holes in order."""
        for peg in pegs:
            self.color(peg).click()

    def type(self, keys):
        """Press the keys, separated by spaces, once the board takes input."""
        expect(self.hole(1)).to_be_enabled()
        for key in keys.split():
            self.page.keyboard.press(key)

    def set_code(self, code):
        self.place(code)
        self.button("Set code").click()

    def guess(self, pegs):
        self.place(pegs)
        self.button("Check").click()

    def give_clues(self, exact=0, misplaced=0):
        """Confirm the clue panel with these clues. With none, they are filled in."""
        for kind, wanted in ("In the right place", exact), ("In the wrong place", misplaced):
            given = int(self.clue_panel.get_by_role("status", name=kind).inner_text())
            for _ in range(abs(wanted - given)):
                self.button(f"{kind}: {'more' if wanted > given else 'fewer'}").click()
        self.button("Confirm clues").click()

    def expect_holes(self, pegs, pinned=()):
        """The row in play holds these pegs, with None for an empty hole."""
        for number, peg in enumerate(pegs, 1):
            name = "empty" if peg is None else COLORS[peg]
            name += ", pinned" if number in pinned else ""
            expect(self.hole(number)).to_have_accessible_name(f"Hole {number}: {name}")

    def expect_row(self, number, pegs, clues=None):
        """The row is confirmed with (exact, misplaced), or still waits for its clues."""
        outcome = (
            f"{clues[0]} in the right place, {clues[1]} in the wrong place"
            if clues
            else "Waiting for clues"
        )
        expect(self.rows.nth(number - 1)).to_contain_text(
            f"Row {number}: {names(pegs)}. {outcome}."
        )

    def expect_code(self, code):
        """The code is in view, or behind the shield if it is None."""
        name = f"The code: {names(code)}." if code else "The code is behind the shield."
        expect(self.root.get_by_role("img", name=name)).to_be_visible()

    def peg(self, row, number):
        """A peg of a confirmed row, or a pinned one that waits in a row to come."""
        return self.root.locator(".board-rows > li").nth(row - 1).locator(".hole").nth(number - 1)

    def expect_pins(self, pins, *, row):
        """This row, which is still to come, shows these pegs and no others."""
        for number, peg in enumerate(pins, 1):
            shown = self.peg(row, number).locator(".peg")
            if peg is None:
                expect(shown).to_have_count(0)
            else:
                expect(shown).to_have_attribute("data-peg", str(peg))


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Mouse:
    def __init__(self, page):
        self.page = page

    def press(self, x, y):
        self.page.mouse.move(x, y)
        self.page.mouse.down()

    def move(self, x, y):
        self.page.mouse.move(x, y)

    def release(self):
        self.page.mouse.up()

    def tap(self, *targets):
        for target in targets:
            self.press(*centre(target))
            self.release()

    def carry(self, source, target, step=6):
        """Start a drag, and keep holding. A hand moves a few pixels at a time, and never jumps."""
        (x, y), (to_x, to_y) = centre(source), centre(target)
        steps = ceil(dist((x, y), (to_x, to_y)) / step)
        self.press(x, y)
        for done in range(1, steps + 1):
            self.move(x + (to_x - x) * done / steps, y + (to_y - y) * done / steps)

    def drag(self, source, target, step=6):
        self.carry(source, target, step)
        self.release()

    def hold(self, target):
        """Press until the board has taken it for a long press."""
        holes = self.page.locator(".editable")
        before = holes.aria_snapshot()
        self.press(*centre(target))
        wait_until(lambda: holes.aria_snapshot() != before, "a pin to change")
        self.release()


class Finger(Mouse):
    """Real touch input, which goes through the browser's own recognition of gestures."""

    def __init__(self, page):
        super().__init__(page)
        self.devtools = page.context.new_cdp_session(page)

    def touch(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def press(self, x, y):
        self.touch("touchStart", (x, y))

    def move(self, x, y):
        self.touch("touchMove", (x, y))

    def release(self):
        self.touch("touchEnd")
