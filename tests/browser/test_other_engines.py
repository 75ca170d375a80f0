"""A smoke test beyond Chromium. It runs in Firefox, or in those named: ENGINES="firefox webkit"."""

import json
import os

import pytest

from tests.browser.board import COLORS, names
from tests.browser.bots import bots_at
from tests.browser.engines import Firefox, WebKit
from tests.browser.visitor import PHONE
from tests.support.processes import wait_until

ENGINES = {"firefox": Firefox, "webkit": WebKit}
CODE = [1, 2, 3, 4]

# Where to press the control whose name starts so, once it is at rest and nothing covers it.
FIND = """(name) => {
  for (const control of document.querySelectorAll("a, button, label")) {
    if (!(control.ariaLabel ?? control.textContent).trim().startsWith(name)) continue;
    if (control.disabled || control.ariaDisabled === "true") continue;
    if (document.getAnimations().some(({ effect, playState }) =>
      playState === "running" && effect.target.contains(control) &&
      effect.getTiming().iterations === 1)) continue;
    control.scrollIntoView({ block: "nearest" });
    const box = control.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    if (control.contains(document.elementFromPoint(x, y))) return { x, y };
  }
}"""
BOARD_FITS = """document.documentElement.scrollHeight <= innerHeight + 1 &&
  document.querySelector(".tray .peg").offsetHeight <
  document.querySelector(".top-row").offsetHeight * 0.75"""


class Player:
    def __init__(self, engine, server):
        self.engine = engine
        self.origin = f"http://{engine.host}:{server.port}"
        self.pointer = engine.finger

    def open(self, path):
        self.engine.open(self.origin + path)

    def find(self, name):
        return wait_until(lambda: self.engine.evaluate(f"({FIND})({json.dumps(name)})"), name)

    def stroke(self, *points):
        first, *rest = ({"type": "pointerMove", **point} for point in points)
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": self.pointer, "actions": [first, down, *rest, up]}
        self.engine.perform(source | {"parameters": {"pointerType": self.pointer}})

    def tap(self, *controls):
        for name in controls:
            self.stroke(self.find(name))

    def drag(self, source, target):
        start, end = self.find(source), self.find(target)
        self.stroke(start, {axis: (start[axis] + end[axis]) // 2 for axis in start}, end)

    def fill(self, pegs):
        """Drag the first peg in, and tap in the others."""
        first, *rest = (f"{COLORS[peg]} ({peg})" for peg in pegs)
        self.drag(first, "Hole 1: empty")
        self.find(f"Hole 1: {COLORS[pegs[0]]}")
        self.tap("Hole 2: empty", *rest)

    def sees(self, text):
        wait_until(lambda: text in self.engine.evaluate("document.body.textContent"), text)


@pytest.fixture(params=os.environ.get("ENGINES", "firefox").split())
def player(request, server, tmp_path):
    with ENGINES[request.param](tmp_path) as engine:
        engine.resize(PHONE)
        yield Player(engine, server)


def test_a_game_on_one_device_and_one_in_a_room(player, server):
    player.open("/")
    player.tap("With a friend", "On this device")
    player.fill(CODE)
    assert player.engine.evaluate(BOARD_FITS)
    player.tap("Set code", "I am Player 2")
    player.fill(CODE)
    player.tap("Check")
    player.sees("Player 2 cracked it in 1 row")

    player.pointer = "mouse"
    with bots_at(server.url) as connect:
        maker = connect()
        room = f"/r/{maker.create(clues='auto')}"
        maker.do("code:set", code=CODE)
        player.open(room)
        player.tap("Play")
        player.fill([1, 3, 5, 6])
        player.tap("Check")
        player.sees(f"Row 1: {names([1, 3, 5, 6])}. 1 in the right place, 1 in the wrong place.")
        player.open(room)
        player.fill(CODE)
        player.tap("Check")
        player.sees("You cracked it in 2 rows")
        wait_until(lambda: maker.client.board["phase"] == "solved")
