"""A breaker's notes on colours and holes."""

from playwright.sync_api import expect

from tests.browser.board import Finger, centre, saved_game


def expect_named(player, *names):
    for name in names:
        expect(player.board.button(name)).to_be_visible()


def test_notes_are_made_by_touch_block_nothing_and_last_for_one_game(visit):
    player = visit("/play", script=saved_game(), has_touch=True, is_mobile=True)
    board, finger = player.board, Finger(player.page)
    red, blue, green = (board.root.get_by_role("button", name=f"({n})") for n in (1, 2, 3))
    expect(board.root.locator("[data-note]")).to_have_count(0)
    finger.tap(board.button("Notes"), red, blue, blue, board.hole(3), red, green, green)
    tip = player.page.get_by_text("Hole 3: tap a colour").bounding_box()
    assert tip["y"] > centre(board.hole(3))[1], "below every row, where it covers nothing"
    finger.tap(board.button("Notes"))
    noted = "red (1), crossed out", "blue (2), certain"
    expect_named(player, *noted, "Hole 3: empty; red, crossed out; green, certain")
    assert player.accessibility_violations() == []

    finger.tap(red, red, red, red, board.button("Notes"))
    expect(board.root.locator('.editable .peg-hole > [data-peg="1"]')).to_have_count(4)
    marks = board.hole(3).locator(".pencil-marks").bounding_box()
    assert marks["y"] + marks["height"] <= board.hole(3).bounding_box()["y"], "above the peg"
    finger.tap(board.button("Check"))
    board.expect_row(1, [1, 1, 1, 1], (1, 0))
    player.page.reload()
    expect_named(player, *noted, "Hole 3: empty; red, crossed out; green, certain")
    board.type("1 2 3 4 Enter")
    player.press("Next game")
    board.expect_holes([None] * 4)
    expect(board.root.locator("[data-note]")).to_have_count(0)


def test_notes_are_made_by_keys_while_clues_are_due_and_reach_nobody(visit):
    maker = visit("/friend")
    room = maker.create_room()
    breaker, sent = visit("/"), []
    breaker.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
    breaker.open(room).sit_down()
    maker.board.set_code([1, 2, 3, 4])
    breaker.board.type("5 5 5 5 Enter")
    expect(maker.board.clue_panel).to_be_visible()

    for key in ["n", "5"]:
        breaker.page.keyboard.press(key)
    expect(breaker.board.root.locator("[aria-live]").last).to_have_text("sky blue, crossed out")
    breaker.board.type("ArrowRight ArrowRight 6 Escape")
    maker.board.give_clues()
    expect_named(breaker, "sky blue (5), crossed out", "Hole 2: empty; hot pink, crossed out")
    breaker.board.type("1")
    maker.board.expect_holes([1, None, None, None])
    expect(maker.page.locator("[data-note]")).to_have_count(0)
    assert sent
    assert not [frame for frame in sent if "out" in frame]
