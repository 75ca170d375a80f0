"""Bulls and Cows and the strict rule, as a player meets them."""

from playwright.sync_api import expect

from tests.browser.board import saved_game
from tests.browser.visitor import check

BULLS = {"colors": 9, "gap": True, "repeats": False, "distinct": True}


def tap(board, digits):
    for digit in digits:
        board.button(digit).click()


def test_a_strict_game_of_digits_whatever_pegs_look_like(visit):
    game = saved_game((0, 4, 7, 9), preferences={"pegStyle": "letters"}, strict=True, **BULLS)
    player = visit("/play", script=game, viewport={"width": 320, "height": 568})
    board = player.board
    tap(board, "123")
    # An empty hole is not a 0.
    expect(board.button("Check")).to_be_disabled()
    tap(board, "1")
    player.sees("Use each digit only once")
    player.press("Undo the last peg")
    tap(board, "0")
    player.press("Check")
    expect(board.rows.first).to_contain_text("Row 1: 1, 2, 3, 0. 0 bulls, 1 cow.")

    board.type("4 5 6 0 Enter")
    check(player, "This can’t be the code. Row 1 got 0 bulls.")
    expect(board.rows.first).to_have_attribute("data-marked", "true")
    expect(board.hole(4)).to_have_accessible_name("Hole 4: 0")
    board.type("Backspace Backspace Backspace Backspace 0 4 7 9")
    player.press("Check")
    player.sees("You cracked it in 2 rows")

    player.open("/g/9x12ngds-0479-1230-0479")
    check(player, "Bulls and Cows · 4 different digits · Strict rule")


def test_a_room_is_made_with_one_tap_and_its_maker_counts_bulls_and_cows(visit):
    maker = visit("/friend")
    breaker = visit(maker.create_room("Bulls and Cows"))
    breaker.sees("Bulls and Cows")
    breaker.sit_down()
    maker.board.type("0 4 7 9 Enter")
    breaker.board.type("0 7 1 2 Enter")
    maker.press("Bulls: right place: more", "Cows: wrong place: more")
    check(maker, "Count each kind")
    maker.press("Confirm clues")
    expect(breaker.board.rows.first).to_contain_text("Row 1: 0, 7, 1, 2. 1 bull, 1 cow.")
