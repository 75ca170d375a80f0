"""Taps, drags and long presses, each with a mouse and with a finger."""

import pytest
from playwright.sync_api import expect

from tests.browser.board import Finger, Mouse, centre, saved_game

_ = None


@pytest.fixture(params=[Mouse, Finger])
def sit_down(request, visit):
    def open_game(**game):
        phone = request.param is Finger
        player = visit("/play", script=saved_game(**game), has_touch=phone, is_mobile=phone)
        expect(player.board.hole(1)).to_be_enabled()
        return player, player.board, request.param(player.page)

    return open_game


def test_five_taps_make_a_row_and_two_change_a_peg(sit_down):
    player, board, hand = sit_down()
    player.sees("Tap colours to fill the row")
    expect(board.button("Check")).to_be_disabled()
    hand.tap(*map(board.color, [2, 1, 3, 4]), board.hole(4), board.color(5), board.button("Check"))
    board.expect_row(1, [2, 1, 3, 5], (1, 2))

    hand.tap(board.button("Copy the last row"), board.hole(4), board.color(4))
    board.expect_holes([2, 1, 3, 4])
    hand.tap(board.color(6))
    expect(board.color(6)).to_have_attribute("aria-pressed", "true")
    hand.tap(board.hole(1))
    board.expect_holes([6, 1, 3, 4])
    hand.tap(board.button("Undo the last peg"))
    board.expect_holes([_, 1, 3, 4])
    hand.tap(board.button("Undo the last peg"), board.peg(1, 4), board.hole(4))
    board.expect_holes([_, 1, 3, 5])


def test_a_peg_has_a_menu_and_pins_are_undone_by_a_tap(sit_down):
    player, board, hand = sit_down()
    board.type("5 1 5 2")
    hand.tap(board.hole(1), board.button("Move"), board.hole(4))
    board.expect_holes([2, 1, 5, 5])
    hand.tap(board.hole(3), board.button("Remove"), board.hole(2), board.button("Pin"))
    board.expect_holes([2, 1, _, 5], pinned=[2])
    player.sees("Pinned in every row. Tap it to undo.")
    hand.tap(board.hole(2))
    board.expect_holes([2, 1, _, 5])

    hand.hold(board.hole(1))
    hand.hold(board.hole(4))
    board.expect_pins([2, _, _, 5], row=2)
    hand.tap(board.button("Unpin all pegs"))
    board.expect_holes([2, 1, _, 5])
    board.expect_pins([_] * 4, row=2)


def test_a_setting_keeps_a_colour_in_hand(sit_down):
    _player, board, hand = sit_down(preferences={"stickyColors": True})
    hand.tap(board.color(5), board.hole(1), board.hole(3))
    board.expect_holes([5, _, 5, _])
    expect(board.color(5)).to_have_attribute("aria-pressed", "true")

    # With the colour put down, a hole can come first; the next empty one then follows.
    hand.tap(board.color(5), board.hole(2), board.color(1), board.color(2))
    board.expect_holes([5, 1, 5, 2])


@pytest.mark.parametrize("sound", [True, False])
def test_a_placed_peg_buzzes_while_sound_is_on(visit, sound):
    script = "window.buzzes = 0; navigator.vibrate = () => buzzes++;"
    player = visit("/play", script=script + saved_game(preferences={"sound": sound}))
    player.board.place([1, 2])
    player.press("Undo the last peg")
    player.board.expect_holes([1, _, _, _])
    player.page.wait_for_function("(count) => buzzes === count", arg=2 * sound)


def test_drags_place_move_swap_copy_and_remove_pegs(sit_down):
    player, board, hand = sit_down()
    for peg, hole in [(6, 1), (1, 1), (2, 2)]:
        hand.drag(board.color(peg), board.hole(hole))
    hand.drag(board.color(3), board.peg(6, 3))
    board.expect_holes([1, 2, _, _])
    expect(board.root.get_by_role("button", pressed=True)).to_have_count(0)

    hand.drag(board.hole(1), board.hole(4))
    board.expect_holes([_, 2, _, 1])
    hand.drag(board.hole(2), board.hole(4))
    board.expect_holes([_, 1, _, 2])
    hand.drag(board.hole(2), board.peg(6, 2))
    board.expect_holes([_, _, _, 2])

    hand.carry(board.hole(4), board.peg(6, 2))
    hand.move(*centre(board.hole(4)))
    hand.release()
    board.expect_holes([_, _, _, 2])
    expect(board.button("Remove")).to_have_count(0)

    board.type("ArrowLeft ArrowLeft ArrowLeft 5 6 3 Enter")
    board.expect_row(1, [5, 6, 3, 2], (1, 1))
    hand.drag(board.peg(1, 3), board.hole(1))
    board.expect_holes([3, _, _, _])
    board.expect_row(1, [5, 6, 3, 2], (1, 1))
    expect(player.page.locator(".carried")).to_have_count(0)


def test_a_maker_drags_the_pegs_of_a_new_code(sit_down):
    player, board, hand = sit_down()
    player.open("/").through("With a friend", "On this device")
    board.type("1 2 3")
    hand.drag(board.color(6), board.hole(4))
    hand.drag(board.hole(1), board.hole(2))
    hand.drag(board.hole(3), board.peg(10, 3))
    board.expect_holes([2, 1, _, 6])


def test_a_long_press_pins_once_and_pins_outlive_a_reload(sit_down):
    player, board, hand = sit_down()
    board.type("1 5 3 5")
    hand.hold(board.hole(1))
    board.expect_holes([1, 5, 3, 5], pinned=[1])
    expect(board.button("Remove")).to_have_count(0)
    assert player.page.evaluate("getSelection().toString()") == ""
    expect(board.peg(1, 1)).to_have_css("user-select", "none")
    menu = "new MouseEvent('contextmenu', { bubbles: true, cancelable: true })"
    assert not board.hole(1).evaluate(f"hole => hole.dispatchEvent({menu})")

    board.type("Enter")
    board.expect_row(1, [1, 5, 3, 5], (2, 0))
    hand.hold(board.peg(1, 3))
    board.expect_holes([1, _, 3, _], pinned=[1, 3])
    hand.drag(board.color(6), board.hole(1))

    player.page.reload()
    board.expect_holes([6, _, 3, _], pinned=[3])
    board.expect_pins([1, _, 3, _], row=12)
    hand.hold(board.peg(5, 3))
    board.expect_holes([6, _, _, _])
    board.expect_pins([1, _, _, _], row=3)


def test_a_record_is_erased_by_a_drag_or_by_taps_until_the_first_row(sit_down):
    player, board, hand = sit_down(record=5)
    mark = board.button("Record: 5 rows")
    assert centre(mark)[1] == pytest.approx(centre(board.peg(5, 1))[1], abs=1)
    for step in 2, 8:
        hand.drag(mark, board.peg(5, 1), step)
        expect(mark).to_have_count(0)
        expect(player.page.locator(".carried")).to_have_count(0)
        player.press("Undo")
    hand.tap(mark, board.button("Erase"))
    expect(mark).to_have_count(0)
    player.press("Undo")

    board.type("5 5 5 5 Enter")
    fixed = board.root.get_by_role("img", name="Record: 5 rows")
    hand.drag(fixed, board.peg(7, 2))
    expect(fixed).to_be_visible()


def test_a_cancelled_touch_changes_nothing_and_a_flick_costs_no_tap(visit):
    player = visit("/play", script=saved_game(), has_touch=True, is_mobile=True)
    board, finger = player.board, Finger(player.page)
    board.type("1")
    finger.carry(board.hole(1), board.peg(6, 2))
    expect(player.page.locator(".carried")).to_have_count(1)
    finger.touch("touchCancel")
    expect(player.page.locator(".carried")).to_have_count(0)
    board.expect_holes([1, _, _, _])

    (x, y), next_tap = centre(board.color(5)), centre(board.color(4))
    finger.press(x, y)
    for step in range(1, 8):
        finger.move(x - step * 25, y - step * 20)
    finger.release()
    finger.press(*next_tap)
    finger.release()
    expect(board.root.locator('.editable .peg[data-peg="4"]')).to_have_count(1)
