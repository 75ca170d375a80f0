"""What a first visit fetches: on a slow link, each step of a chain costs a round trip."""

import pytest
from playwright.sync_api import expect

FETCHED = """performance.getEntriesByType("resource")
  .map(({ name }) => new URL(name).pathname).filter((path) => path.endsWith(".js"))"""
ANNOUNCED = """[...document.querySelectorAll("script, link[rel=modulepreload]")]
  .map((tag) => new URL(tag.src ?? tag.href).pathname)"""
MOST_SCRIPTS_TO_START = 3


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
