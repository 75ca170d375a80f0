"""What a first visit fetches: on a slow link, each step of a chain costs a round trip."""

import pytest
from playwright.sync_api import expect

FETCHED = """performance.getEntriesByType("resource")
  .filter(({ initiatorType }) => initiatorType !== "fetch")
  .map(({ name }) => new URL(name).pathname).filter((path) => path.endsWith(".js"))"""
ANNOUNCED = """[...document.querySelectorAll("script, link[rel=modulepreload]")]
  .map((tag) => new URL(tag.src ?? tag.href).pathname)"""
MOST_SCRIPTS_TO_START = 4
FIRST_VISIT_BYTES = 85_000


def test_the_first_screen_needs_few_scripts(visit):
    visitor = visit("/")
    visitor.sees("Play now")
    assert 0 < len(visitor.page.evaluate(FETCHED)) <= MOST_SCRIPTS_TO_START


@pytest.mark.parametrize("path", ["/new", "/r/K7QM2X"])
def test_a_linked_screen_has_all_its_scripts_announced_in_the_page(visit, path):
    page = visit(path).page
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    fetched = set(page.evaluate(FETCHED))
    assert len(fetched) > MOST_SCRIPTS_TO_START
    assert fetched <= set(page.evaluate(ANNOUNCED))


def test_a_first_visit_is_small_even_in_spanish_and_with_only_gzip(visit):
    visitor = visit("/", locale="es")
    visitor.follow("Jugar ahora")
    visitor.sees("Probar")
    sizes = visitor.page.evaluate("performance.getEntries().map((e) => e.transferSize ?? 0)")
    assert 10_000 < sum(sizes) <= FIRST_VISIT_BYTES


def test_the_first_screens_need_no_word_that_comes_later(visit):
    visitor = visit("/")
    visitor.expected_errors.append("ERR_FAILED")
    visitor.page.route("**/assets/en-*.json", lambda route: route.abort())
    visitor.follow("History")
    visitor.sees("This page did not load")
    visitor.follow("Home")
    visitor.follow("Play now")
    visitor.board.type("1 1 2 2 Enter")
    expect(visitor.board.rows).to_have_count(1)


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
    player = visit("/new")
    visitor, sockets, let_through = open_room_without(visit, player.create_room("Solo"), "main")
    visitor.page.wait_for_function("() => globalThis.earlySocket?.events.length === 2")
    if dropped:
        visitor.page.evaluate("earlySocket.socket.close()")
    let_through()
    player.board.guess([1, 1, 2, 2])
    expect(visitor.board.rows).to_have_count(1)
    assert len(sockets) == 1 + dropped


def test_a_late_preloader_opens_no_second_socket(visit):
    player = visit("/new")
    visitor, sockets, let_through = open_room_without(visit, player.create_room("Solo"), "preload")
    expect(visitor.board.root).to_be_visible()
    let_through()
    assert visitor.page.evaluate("earlySocket") is None
    assert len(sockets) == 1


def test_a_party_welcomes_over_one_socket_and_without_the_code_of_its_game(visit, bot):
    challenge = bot().do("challenge:create", code=[1, 2, 3, 4])["party"]["id"]
    visitor, held, sockets = visit("/"), [], []
    visitor.page.on("websocket", lambda socket: sockets.append(socket))
    visitor.page.route("**/assets/*Screen-*.js", lambda route: held.append(route))
    visitor.open(f"/r/{challenge}")
    expect(visitor.button("Play")).to_be_visible()
    assert len(sockets) == 1
    visitor.until(lambda: held).pop().continue_()
    visitor.sit_down().board.guess([1, 2, 3, 4])
    expect(visitor.board.rows).to_have_count(1)
