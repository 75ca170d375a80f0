"""The board on small screens, in large type, and for the left hand."""

from math import dist

import pytest
from playwright.sync_api import expect

from tests.browser.board import Mouse, centre, saved_game

MEGA = {"code": [1, 2, 3, 4, 5, 6], "pegs": 6, "colors": 8}
COVERED = """(elements) => elements.filter((element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return !document.elementFromPoint(x + width / 2, y + height / 2)?.closest(".board");
}).length"""
OVERLAPPED = """(cover, selector) => {
  const box = cover.getBoundingClientRect();
  return [...document.querySelectorAll(selector)].filter((target) => {
    const { left, right, top, bottom } = target.getBoundingClientRect();
    return left < box.right && right > box.left && top < box.bottom && bottom > box.top;
  }).length;
}"""
# Text that is cut off at the side, or lies over other text. A page's button floats until its end.
CLASHES = """() => {
  scrollTo(0, document.body.scrollHeight);
  const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  const boxes = [];
  while (walker.nextNode()) {
    const { parentElement, data } = walker.currentNode;
    if (!data.trim() || parentElement.closest(".visually-hidden, .tip, .board-rows")) continue;
    if (!parentElement.checkVisibility()) continue;
    const range = document.createRange();
    range.selectNode(walker.currentNode);
    for (const box of range.getClientRects()) boxes.push({ data, box });
  }
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const overlap = (a, b) =>
    shared(a, b, "left", "right") > 2 && shared(a, b, "top", "bottom") > a.height / 3;
  return boxes
    .filter(({ box }, index) => box.left < 0 || box.right > document.documentElement.clientWidth ||
      boxes.slice(0, index).some((other) => overlap(box, other.box)))
    .map(({ data }) => data);
}"""


@pytest.mark.parametrize("game", [{}, MEGA])
def test_a_phone_on_its_side_shows_the_whole_board(visit, game):
    player = visit("/play", script=saved_game(**game), viewport={"width": 667, "height": 325})
    board = player.board
    for part in board.hole(1), board.color(1), board.color(6), board.button("Check"):
        expect(part).to_be_in_viewport(ratio=1)
    expect(board.root.get_by_role("img", name="The code")).to_be_in_viewport(ratio=1)


def test_holes_and_notes_of_a_large_game_stay_legible(visit):
    player = visit("/play", script=saved_game(**MEGA, record=9))
    board = player.board
    board.type("7 7 8 8 7 7 Enter")
    expect(board.rows).to_have_count(1)
    board.type("n ArrowRight 1 2 3 4 5 ArrowRight 1 2 3 4 n")
    marks = board.root.locator(".pencil-marks .peg")
    expect(marks).to_have_count(3 + 4)
    for width, height in (360, 620), (844, 390):
        player.page.set_viewport_size({"width": width, "height": height})
        expect(board.button("Check")).to_be_in_viewport(ratio=1)
        assert min(mark.bounding_box()["width"] for mark in marks.all()) >= 15
        assert board.hole(1).bounding_box()["height"] >= 36
        # The rows to come are lower, and what lies over the rows still lines up with them.
        for over, row in (board.hole(1), 2), (board.root.get_by_role("img", name="Record"), 9):
            assert centre(over)[1] == pytest.approx(centre(board.peg(row, 1))[1], abs=1)


@pytest.mark.parametrize(
    ("game", "left_handed", "sizes"),
    [({}, False, [(1280, 800), (390, 720)]), (MEGA, True, [(844, 390), (320, 568)])],
)
def test_no_menu_covers_a_colour_or_a_hole(visit, game, left_handed, sizes):
    script = saved_game(**game, rows=4, record=1, preferences={"leftHanded": left_handed})
    player = visit("/play", script=script)
    board, pegs = player.board, game.get("pegs", 4)

    def expect_clear(menu):
        for width, height in sizes:
            player.page.set_viewport_size({"width": width, "height": height})
            expect(menu).to_be_in_viewport(ratio=1)
            assert menu.evaluate(OVERLAPPED, ".board .hole, .tray button") == 0, width

    board.button("Record: 1 row").click()
    expect_clear(board.button("Erase").locator(".."))
    for row, hole in enumerate([pegs, 1, 2, pegs], 1):
        board.type("1 " * pegs)
        board.hole(hole).click()
        expect_clear(board.root.get_by_role("group", name=f"Peg in hole {hole}"))
        board.color(2).click()
        board.type("Enter")
        expect(board.rows.nth(row - 1)).to_contain_text("blue")


@pytest.mark.parametrize("locale", ["de", "uk"])
def test_long_words_fit_the_menu_of_a_peg_on_the_smallest_phone(visit, locale):
    page = visit("/puzzle/easy/1", locale=locale, viewport={"width": 320, "height": 568}).page
    page.locator(".tray button").first.click()
    page.locator(".editable button").first.click()
    expect(page.locator(".peg-menu button")).to_have_count(3)
    spills = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert page.locator(".tools, .tools > *").evaluate_all(spills) == 0


def test_a_result_shows_the_rows_played_and_nothing_dead(visit):
    player = visit("/play", script=saved_game(), viewport={"width": 320, "height": 568})
    for row in range(1, 8):
        player.board.type("5 5 6 6 Enter")
        expect(player.board.rows).to_have_count(row)
    player.board.type("1 2 3 4 Enter")
    expect(player.button("Next game")).to_be_in_viewport(ratio=1)
    pegs = player.board.root.locator(".peg-hole .peg")
    expect(pegs).to_have_count(9 * 4)
    assert pegs.evaluate_all(COVERED) == 0
    expect(player.board.root.locator(".board-row")).to_have_count(8)
    expect(player.board.root.get_by_role("button")).to_have_accessible_name("Menu and settings")
    next_game, share, review = (player.button(name) for name in ("Next game", "Share", "Review"))
    assert centre(next_game)[1] == centre(share)[1] < centre(review)[1]


@pytest.mark.parametrize("size", [(360, 620), (667, 325), (1280, 800)])
def test_news_covers_neither_the_row_in_play_nor_a_result(visit, size):
    viewport = dict(zip(("width", "height"), size, strict=True))
    player = visit("/play", script=saved_game(rows=4, record=4), viewport=viewport)
    player.board.button("Record: 4 rows").click()
    player.board.button("Erase").click()
    toast = player.page.locator(".toast", has_text="Record erased")
    for row in range(4):
        assert toast.evaluate(OVERLAPPED, ".row-in-play") == 0, row
        player.board.type("5 5 6 6 Enter")
        expect(player.board.rows).to_have_count(row + 1)
    expect(player.button("Share")).to_be_visible()
    assert toast.evaluate(OVERLAPPED, ".result .button, .medal > *, .status strong") == 0


@pytest.mark.parametrize("size", [(360, 620), (1280, 800)])
def test_nothing_overlaps_or_is_cut_off_in_large_type(visit, size):
    player = visit("/", viewport=dict(zip(("width", "height"), size, strict=True)))
    devtools = player.context.new_cdp_session(player.page)
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    doors = [("/alone", "Expert"), ("/friend", "Any time"), ("/group", "Every day")]
    screens = [("/", "Play now"), *doors, ("/play", "Your turn")]
    for path, words in screens:
        player.open(path).sees(words)
        assert player.page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
        assert player.page.evaluate(CLASHES) == [], path
    player.menu("Change rules")
    player.sheet.locator("summary").click()
    player.choose("3 min")
    player.press("New game")
    player.room_path()
    player.sees("Your turn")
    assert player.page.evaluate(CLASHES) == []


@pytest.mark.parametrize("direction", ["ltr", "rtl"])
@pytest.mark.parametrize("left_handed", [False, True])
def test_the_board_follows_the_hand_and_its_words_the_language(visit, left_handed, direction):
    board = visit("/play", script=saved_game(preferences={"leftHanded": left_handed})).board
    tip = board.root.get_by_text("Tap colours to fill the row")
    tip.evaluate("(_, direction) => { document.dir = direction }", direction)
    expect(tip).to_have_css("direction", direction)
    red = centre(board.color(1))
    assert (red[0] < 180) == left_handed
    assert centre(board.hole(1)) < centre(board.hole(2))
    for name in "Check", "Undo the last peg", "Copy the last row":
        assert dist(centre(board.button(name)), red) < 200
    Mouse(board.page).drag(board.color(3), board.hole(4))
    board.expect_holes([None, None, None, 3])
    expect(board.page.get_by_role("list", name="What the clues mean")).to_match_aria_snapshot(
        '- listitem:\n  - img "A disc:"\n  - text: 1 in place'
    )
