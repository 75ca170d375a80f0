"""A game in a link: stepping through it, trying its code, and links that hold no game."""

import re

from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.visitor import DESKTOP, check

LINK = "/g/6x12h-3415-1122-3345-3415"
CODE = [3, 4, 1, 5]
NOTE_SHARES = "navigator.share = async ({ text }) => { window.shared = text; };"


def test_a_link_from_a_chat_starts_covered_and_steps_to_its_end(visit):
    friend = visit(f"{LINK.upper()}%EF%BC%89.?utm_source=chat", script=NOTE_SHARES)
    board, graded = friend.board, friend.page.locator(".review-rows > li")
    friend.sees("with hints")
    board.expect_code(None)
    expect(board.rows).to_have_count(0)

    friend.press("Next row")
    friend.page.keyboard.press("ArrowRight")
    friend.expect_status("Row 2: green, green, yellow, sky blue. 2 in the right place, 1 in the")
    expect(graded).to_have_count(2)
    board.expect_code(None)
    friend.press("Show the code")
    board.expect_code(CODE)
    friend.press("Show the code")
    board.expect_code(None)
    friend.press("Next row")
    board.expect_code(CODE)
    check(friend, "256 left")
    friend.page.keyboard.press("Home")
    expect(board.rows).to_have_count(0)

    friend.press("Share")
    assert friend.page.evaluate("shared").endswith(f"⚫⚫⚫⚫\n{friend.origin}{LINK}")

    friend.open("/g/6x12-3415").board.expect_code(None)
    check(friend.open(LINK[:-2]), "The link is cut short in row 3.")


def test_trying_the_code_survives_a_reload_and_leaves_no_trace(visit):
    player = visit("/play", script=saved_game(record=9), viewport=DESKTOP, color_scheme="dark")
    player.board.type("1 1 2 2 Enter")
    expect(player.board.rows).to_have_count(1)
    player.board.type("5 6")
    player.board.expect_holes([5, 6, None, None])
    kept = {name: player.stored(name) for name in ("game:solo", "ended", "digest")}

    player.open(LINK).follow("Try this code")
    player.board.type("3 4 5 1 Enter")
    player.board.expect_row(1, [3, 4, 5, 1], (2, 2))
    player.board.type("3 4")
    player.page.reload()
    player.board.expect_holes([3, 4, None, None])
    player.board.place([1, 5])
    player.press("Check")
    check(player, "The replay: Cracked in 3 rows")
    expect(player.button("Next game")).to_have_count(0)
    assert {name: player.stored(name) for name in kept} == kept

    player.press("Start over")
    expect(player.board.rows).to_have_count(0)
    player.board.type("1 1 2 2 Enter")
    player.board.expect_row(1, [1, 1, 2, 2], (0, 1))
    player.follow("Back to the replay")
    expect(player.button("Next row")).to_be_visible()
    player.open("/g/6x12-1122?try").board.type("1 1 2 2 Enter")
    player.board.expect_row(1, [1, 1, 2, 2], (4, 0))
    player.open("/play").board.expect_holes([5, 6, None, None])


def test_history_shows_a_game_whole_but_shares_no_link_to_todays_code(visit):
    player = visit("/daily", script=NOTE_SHARES)
    player.board.type("1 1 2 2 Enter")
    expect(player.board.rows.first).to_contain_text("in the right place")
    if "4 in the right place" not in player.board.rows.first.text_content():
        player.menu("Resign", "Resign")
    player.press("Share")
    shared = player.page.evaluate("shared")
    assert re.search(rf"\n{player.origin}/daily/\d{{4}}-\d\d-\d\d$", shared)

    player.open("/history").page.locator("a[href*='game=']").click()
    expect(player.board.rows).to_have_count(1)
    player.press("Share")
    assert player.page.evaluate("shared") == shared
    expect(player.page.locator("a[href^='/g/']")).to_have_count(0)
