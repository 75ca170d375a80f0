"""Each setting has its effect, and keeps it."""

from playwright.sync_api import expect

from tests.browser.board import saved_game

# Notes the pitch of each tone that really starts.
LISTEN = """
window.heard = [];
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (at) {
  heard.push(this.frequency.value);
  window.audio = this.context;
  start.call(this, at);
};"""


def change(player, *labels):
    player.menu("Settings")
    for label in labels:
        player.sheet.get_by_label(label).first.click()
    player.press("Close")


def hears(player, *pitches):
    ending = ",".join(map(str, pitches))
    player.page.wait_for_function("ending => heard.join().endsWith(ending)", arg=ending)
    player.page.evaluate("heard.length = 0")


def test_pegs_are_drawn_and_named_in_the_chosen_style(visit):
    player = visit("/play", script=saved_game())
    board = player.board
    peg = board.hole(1).locator(".peg")
    board.type("2")
    expect(peg).to_have_attribute("data-label", "2")
    change(player, "Number labels")
    expect(player.page.locator(".peg[data-label]")).to_have_count(0)

    change(player, "Numbers")
    expect(board.hole(1)).to_have_accessible_name("Hole 1: 2")
    expect(peg).to_have_attribute("data-label", "2")

    change(player, "Letters")
    expect(peg).to_have_attribute("data-label", "B")
    board.type("a F 3 Enter")
    expect(board.news).to_contain_text("Row 1: B, A, F, C.")

    player.menu("Settings")
    player.choose("Shapes")
    preview = player.sheet.get_by_role("img", name="heart, square, triangle")
    outlines = preview.locator("path").evaluate_all("all => all.map((p) => p.getAttribute('d'))")
    assert len(set(outlines)) == 9
    assert player.accessibility_violations() == []
    player.page.reload()
    board.type("1 2 3 4 Enter")
    player.press("Next game")
    board.type("2")
    expect(board.hole(1)).to_have_accessible_name("Hole 1: square")
    expect(peg.locator("svg")).to_be_visible()


def test_sorted_clues_flash_theme_and_reduced_motion(visit):
    player = visit("/play", script=saved_game(), reduced_motion="no-preference")
    board, page = player.board, player.page
    for number in range(1, 4):
        board.type("1 2 4 3 Enter")
        board.expect_row(number, [1, 2, 4, 3], (2, 2))
    clues = board.rows.locator(".clue")
    kinds = "clues => clues.map((clue) => clue.dataset.kind)"
    in_order = ["exact", "exact", "misplaced", "misplaced"] * 3
    assert clues.evaluate_all(kinds) != in_order
    expect(clues.first).to_have_css("animation-name", "clue-pop")
    page.emulate_media(reduced_motion="reduce")
    expect(clues.first).to_have_css("animation-name", "none")
    board.color(3).click()
    expect(page.locator(".flash")).to_have_count(0)

    change(player, "Sorted clues", "Flash", "Dark")
    page.reload()
    board.color(3).click()
    expect(page.locator('.shield .flash[data-peg="3"]')).to_be_visible()
    board.type("Escape")
    expect(page.locator(".flash")).to_have_count(0)
    assert clues.evaluate_all(kinds) == in_order
    expect(page.locator("html")).to_have_css("color-scheme", "dark only")


def test_sounds_follow_the_game_until_they_are_switched_off(visit):
    player = visit("/play", script=saved_game() + LISTEN)
    board = player.board
    board.type("1 3 5 6")
    hears(player, 392, 1250)
    # As a phone does when it is locked.
    player.page.evaluate("audio.suspend()")
    board.type("Enter")
    hears(player, 880, 587)
    assert player.page.evaluate("audio.state") == "running"
    board.type("1 2 3 4 Enter")
    hears(player, 1047, 1319)
    player.press("Next game")
    player.menu("Resign", "Resign")
    hears(player, 392, 330, 262)

    change(player, "Sound")
    player.press("Next game")
    board.type("1 2")
    board.expect_holes([1, 2, None, None])
    assert player.page.evaluate("heard") == []


def test_a_player_who_is_elsewhere_is_called(visit):
    maker = visit("/friend")
    # A headless tab is never hidden, and always believes that it has the focus.
    breaker = visit(
        maker.create_room(), script=LISTEN + "document.hasFocus = () => false;"
    ).sit_down()
    breaker.menu("Close")
    maker.board.type("1 2 3 4 Enter")
    hears(breaker, 659, 880)
