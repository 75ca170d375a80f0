"""What a first visit fetches: on a slow link, each step of a chain costs a round trip."""

import pytest
from playwright.sync_api import expect

from tests.support.releases import CHECKOUT

FETCHED = """performance.getEntriesByType("resource")
  .filter(({ initiatorType }) => initiatorType !== "fetch")
  .map(({ name }) => new URL(name).pathname).filter((path) => path.endsWith(".js"))"""
ANNOUNCED = """[...document.querySelectorAll("script, link[rel=modulepreload]")]
  .map((tag) => new URL(tag.src ?? tag.href).pathname)"""
WORDS = """performance.getEntriesByType("resource")
  .filter(({ name }) => name.includes("-first-")).map((entry) => entry.toJSON())"""
MOST_SCRIPTS_TO_START = 2
LANGUAGES = sorted(file.stem for file in (CHECKOUT / "web/locales").glob("*.ftl"))


def test_the_first_screen_needs_few_scripts(visit):
    visitor = visit("/")
    visitor.sees("Play now")
    assert 0 < len(visitor.page.evaluate(FETCHED)) <= MOST_SCRIPTS_TO_START


@pytest.mark.parametrize("path", ["/friend", "/r/K7QM2X"])
def test_a_linked_screen_has_all_its_scripts_announced_in_the_page(visit, path):
    page = visit(path).page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    fetched = set(page.evaluate(FETCHED))
    assert len(fetched) > MOST_SCRIPTS_TO_START
    assert fetched <= set(page.evaluate(ANNOUNCED))


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_first_visit_is_small_even_with_only_gzip(visit, language):
    """Home and then a game, which holds all that either would fetch alone."""
    page = visit("/", locale=language).page
    page.locator('a[href^="/play"]').first.click()
    expect(page.locator('.board[data-editing="true"]')).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if language == "ar" else "ltr")
    # The page announced these words, and no others were needed.
    (words,) = page.evaluate(WORDS)
    assert words["name"].split("/")[-1].startswith(f"{language}-first-")
    assert words["initiatorType"] == "link"
    sizes = page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)")
    assert 10_000 < sum(sizes) <= (80_000 if language == "en" else 85_000)


def test_the_first_screens_need_no_word_that_comes_later(visit):
    visitor = visit("/")
    visitor.sees("Play now")
    visitor.expected_errors.append("ERR_FAILED")
    visitor.page.route("**/assets/en-*.ftl", lambda route: route.abort())
    visitor.follow("History")
    visitor.sees("This page did not load")
    visitor.follow("Home")
    visitor.follow("Play now")
    visitor.board.type("1 1 2 2 Enter")
    expect(visitor.board.rows).to_have_count(1)


def test_a_screen_whose_styles_were_lost_gets_them_the_next_time(visit):
    visitor = visit("/")
    visitor.expected_errors.append("ERR_FAILED")
    visitor.page.route("**/assets/HistoryRoute-*.css", lambda route: route.abort(), times=1)
    visitor.follow("History")
    visitor.sees("This page did not load")
    visitor.follow("Home")
    with visitor.page.expect_response("**/assets/HistoryRoute-*.css"):
        visitor.follow("History")
    visitor.sees("No games yet")


def open_room_without(visit, room, script):
    """Follow a room's link while a script is held back. The function returned lets it through."""
    visitor, held, sockets = visit("/"), [], []
    visitor.page.on("websocket", lambda socket: sockets.append(socket))
    visitor.page.route(f"**/assets/{script}-*.js", lambda route: held.append(route))
    visitor.page.goto(f"{room}?watch", wait_until="commit")

    def let_through():
        with visitor.page.expect_event("load"):
            visitor.until(lambda: held).pop().continue_()

    return visitor, sockets, let_through


@pytest.mark.parametrize("dropped", [False, True])
def test_a_room_takes_over_the_socket_that_opened_while_its_code_loaded(visit, dropped):
    player = visit("/play")
    visitor, sockets, let_through = open_room_without(visit, player.let_others_watch(), "index")
    visitor.page.wait_for_function("() => globalThis.earlySocket?.events.length === 2")
    if dropped:
        visitor.page.evaluate("earlySocket.socket.close()")
    let_through()
    player.board.guess([1, 1, 2, 2])
    expect(visitor.board.rows).to_have_count(1)
    assert len(sockets) == 1 + dropped


def test_a_late_head_start_opens_no_second_socket(visit):
    player = visit("/play")
    visitor, sockets, let_through = open_room_without(visit, player.let_others_watch(), "headStart")
    expect(visitor.board.root).to_be_visible()
    let_through()
    assert visitor.page.evaluate("earlySocket") is None
    assert len(sockets) == 1


def test_a_party_welcomes_over_one_socket_and_without_the_code_of_its_game(visit, bot):
    challenge = bot().do("challenge:create", code=[1, 2, 3, 4])["party"]["id"]
    visitor, held, sockets = visit("/"), [], []
    visitor.page.on("websocket", lambda socket: sockets.append(socket))
    visitor.page.route("**/assets/PartyScreen-*.js", lambda route: held.append(route))
    visitor.open(f"/r/{challenge}")
    expect(visitor.button("Play")).to_be_visible()
    assert len(sockets) == 1
    visitor.until(lambda: held).pop().continue_()
    visitor.sit_down().board.expect_holes([None] * 4)
    assert not [path for path in visitor.page.evaluate(FETCHED) if "/hosting-" in path]
    visitor.board.guess([1, 2, 3, 4])
    expect(visitor.board.rows).to_have_count(1)
