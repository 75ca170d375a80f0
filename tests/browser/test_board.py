"""The board itself: taps, keys, the clue panel, and how it looks."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP

CODE = [1, 2, 3, 4]


@pytest.fixture
def start(visit):
    """Start a two-player game. `prepare` fills in more of the form; options are the breaker's."""

    def start_game(*choices, code=CODE, prepare=None, **options):
        maker = visit("/new")
        if prepare:
            prepare(maker)
        breaker = visit(maker.create_room(*choices), **options)
        maker.expect_status("code")
        maker.board.set_code(code)
        expect(breaker.board.hole(1)).to_be_enabled()
        return maker, breaker

    return start_game


def toggle(visitor, *names):
    for name in names:
        visitor.page.get_by_label(name).click()


def options(*names):
    def prepare(maker):
        maker.page.get_by_text("Options and scoring").click()
        toggle(maker, *names)

    return prepare


def test_taps_place_move_remove_and_copy_pegs(start):
    maker, breaker = start("Automatic", has_touch=True)
    board = breaker.board
    expect(board.button("Check")).to_be_disabled()

    for target in (board.color(5), board.hole(1), board.hole(3)):
        target.tap()
    board.expect_holes([5, None, 5, None])
    maker.board.expect_holes([5, None, 5, None])
    expect(board.color(5)).to_have_attribute("aria-pressed", "true")

    # With the colour put down, a hole can come first; the next empty one then follows.
    for target in (board.color(5), board.hole(2), board.color(1), board.color(2)):
        target.tap()
    board.expect_holes([5, 1, 5, 2])

    for target in (board.hole(1), board.button("Move"), board.hole(4)):
        target.tap()
    board.expect_holes([2, 1, 5, 5])
    for target in (board.hole(3), board.button("Remove")):
        target.tap()
    board.expect_holes([2, 1, None, 5])

    for target in (board.hole(3), board.color(3), board.button("Check")):
        target.tap()
    board.expect_row(1, [2, 1, 3, 5], (1, 2))

    for target in (board.rows.first.locator(".peg").nth(2), board.hole(1)):
        target.tap()
    board.expect_holes([3, None, None, None])
    board.expect_row(1, [2, 1, 3, 5], (1, 2))


def test_keys_play_a_game_and_every_row_is_announced(start):
    _, breaker = start("Automatic")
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


def test_the_peg_menu_works_by_keys_on_the_last_row(start):
    _, breaker = start("Automatic", "Nano3", "Hard", code=[1, 2, 3])
    board = breaker.board
    for number in range(1, 7):
        board.type("4 4 4 Enter")
        board.expect_row(number, [4, 4, 4], (0, 0))

    board.type("3 2 1 Space Tab Enter ArrowLeft ArrowLeft Space")
    board.expect_holes([1, 2, 3])
    # The menu opens over the shield here, and must be on top of it.
    board.hole(2).click()
    board.button("Remove").click()
    board.expect_holes([1, None, 3])
    expect(board.hole(2)).to_be_focused()


def test_an_update_leaves_the_focus_and_the_unconfirmed_row_alone(start):
    maker, breaker = start(viewport=DESKTOP)
    breaker.board.type("5 6")
    maker.menu("Settings")
    maker.page.get_by_label("Your name").fill("Maker 12")
    expect(breaker.page.locator("main")).to_contain_text("Maker 12")

    breaker.board.expect_holes([5, 6, None, None])
    expect(breaker.board.hole(3)).to_be_focused()


def test_a_row_locks_before_its_answer_and_comes_back_if_refused(start):
    _, breaker = start()
    held = []

    def hold_rows(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda frame: (
                held.append((socket, frame)) if "row:confirm" in frame else server.send(frame)
            )
        )

    breaker.page.route_web_socket(re.compile("socket.io"), hold_rows)
    breaker.page.reload()
    breaker.board.type("5 6 5 6 Enter")
    expect(breaker.page.get_by_role("group", name="Row 1, waiting for clues")).to_be_visible()
    expect(breaker.board.hole(1)).to_be_disabled()
    breaker.page.keyboard.press("Enter")

    [(socket, frame)] = held
    refusal = {"ok": False, "error": {"code": "stale", "reason": "new", "message": "Not now."}}
    socket.send(f"43{frame[2 : frame.index('[')]}{json.dumps([refusal])}")
    breaker.sees("Not now.")
    expect(breaker.board.button("Check")).to_be_enabled()
    breaker.board.expect_holes([5, 6, 5, 6])


def test_the_clue_panel_refuses_wrong_clues_and_fills_in_empty_ones(start):
    maker, breaker = start()
    maker.board.expect_code(None)

    breaker.board.type("1 3 5 6 Enter")
    maker.board.expect_code(CODE)
    maker.board.give_clues(0, 2)
    expect(maker.board.clue_panel.get_by_role("alert")).to_contain_text("do not fit")
    breaker.board.expect_row(1, [1, 3, 5, 6])
    maker.board.give_clues(1, 1)
    breaker.board.expect_row(1, [1, 3, 5, 6], (1, 1))
    maker.board.expect_code(None)

    breaker.board.type("4 3 2 1 Enter")
    expect(maker.board.clue_panel).to_be_focused()
    maker.page.keyboard.press("Enter")
    breaker.board.expect_row(2, [4, 3, 2, 1], (0, 4))


def test_a_code_that_is_kept_covered_stays_out_of_the_clue_panel(start):
    maker, breaker = start()
    maker.menu("Settings")
    toggle(maker, "Keep my code covered")
    maker.press("Close")

    breaker.board.type("5 5 6 6 Enter")
    expect(maker.board.clue_panel.get_by_role("img", name="Your code is covered")).to_be_visible()
    expect(maker.page.locator(':is(.code, .clue-panel) [data-peg="1"]')).to_have_count(0)
    maker.press("Uncover my code")
    maker.board.expect_code(CODE)


def test_a_code_that_repeats_a_colour_is_refused_with_the_reason(visit):
    maker = visit("/new")
    options("Repeated colours")(maker)
    visit(maker.create_room())
    maker.expect_status("code")
    maker.board.place([1, 1, 2, 3])
    maker.sees("The code may not repeat a colour")
    expect(maker.board.button("Set code")).to_be_disabled()


def test_the_largest_game_fits_a_phone_and_takes_empty_holes_as_gaps(start):
    def prepare(maker):
        maker.choose("Mega6")
        options("Extra colour", "Empty gap")(maker)

    _, breaker = start("Automatic", code=[9, 0, 8, 0, 7, 1], prepare=prepare)
    for button in breaker.board.root.get_by_role("button").all():
        box = button.bounding_box()
        assert min(box["width"], box["height"]) >= 24
        assert box["x"] + box["width"] <= 360
    assert breaker.page.evaluate("document.documentElement.scrollHeight") <= 620

    breaker.press("Check")
    breaker.board.expect_row(1, [0] * 6, (2, 0))
    breaker.board.guess([9, None, 8, 0, 7, 1])
    expect(breaker.board.news).to_contain_text("Solved!")


def luminance(color):
    channels = [int(value) / 255 for value in re.findall(r"\d+", color)[:3]]
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


LOOKS = """clues => clues.map((clue) => {
  const { backgroundColor, borderRadius, rotate } = getComputedStyle(clue);
  const plate = getComputedStyle(clue.closest(".clues")).backgroundColor;
  return { color: backgroundColor, plate, shape: `${borderRadius} ${rotate}` };
})"""


@pytest.mark.parametrize(("preset", "kinds"), [("Standard", 2), ("Violet", 3)])
def test_each_kind_of_clue_has_its_own_shape_and_enough_contrast(start, preset, kinds):
    _, breaker = start("Automatic", prepare=lambda maker: maker.press(preset))
    breaker.board.type("1 3 5 6 Enter")
    breaker.board.expect_row(1, [1, 3, 5, 6], (1, 1))

    for theme in ("light", "dark"):
        breaker.page.emulate_media(color_scheme=theme)
        looks = breaker.board.rows.first.locator(".clue").evaluate_all(LOOKS)
        assert len({look["shape"] for look in looks}) == kinds
        for look in looks:
            darker, lighter = sorted(luminance(look[part]) for part in ("color", "plate"))
            assert (lighter + 0.05) / (darker + 0.05) >= 3, (theme, look)
        assert breaker.accessibility_violations() == []
