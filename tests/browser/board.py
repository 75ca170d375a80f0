"""Drives the board by role and name. Holes and rows count from 1, as on screen."""

import re

from playwright.sync_api import expect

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
        """Check, Set code, Next, Open the shield, Uncover my code, Menu and settings..."""
        return self.root.get_by_role("button", name=name, exact=True)

    def color(self, peg):
        return self.button(f"{COLORS[peg]} ({peg})")

    def hole(self, number):
        return self.root.get_by_role("button", name=f"Hole {number}:")

    def place(self, pegs):
        """Tap each colour, then its hole. None skips a hole. No colour stays selected."""
        selected = None
        for number, peg in enumerate(pegs, 1):
            if peg is None:
                continue
            if peg != selected:
                self.color(peg).click()
                selected = peg
            self.hole(number).click()
        if selected is not None:
            self.color(selected).click()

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
        holes = self.clue_panel.get_by_role("button", name=re.compile(r"^Clue \d"))
        expect(holes.first).to_be_visible()
        wanted = ["right place"] * exact + ["wrong place"] * misplaced
        for index, hole in enumerate(holes.all()):
            clue = wanted[index] if index < len(wanted) else "empty"
            for _ in range(3):
                if not hole.get_attribute("aria-label").endswith(clue):
                    hole.click()
        self.button("Confirm clues").click()

    def expect_holes(self, pegs):
        """The row in play holds these pegs, with None for an empty hole."""
        for number, peg in enumerate(pegs, 1):
            name = "empty" if peg is None else COLORS[peg]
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
