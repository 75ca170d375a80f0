"""Games on one device."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import BLOCK_STORAGE, saved_games, seed


def expect_cover(device, name):
    """The cover is up, and no peg of a code is anywhere in the page."""
    expect(device.sheet).to_have_accessible_name(f"Pass the device to {name}")
    expect(device.page.locator(".code .peg, .clue-panel")).to_have_count(0)
    assert "The code:" not in device.page.content()


def test_one_player_wins_loses_and_peeks_with_a_reload_in_each_phase(visit):
    device_only = {"pegbreak:keeping": {"version": 1, "value": {"deviceOnly": True}}}
    player = visit(script=seed(saved_games() | device_only))
    player.page.on("websocket", lambda socket: player.faults.append(socket.url))
    player.follow("Continue Custom · row 2")
    player.board.type("1 2")
    player.board.expect_holes([1, 2, None, None])
    player.page.reload()
    player.board.expect_row(1, [1, 1, 2, 2], (1, 1))
    player.board.expect_holes([1, 2, None, None])
    player.board.expect_code(None)

    player.board.type("1 2 3 4 Enter")
    player.expect_status("You cracked it in 2 rows")
    player.page.reload()
    player.board.expect_code([1, 2, 3, 4])
    player.press("Next game")
    player.expect_status("Fill row 1 of 4")

    code = json.loads(player.stored("game:solo"))["value"]["opening"]["code"]
    player.press("Open the shield", "Peek")
    player.open("/").follow("Continue Custom · row 1")
    player.board.expect_code(code)
    player.press("Close the shield")
    wrong = code[0] % 6 + 1
    for row in range(4):
        player.board.type(f"{wrong} {wrong} {wrong} {wrong} Enter")
        expect(player.board.rows).to_have_count(row + 1)
    player.expect_status("You ran out of rows")

    player.menu()
    player.follow("Home")
    player.follow("Play now")
    player.expect_status("Fill row 1 of 4")
    assert json.loads(player.stored("game:classic")) == saved_games()["pegbreak:game:classic"]


def test_two_players_pass_the_device_and_no_reload_shows_the_code(visit):
    device = visit()
    device.through("With a friend", "On this device")
    device.expect_status("Player 1, set your code")
    device.board.type("1 2 3")
    device.page.reload()
    expect_cover(device, "Player 1")
    device.press("I am Player 1")
    device.board.type("1 2 3 4 Enter")
    expect_cover(device, "Player 2")
    device.page.reload()
    device.press("I am Player 2")
    device.board.expect_code(None)

    # Keys pressed once too often do not get past the cover.
    device.board.type("1 3 5 6 Enter")
    expect_cover(device, "Player 1")
    for key in "Enter", "Escape", "Escape":
        device.page.keyboard.press(key)
    expect_cover(device, "Player 1")

    device.press("I am Player 1")
    device.board.expect_code([1, 2, 3, 4])
    device.board.give_clues(0, 2)
    device.sees("Those clues do not fit your code")
    device.page.reload()
    expect_cover(device, "Player 1")
    device.press("I am Player 1", "Confirm clues")
    device.expect_status("Player 2, your turn")
    device.board.expect_row(1, [1, 3, 5, 6], (1, 1))
    expect(device.page.locator(".code .peg")).to_have_count(0)

    device.board.type("1 2 3 4 Enter")
    device.expect_status("Player 2 cracked it in 2 rows")
    device.page.reload()
    device.sees("Player 1 earns 2 points")
    device.press("Next game")
    device.expect_status("Player 2, set your code")
    expect(device.page.get_by_role("button", name="Players and score")).to_contain_text("2 : 0")


def test_automatic_clues_and_names_are_remembered(visit):
    device = visit("/play?players=2", script=seed(saved_games()))
    expect_cover(device, "Owl")
    device.press("Use automatic clues")
    device.board.expect_row(2, [0, 2, 3], (0, 1))
    device.menu("Names and clues")
    device.page.get_by_label("Player 2").fill("<b>Elk")
    device.press("Done")
    device.open("/play").menu("New match", "New match")
    device.board.type("1 2 3 Enter")
    device.press("I am <b>Elk")
    device.board.type("1 1 1 Enter")
    device.board.expect_row(1, [1, 1, 1], (1, 2))
    expect(device.page.get_by_role("button", name="Players and score")).to_contain_text("0 : 0")


def test_new_rules_ask_first_and_bring_their_own_help(visit):
    player = visit("/play", script=seed(saved_games()))
    player.menu("How to play")
    player.sees("Each black disc: one peg")
    player.press("Close")
    player.menu("Change rules")
    player.choose("Violet: 4 pegs, 6 colours")
    player.press("New game", "Cancel")
    expect(player.board.rows).to_have_count(1)

    player.press("Change rules Custom")
    player.sheet.locator("summary").click()
    player.press(*["Colours: fewer"] * 3)
    player.choose("In guesses only")
    expect(player.sheet.get_by_role("alert")).to_be_in_viewport(ratio=1)
    player.choose("Violet")
    player.press("Pegs: more")
    player.choose("Hard")
    player.press("Colours: more")
    for chosen in "Violet: 5 pegs, 9 colours, 9 rows", "Hard":
        expect(player.sheet.get_by_role("radio", name=chosen)).to_be_checked()
    player.press("New game", "New game")
    player.expect_status("Fill row 1 of 9")
    player.board.expect_holes([None] * 5)
    player.menu("How to play")
    player.sees("Each violet disc: one peg")

    player.page.evaluate("localStorage.removeItem('pegbreak:game:solo')")
    player.page.reload()
    player.expect_status("Fill row 1 of 9")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [("[1, 1, 2, 2]", "[1, 1, 2, 9]", "was damaged"), ('"version": 1', '"version": 2', "newer")],
)
def test_an_unreadable_save_is_set_aside_and_the_records_stay(visit, old, new, message):
    player = visit("/play", script=seed(saved_games()))
    player.board.type("1 2 3 4 Enter")
    player.expect_status("cracked")
    text = json.dumps(saved_games()["pegbreak:game:solo"]).replace(old, new)
    player.page.evaluate("(text) => localStorage['pegbreak:game:solo'] = text", text)

    player.open("/").follow("Play now")
    player.sees(message)
    player.expect_status("Fill row 1 of 12")
    assert player.stored("game:solo:set-aside:1") == text
    player.press("Dismiss")
    expect(player.page.get_by_text(message)).to_be_hidden()
    expect(player.open("/records").page.get_by_role("img", name="Cracked on row 2")).to_be_visible()


def test_two_tabs_stay_in_step(visit):
    first = visit("/play", script=seed(saved_games()))
    second = first.new_tab("/play")
    second.board.type("5 5 5 5 Enter")
    first.board.expect_row(2, [5, 5, 5, 5], (0, 0))
    first.board.type("1 2 3 4 Enter")
    second.expect_status("You cracked it in 3 rows")
    second.press("Next game")
    first.expect_status("Fill row 1 of 4")


def test_without_storage_or_a_network_play_goes_on_and_says_so(visit):
    player = visit(script=BLOCK_STORAGE)
    player.page.route("**/HistoryRoute-*", lambda route: route.abort("internetdisconnected"))
    player.sees("Two players, now or any time")
    player.context.set_offline(True)
    player.sees("Joining needs a connection")
    expect(player.page.get_by_role("link", name="With a group Needs a connection")).to_be_visible()
    player.follow("History")
    player.sees("This needs a connection")
    expect(player.button("Try again")).to_have_count(0)
    player.follow("Home")
    player.follow("On this device")
    player.sees("a reload would lose this game")
    player.board.type("1 2 3 4 Enter")
    player.press("I am Player 2")
    player.board.type("1 2 3 4 Enter")
    player.expect_status("Player 2 cracked it in 1 row")
