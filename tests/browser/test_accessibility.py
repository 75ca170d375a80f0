"""axe-core on every screen and dialog: light on the smallest phone, and dark on a desktop."""

import pytest

from tests.browser.visitor import DESKTOP, check, saved_games, seed


@pytest.fixture(
    params=[("light", {"width": 320, "height": 568}), ("dark", DESKTOP)], ids=["light", "dark"]
)
def display(request):
    return dict(zip(["color_scheme", "viewport"], request.param, strict=True))


def test_home_one_player_and_records(visit, display):
    player = visit("/records", script=seed(saved_games()), **display)
    check(player, "No records yet")
    player.follow("Home")
    check(player, "Join a game")
    player.press("Settings")
    check(player, "Number labels")
    player.press("Close", "How to play")
    check(player, "Got it")
    player.press("Close")

    player.follow("Continue Custom")
    check(player, "Fill row 2")
    player.board.type("?")
    check(player, "Backspace")
    player.press("Close", "Open the shield")
    check(player, "Peek at the code?")
    player.press("Cancel")
    player.menu("Change rules")
    player.sheet.locator("summary").click()
    check(player, "Empty gap")
    player.press("New game")
    check(player, "Give up this game?")
    player.press("Cancel")
    player.board.hole(1).focus()
    player.board.type("1 2 3 4 Enter")
    check(player, "You cracked it")
    player.menu()
    player.follow("Home")
    player.follow("History")
    player.follow("Statistics")
    check(player, "The computer’s codes")

    player.expected_errors += ["404", "ERR_FAILED"]
    check(player.open("/nowhere"), "There is no page at this address")
    player.page.route("**/LadderRoute-*.js", lambda route: route.abort())
    check(player.open("/ladder"), "This page did not load")


def test_two_players(visit, display):
    saved = saved_games()
    saved["pegbreak:setup"]["value"]["names"][1] = "W" * 40
    device = visit("/play?players=2", script=seed(saved), **display)
    check(device, "Pass the device")
    device.press(f"I am {'W' * 40}")
    check(device, "Confirm clues")
    device.menu()
    check(device, "Resign")
    device.press("Names and clues")
    check(device, "By hand")


def test_rooms(visit, display):
    host = visit("/r/ZZZZZZ", **display)
    check(host, "No such room")
    host.follow("Create a new room")
    check(host.show_more(), "Who sets the first code")
    host.press("Done")
    room = host.create_room(name="W" * 24)
    check(host, "Send this link")
    visit(room).sit_down()
    check(host, "Fill the holes")
    host.menu()
    check(host, "Leave room")
    host.press("Leave room")
    check(host, "Leave this room?")
    host.press("Cancel")
    host.menu()
    host.sheet.get_by_role("button", name="Free the seat of").click()
    check(host, "Free the seat of")
    host.press("Cancel")
    host.menu("Let others watch")
    check(host, "Copy link")
    host.press("Close")
    host.menu("Resign", "Resign")
    check(host, "You resigned")
