"""Duels, races and clocks."""

import json
import re
import sqlite3
import time
from contextlib import closing

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

LARGEST = {"pegs": 6, "colors": 9, "rows": 12, "gap": True}
DARK_DESKTOP = {"viewport": DESKTOP, "color_scheme": "dark"}
FITS = "(page) => page.scrollWidth <= innerWidth && page.scrollHeight <= innerHeight"
SET_BACK_AN_HOUR = "{ const now = Date.now; Date.now = () => now() - 3600_000; }"


def check(*visitors):
    for visitor in visitors:
        assert visitor.accessibility_violations() == []
        assert visitor.page.locator("html").evaluate(FITS)


def test_a_duel_with_a_spectator(visit, bot):
    ann = bot()
    room = f"/r/{ann.create('Ann', mode='duel', rules=LARGEST)}"
    player = visit(room).sit_down()
    player.expect_status("Set a code for Ann")
    player.board.type("1 2 3 4 5 6 Enter")
    player.expect_status("Ann is setting the code")
    watcher = visit(f"{room}?watch", **DARK_DESKTOP)
    watcher.expect_status("The codes are being set")
    ann.do("code:set", code=[9, 9, 8, 8, 7, 7])

    player.expect_status("Crack the code")
    expect(player.board.button("Open the shield")).to_have_count(0)
    player.board.type("9 8 1 1 1 1 Enter 7")
    second = watcher.page.get_by_role("region", name="Board of Player 2")
    expect(second).to_contain_text("1 in the right place, 1 in the wrong place")
    expect(second.get_by_role("button", name="Hole 1: orange")).to_be_visible()
    watcher.expect_status("Player 2 is ahead Best row: 1 of 6 in place")
    expect(watcher.board.color(1)).to_have_count(0)
    ann.do("row:draft", row=0, pegs=[3, None, None, None, None, None])
    watcher.board.expect_holes([3, None])
    strip = player.page.get_by_role("button", name="The other board")
    expect(strip.locator(".peg")).to_have_attribute("data-peg", "3")
    expect(watcher.page.get_by_role("img", name="The code is behind the shield")).to_have_count(2)
    check(player, watcher)

    strip.click()
    expect(player.sheet.get_by_role("button", name="Hole 1: green")).to_be_visible()
    player.press("Uncover my code")
    expect(player.sheet.get_by_role("img", name="The code: red, blue")).to_be_visible()
    player.press("Close")
    player.board.type("ArrowLeft 9 9 8 8 7 7 Enter")
    player.expect_status("You cracked it in 2 rows Waiting for Ann")
    for row, pegs in enumerate([[1] * 6, [2] * 6, [1, 2, 3, 4, 5, 6]]):
        ann.do("row:confirm", row=row, pegs=pegs)
    player.expect_status("You win Fewest rows: 2 against 3")
    watcher.expect_status("Player 2 wins")
    expect(watcher.button("Review")).to_be_in_viewport()
    expect(player.page).to_have_title("You win · Pegbreak")
    expect(player.page.get_by_role("img", name="Record: 2 rows")).to_have_count(1)

    ann.do("game:next")
    player.press("Next game")
    player.expect_status("Set a code for Ann")
    player.menu("Resign")
    player.sees("your opponent wins the duel")
    player.press("Resign")
    player.expect_status("Ann wins")


def test_a_race_of_three_that_a_latecomer_watches(visit, bot):
    ann, bob = bot(), bot()
    room_id = ann.create("Ann", mode="race", rules={"pegs": 3, "colors": 2, "repeats": True})
    bob.join(room_id, name="Bob")
    player = visit(f"/r/{room_id}", color_scheme="dark").sit_down()
    player.sees("5 free seats")
    ann.do("game:start")
    late = visit(f"/r/{room_id}?watch", viewport=DESKTOP)
    late.expect_status("3 players are guessing")

    # There are eight codes, and Bob will try them all.
    bob.do("row:confirm", row=0, pegs=[1, 2, 1])
    standings = late.page.get_by_role("list", name="Standings")
    standings.get_by_role("button", name="Bob").click()
    expect(late.board.rows).to_contain_text(["Row 1: hidden pegs."])
    player.page.get_by_role("button", name="Standings").click()
    expect(player.sheet.get_by_role("button", name="Bob")).to_contain_text("hidden pegs")
    for visitor in (player, late):
        expect(visitor.page.locator(".peg:not(.tray *)")).to_have_count(0)
    check(player, late)

    player.press("Close")
    player.menu("Resign", "Resign")
    player.expect_status("You resigned Waiting for")
    expect(standings.get_by_role("button", name="Player 3")).to_contain_text("Resigned")
    for row in range(1, 8):
        code = (row + 2) % 8
        bob.ask("row:confirm", row=row, pegs=[int(bit) + 1 for bit in f"{code:03b}"])
    ann.do("game:resign")
    player.expect_status("Bob wins The only one to crack it")
    expect(standings.get_by_role("button").first).to_contain_text("Bob Cracked in")
    player.page.get_by_role("button", name="Standings").click()
    player.sheet.get_by_role("button", name="Bob").click()
    for visitor in (player, late):
        expect(visitor.board.rows.first).to_contain_text("Row 1: red, blue, red.")
    check(player)
    expect(late.button("Take the seat")).to_be_visible()


def test_a_clock_runs_out_on_time_whatever_the_device_says(visit, bot, server):
    maker = bot()
    room_id = maker.create(clues="auto", clock=1)
    player = visit(f"/r/{room_id}", script=SET_BACK_AN_HOUR).sit_down()
    clock = player.page.get_by_role("timer")
    expect(clock).to_have_text("1:00")
    maker.do("code:set", code=[1, 2, 3, 4])
    expect(clock).to_have_text(re.compile(r"0:5\d"))
    player.page.evaluate(f"() => {SET_BACK_AN_HOUR}")
    expect(clock).not_to_have_text(clock.inner_text())
    expect(clock).to_have_text(re.compile(r"^0:[45]\d$"))

    with closing(sqlite3.connect(server.folder / "rooms.sqlite3")) as database, database:
        query = "SELECT document FROM rooms WHERE id = ?"
        (saved,) = database.execute(query, (room_id,)).fetchone()
        document = json.loads(saved)
        document["room"]["boards"][0] |= {"used_ms": 54_000, "since": int(time.time() * 1000)}
        spent = json.dumps(document).encode()
        database.execute("UPDATE rooms SET document = ? WHERE id = ?", (spent, room_id))
    player.board.type("1 1 2 2 Enter")
    expect(player.page.get_by_text("Time is running out")).to_be_attached()
    check(player)
    player.expect_status("You ran out of time")
    expect(clock).to_have_text("0:00")
