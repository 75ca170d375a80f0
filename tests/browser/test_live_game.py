"""Whole games, played through the page."""

from playwright.sync_api import expect

from tests.browser.board import COLORS
from tests.browser.visitor import DESKTOP, check, saved_games, seed
from tests.support.firewall import swallowing_websockets
from tests.support.processes import Server

CODE = [1, 2, 3, 4]

# The handshake fails, as it does behind a proxy that will not upgrade.
REFUSE_WEBSOCKETS = """
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url.replace("/socket.io/", "/nowhere/")); }
};
"""


def test_maker_breaker_and_spectator_play_on_into_the_next_game(visit):
    maker = visit("/friend")
    room = maker.create_room(name="Fox")
    breaker = visit(room).sit_down()
    spectator = visit(f"{room}?watch", viewport=DESKTOP)
    everyone = maker, breaker, spectator
    assert not maker.page.evaluate("isSecureContext")

    breaker.expect_status("Fox is setting the code")
    maker.board.set_code(CODE)
    expect(breaker.page).to_have_title("Your turn · Pegbreak")
    for viewer in everyone:
        viewer.board.expect_code(None)

    # Unconfirmed pegs reach the others, and outlive a reload at either end.
    breaker.board.place([1, 3])
    maker.board.expect_holes([1, 3, None, None])
    for viewer in breaker, spectator:
        viewer.page.reload()
        viewer.board.expect_holes([1, 3, None, None])
    breaker.board.guess([5, 6])

    maker.board.give_clues(0, 2)
    maker.sees("Those clues do not fit your code")
    breaker.board.expect_row(1, [1, 3, 5, 6])
    maker.page.reload()
    maker.board.give_clues(1, 1)
    for viewer in everyone:
        viewer.board.expect_row(1, [1, 3, 5, 6], (1, 1))

    breaker.sees("New here?")
    breaker.press("Open the shield", "Cancel")
    breaker.board.expect_code(None)
    breaker.press("Open the shield", "Peek")
    for viewer in everyone:
        viewer.board.expect_code(CODE)
    breaker.press("Close the shield")
    spectator.board.expect_code(None)

    breaker.board.guess(CODE)
    breaker.expect_status("You cracked it in 2 rows")
    spectator.expect_status("Player 2 cracked it in 2 rows")
    expect(spectator.page.get_by_role("img", name="13 points")).to_be_visible()

    maker.sees("After a peek it counts as not cracked. You earn 13 points.")

    maker.press("Next game")
    maker.expect_status("Waiting for Player 2")
    breaker.expect_status("Fox is ready")
    breaker.press("Next game")
    breaker.board.set_code([6, 6, 5, 5])
    expect(breaker.page.get_by_text("New here?")).to_have_count(0)
    maker.expect_status("Your turn")
    maker.board.expect_holes([None] * 4)
    spectator.expect_status("Fox is guessing")
    expect(spectator.board.rows).to_have_count(0)


def test_others_watch_a_new_game_and_the_one_on_the_device_is_kept(visit):
    player = visit("/play", script=seed(saved_games()))
    player.context.set_offline(True)
    player.menu("Let others watch", "New game")
    player.sees("This needs a connection")
    player.context.set_offline(False)
    player.menu("Let others watch", "New game")
    link = player.sheet.get_by_label("Link to watch").input_value()
    check(player, "List this room")
    player.press("Close")
    spectator = visit(link)
    player.sees("1 watching")
    player.board.guess([1, 1, 2, 2])
    expect(spectator.board.rows).to_have_count(1)
    player.page.reload()
    player.expect_status("Fill row 2 of 4")
    expect(player.sheet).to_have_count(0)

    player.page.go_back()
    expect(player.button("Change rules Custom")).to_be_visible()
    expect(player.board.rows).to_have_count(1)


def test_a_game_with_a_clock_by_keyboard(visit):
    player = visit("/play")
    player.menu("Change rules")
    player.sheet.locator("summary").click()
    player.choose("Nano3", "3 min")
    player.press("New game")
    expect(player.page.get_by_role("timer")).to_contain_text("2:")
    player.press("Open the shield", "Peek")
    shown = player.board.root.get_by_role("img", name="The code:").get_attribute("aria-label")
    code = [COLORS.index(name) for name in shown[len("The code: ") : -1].split(", ")]
    player.board.type(" ".join([*map(str, code), "Enter"]))
    player.expect_status("You cracked it in 1 row")
    player.press("Next game")
    player.expect_status("Fill row 1 of 8")
    player.menu("Resign", "Resign")
    player.expect_status("You resigned")


def test_a_row_confirmed_while_the_server_is_down_counts_once_after_its_restart(visit, tmp_path):
    with Server(tmp_path) as server:
        player = visit("/play", server=server)
        player.expected_errors += ["WebSocket connection", "net::ERR_"]
        room = player.let_others_watch("Mega6")
        player.board.place([1, 1, 2, 2, 3, 3])
        server.kill()
        player.sees("Reconnecting")
        player.press("Check")
        server.start()
        player.expect_status("Fill row 2 of 12")
        expect(player.page.get_by_text("Reconnecting")).to_be_hidden()
        spectator = visit(f"{room}?watch", server=server)
        expect(spectator.board.rows).to_have_count(1)

        # So does leaving.
        spectator.expected_errors = player.expected_errors
        server.kill()
        player.menu("Leave room", "Leave room")
        server.start()
        spectator.expect_status("left the game")
        player.sees("Join a game")
        for viewer in player, spectator:
            viewer.page.close()


def play_a_row_by_polling(player):
    # A poll can still be on its way when the connection that made the room closes.
    player.expected_errors += ["WebSocket connection", "status of 400"]
    player.let_others_watch("Mega6")
    player.board.guess([1, 1, 2, 2, 3, 3])
    player.expect_status("Fill row 2 of 12")


def test_a_network_that_refuses_websockets_falls_back_to_polling(visit):
    player = visit("/play", script=REFUSE_WEBSOCKETS)
    play_a_row_by_polling(player)
    player.page.reload()
    player.expect_status("Fill row 2 of 12")


def test_a_network_where_websockets_hang_falls_back_to_polling(visit, server):
    with swallowing_websockets(server) as proxy:
        player = visit("/play", server=proxy)
        play_a_row_by_polling(player)
        player.page.close()
