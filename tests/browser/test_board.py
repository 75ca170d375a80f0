"""The board itself: keys, the clue panel, and how it looks."""

import json
import re
from itertools import pairwise, product
from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.board import Finger, Mouse, saved_game
from tests.browser.visitor import DESKTOP

CODE = [1, 2, 3, 4]
ENTER_TWICE_AT_ONCE = "Object.defineProperty(KeyboardEvent.prototype, 'timeStamp', { value: 1 })"


@pytest.fixture
def start(visit):
    """Start a two-player game. The options are for the breaker's device."""

    def start_game(*choices, **options):
        maker = visit("/friend")
        breaker = visit(maker.create_room(*choices), **options).sit_down()
        maker.expect_status("code")
        maker.board.set_code(CODE)
        expect(breaker.board.hole(1)).to_be_enabled()
        return maker, breaker

    return start_game


def toggle(visitor, *names):
    for name in names:
        visitor.page.get_by_label(name).click()


def test_keys_play_a_game_and_every_row_is_announced(visit):
    breaker = visit("/play", script=saved_game())
    board = breaker.board

    board.type("5 6 9 0 2 Backspace Enter")
    board.expect_holes([5, 6, None, None])
    breaker.sees("Fill every hole first")
    board.type("ArrowLeft 5 5 1 Enter")
    expect(board.news).to_contain_text("Row 1: sky blue, sky blue, sky blue, red. 0 in the right")
    expect(board.hole(1)).to_be_focused()

    board.type("6 6 6 1 Enter")
    expect(board.news).to_contain_text("Row 2: hot pink, hot pink, hot pink, red. 0 in the right")
    board.type("1 2 3 4 Enter")
    expect(board.news).to_contain_text("Solved!")
    board.expect_code(CODE)
    expect(board.root).to_be_focused()


def test_the_peg_menu_works_by_keys_on_the_last_row(visit):
    board = visit("/play", script=saved_game([1, 2, 3], pegs=3, rows=4)).board
    for number in range(1, 4):
        board.type("4 4 4 Enter")
        board.expect_row(number, [4, 4, 4], (0, 0))

    board.type("3 2 1 Space Tab Enter ArrowLeft ArrowLeft Space")
    board.expect_holes([1, 2, 3])
    board.hole(2).click()
    board.button("Remove").click()
    board.expect_holes([1, None, 3])
    expect(board.hole(2)).to_be_focused()


def test_pins_and_the_list_of_keys_work_by_keys(visit):
    player = visit("/play", script=saved_game())
    board = player.board
    board.type("1 p")
    board.expect_holes([1, None, None, None], pinned=[1])
    expect(board.root.locator("[aria-live]").last).to_have_text("Hole 1: red, pinned")
    board.type("5 5 5 Enter")
    board.expect_row(1, [1, 5, 5, 5], (1, 0))
    board.expect_holes([1, None, None, None], pinned=[1])
    board.type("P")
    board.expect_holes([None] * 4)

    board.type("?")
    expect(player.sheet).to_contain_text("Pin or unpin a peg")
    assert player.accessibility_violations() == []
    player.page.keyboard.press("Escape")
    expect(board.hole(1)).to_be_focused()


def test_an_update_leaves_the_focus_the_row_and_a_drag_alone(start):
    maker, breaker = start("Automatic", viewport=DESKTOP)
    board, mouse = breaker.board, Mouse(breaker.page)
    maker.menu("Settings")

    def update_room(name):
        maker.page.get_by_label("Your name").fill(name)
        expect(breaker.page.locator("main")).to_contain_text(name)

    board.type("5 6")
    update_room("Maker 12")
    board.expect_holes([5, 6, None, None])
    expect(board.hole(3)).to_be_focused()

    mouse.carry(board.hole(1), board.hole(4))
    update_room("Maker 13")
    expect(breaker.page.locator('.carried [data-peg="5"]')).to_be_visible()
    mouse.release()
    board.expect_holes([None, 6, None, 5])

    # The maker sees pegs as they enter the row in play, and nothing of the pins.
    maker.press("Close")
    board.type("p ArrowLeft 1 ArrowLeft ArrowLeft ArrowLeft 1")
    maker.board.expect_holes([1, 6, 1, 5])
    board.type("Enter")
    maker.board.expect_holes([None, None, None, 5])
    maker.board.expect_pins([None] * 4, row=3)


def hold_back_rows(breaker):
    """Keep the rows that the page sends from the server, in the list that is returned."""
    held = []

    def route(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: (
                held.append((socket, server, frame))
                if "row:confirm" in frame
                else server.send(frame)
            )
        )

    breaker.page.route_web_socket(re.compile("socket.io"), route)
    breaker.page.reload()
    return held


def test_a_row_locks_before_its_answer_and_comes_back_if_refused(visit):
    breaker = visit("/play")
    breaker.let_others_watch()
    held = hold_back_rows(breaker)
    breaker.board.type("5 6 5 6 Enter")
    expect(breaker.page.get_by_role("group", name="Row 1, waiting for clues")).to_be_visible()
    expect(breaker.board.hole(1)).to_be_disabled()
    breaker.page.keyboard.press("Enter")

    [(socket, _server, frame)] = breaker.until(lambda: held)
    refusal = {"ok": False, "error": {"code": "stale", "reason": "new", "message": "Not now."}}
    socket.send(f"43{frame[2 : frame.index('[')]}{json.dumps([refusal])}")
    breaker.sees("Not now.")
    expect(breaker.board.button("Check")).to_be_enabled()
    breaker.board.expect_holes([5, 6, 5, 6])


def test_colours_tapped_before_the_answer_comes_fill_the_next_row(start):
    _maker, breaker = start("Automatic")
    held = hold_back_rows(breaker)
    breaker.board.guess([1, 1, 1, 1])
    breaker.board.place([2, 3])
    [(_socket, server, frame)] = breaker.until(lambda: held)
    server.send(frame)
    breaker.board.expect_holes([2, 3, None, None])


def test_keys_typed_while_clues_are_due_fill_the_next_row_and_no_more(start):
    maker, breaker = start()
    breaker.board.type("1 3 5 6 Enter Enter 3 3 4 4 Enter 1 1 2 2 Enter")
    maker.board.give_clues()
    breaker.board.expect_row(1, [1, 3, 5, 6], (1, 1))
    breaker.board.expect_holes([3, 3, 4, 4])
    expect(breaker.board.rows).to_have_count(1)


def test_enter_checks_a_row_however_it_was_filled_but_not_twice(visit):
    player = visit("/play", script=saved_game(gap=True))
    board, mouse, keys = player.board, Mouse(player.page), player.page.keyboard
    for number in range(1, 5):
        mouse.drag(board.color(5), board.hole(number))
    keys.press("Enter")
    board.expect_row(1, [5] * 4, (0, 0))
    mouse.tap(*(tap for n in range(1, 5) for tap in (board.hole(n), board.color(6))))
    player.page.evaluate(ENTER_TWICE_AT_ONCE)
    keys.press("Enter")
    board.expect_row(2, [6] * 4, (0, 0))
    expect(board.hole(1)).to_be_enabled()
    keys.press("Enter")
    board.type("1 2 3 4 Enter")
    player.expect_status("You cracked it in 3 rows")


def test_enter_on_a_colour_that_the_keys_reached_places_it(visit):
    player = visit("/play", script=saved_game())
    player.board.color(2).click()
    player.board.type("ArrowUp Enter")
    player.board.expect_holes([2, 3, None, None])


@pytest.mark.parametrize(
    ("keys", "pegs", "pinned"),
    [
        ([("&", "Digit1"), ("é", "Digit2"), ('"', "Digit3")], [1, 2, 3, None], []),
        ([("4", "Digit4"), ("з", "KeyP")], [4, None, None, None], [1]),
        # On a Dvorak keyboard, P is where a US one has R.
        ([("5", "Numpad5"), ("p", "KeyR")], [5, None, None, None], [1]),
    ],
)
def test_keys_work_on_any_keyboard(visit, keys, pegs, pinned):
    player = visit("/play", script=saved_game())
    expect(player.board.hole(1)).to_be_enabled()
    for key, code in keys:
        player.page.dispatch_event("body", "keydown", {"key": key, "code": code})
    player.board.expect_holes(pegs, pinned)


def test_violet_clues_that_are_all_white_are_not_an_empty_panel(visit):
    maker = visit("/friend")
    breaker = visit(maker.create_room("Violet")).sit_down()
    maker.board.set_code(CODE)
    breaker.board.type("1 5 5 5 Enter")
    maker.board.button("Not in the code: more").click(click_count=4)
    expect(maker.board.button("In the right place: more")).to_be_disabled()
    maker.board.button("Confirm clues").click()
    expect(maker.board.clue_panel.get_by_role("alert")).to_contain_text("do not fit")


def test_a_win_after_a_peek_says_that_it_sets_no_record(visit):
    player = visit("/play", script=saved_game())
    player.press("Open the shield", "Peek")
    player.board.guess(CODE)
    player.sees("You peeked, so this sets no record")
    expect(player.page.get_by_text("You cracked it")).to_have_count(1)
    expect(player.page.get_by_role("button", name="Next")).to_have_count(1)


def test_the_clue_panel_refuses_wrong_clues_fills_in_empty_ones_and_can_hide_the_code(start):
    maker, breaker = start()
    maker.board.expect_code(None)

    breaker.board.type("1 3 5 6 Enter")
    maker.board.expect_code(CODE)
    maker.board.give_clues(0, 2)
    expect(maker.board.clue_panel.get_by_role("alert")).to_contain_text("do not fit")
    breaker.board.expect_row(1, [1, 3, 5, 6])
    # Keys that come before the clues are kept for the next row.
    breaker.page.keyboard.type("43")
    maker.board.give_clues(1, 1)
    breaker.board.expect_row(1, [1, 3, 5, 6], (1, 1))
    maker.board.expect_code(None)

    breaker.board.type("2 1 Enter")
    expect(maker.board.clue_panel).to_be_focused()
    maker.page.keyboard.press("Enter")
    breaker.board.expect_row(2, [4, 3, 2, 1], (0, 4))

    maker.menu("Settings")
    toggle(maker, "Keep my code covered")
    maker.press("Close")

    breaker.board.type("5 5 6 6 Enter")
    expect(maker.board.clue_panel.get_by_role("img", name="Your code is covered")).to_be_visible()
    expect(maker.page.locator(':is(.code, .clue-panel) [data-peg="1"]')).to_have_count(0)
    maker.press("Uncover my code")
    maker.board.expect_code(CODE)
    maker.board.give_clues()
    maker.board.expect_code(None)
    maker.press("Uncover my code")
    maker.board.expect_code(CODE)
    breaker.board.type("6 6 5 5 Enter")
    expect(maker.board.clue_panel.get_by_role("img", name="Your code is covered")).to_be_visible()
    maker.board.expect_code(None)


def test_a_half_placed_code_outlives_a_reload_and_is_refused_if_it_repeats(visit):
    maker = visit("/friend")
    breaker = visit(maker.create_room("In guesses only")).sit_down()
    maker.expect_status("code")
    maker.board.place([1, 1, 2, 3])
    maker.page.reload()
    maker.board.expect_holes([1, 1, 2, 3])
    maker.sees("Use each colour only once")
    expect(maker.board.button("Set code")).to_be_disabled()
    expect(breaker.board.root.locator(".peg-hole .peg")).to_have_count(0)

    maker.board.type("4 Enter")
    expect(breaker.board.hole(1)).to_be_enabled()
    maker.page.wait_for_function("() => !sessionStorage['pegbreak:code'].includes('pegs')")


def test_the_largest_game_fits_a_phone_and_is_finished_by_taps(visit):
    game = saved_game([9, 0, 8, 0, 7, 1], pegs=6, colors=9, gap=True, record=7)
    player = visit("/play", script=game, has_touch=True, is_mobile=True)
    board, finger = player.board, Finger(player.page)
    expect(board.button("Record: 7 rows")).to_be_visible()
    for box in board.root.locator("button, .hole").evaluate_all(
        "targets => targets.map((target) => target.getBoundingClientRect().toJSON())"
    ):
        assert min(box["width"], box["height"]) >= 24
        assert box["right"] <= 360
    assert player.page.evaluate("document.documentElement.scrollHeight") <= 620

    finger.tap(board.button("Check"))
    board.expect_row(1, [0] * 6, (2, 0))
    finger.tap(*map(board.color, [9, 0, 8, 0, 7, 1]), board.button("Check"))
    expect(board.news).to_contain_text("Solved!")


def luminance(color):
    channels = [int(value) / 255 for value in re.findall(r"\d+", color)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


LOOKS = """clues => clues.map((clue) => {
  const { backgroundColor, borderRadius, rotate } = getComputedStyle(clue);
  const plate = getComputedStyle(clue.closest(".clues")).backgroundColor;
  return { color: backgroundColor, plate, shape: `${borderRadius} ${rotate}` };
})"""


@pytest.mark.parametrize(("scoring", "kinds"), [("classic", 2), ("per_peg", 3)])
def test_each_kind_of_clue_has_its_own_shape_and_enough_contrast(visit, scoring, kinds):
    breaker = visit("/play", script=saved_game(scoring=scoring))
    breaker.board.type("1 3 5 6 Enter")
    breaker.board.expect_row(1, [1, 3, 5, 6], (1, 1))

    for theme, place in product(("light", "dark"), (".board-rows", ".legend")):
        breaker.page.emulate_media(color_scheme=theme)
        looks = breaker.page.locator(f"{place} .clue").evaluate_all(LOOKS)
        assert len({look["shape"] for look in looks}) == kinds
        for look in looks:
            darker, lighter = sorted(luminance(look[part]) for part in ("color", "plate"))
            assert (lighter + 0.05) / (darker + 0.05) >= 3, (theme, look)
        assert breaker.accessibility_violations() == []


PIECES = """(clues) => clues.map((clue) => {
  const { x, y, width, height } = clue.getBoundingClientRect();
  const dish = clue.parentNode.getBoundingClientRect();
  const size = parseFloat(getComputedStyle(clue).fontSize);
  const inside = x >= dish.left && x + width <= dish.right;
  const at = [x + width / 2 - dish.x - dish.width / 2, y + height / 2 - dish.y - dish.height / 2];
  return { kind: clue.dataset.kind, size, inside, at };
})"""


@pytest.mark.parametrize(
    ("code", "scoring", "guesses", "least"),
    [
        ("123", "per_peg", ["134"], 19),
        ("1631", "classic", ["1111", "1361", "1322"], 19),
        ("123456", "classic", ["124365", "123465", "123451"], 15),
    ],
)
def test_clues_lie_together_and_never_in_a_line_like_the_holes(
    visit, code, scoring, guesses, least
):
    game = saved_game([*map(int, code)], pegs=len(code), scoring=scoring)
    board = visit("/play", script=game).board
    pictures = []
    for index, guess in enumerate([*guesses, *guesses]):
        board.type(" ".join([*guess, "Enter"]))
        expect(board.rows).to_have_count(index + 1)
        pictures.append(board.rows.nth(index).locator(".clue").evaluate_all(PIECES))
    for pieces, again in zip(pictures, pictures[len(guesses) :], strict=False):
        assert [piece["kind"] for piece in pieces] == [piece["kind"] for piece in again]
        assert all(piece["inside"] and piece["size"] >= least for piece in pieces)
        assert sum(piece["at"][0] for piece in pieces) == pytest.approx(0, abs=1), "centred"
        for one, other in pairwise(pieces):
            assert 1 <= dist(one["at"], other["at"]) / one["size"] < 1.15, "touching"
            assert (abs(one["at"][1] - other["at"][1]) > 10) == (len(pieces) > 2), "heaped"
