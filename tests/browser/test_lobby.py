"""Changing a room between games, finding listed rooms, and reactions."""

from playwright.sync_api import expect

from tests.browser.test_accessibility import check
from tests.browser.visitor import DESKTOP
from tests.support.processes import wait_until

SMALL_AND_LIGHT = {"viewport": {"width": 320, "height": 568}, "color_scheme": "light"}
WIDE_AND_DARK = {"viewport": DESKTOP, "color_scheme": "dark"}


def look_again(visitor, link):
    """Come back to the tab until the list has this link, rather than wait for its timer."""
    found = visitor.page.get_by_role("link", name=link)
    come_back = "document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
    wait_until(lambda: visitor.page.evaluate(come_back) and found.count())


def test_the_host_changes_the_game_and_the_room_keeps_its_results(visit):
    host = visit("/friend", **SMALL_AND_LIGHT)
    guest = visit(host.create_room(name="Fox"), **WIDE_AND_DARK).sit_down()
    host.expect_status("Set your code")
    host.menu("Resign", "Resign")

    # New rules leave the turn to make the code where it was.
    host.show_more()
    expect(host.page.get_by_role("radio", name="The other player")).to_be_checked()
    host.choose("Nano3")
    host.press("Save")
    guest.sees("Next game: Take turns · 3 pegs")
    expect(guest.button("Change")).to_have_count(0)
    host.press("Next game")
    guest.press("Next game")
    guest.board.set_code([1, 2, 3])
    host.board.guess([1, 2, 3])

    host.show_more().choose("Everyone", "3 min")
    host.sees("This resets the score")
    host.press("Save")
    check(guest, "Next game: Race · 3 pegs")
    host.menu("Latest results")
    for visitor in (host, guest):
        results = visitor.page.get_by_role("list", name="Latest results").get_by_role("listitem")
        expect(results).to_have_text(
            [
                "Game 2 · Take turns Fox cracked it in 1 row",
                "Game 1 · Take turns The maker resigned",
            ]
        )
    host.press("Close", "Next game")
    guest.press("Next game")
    check(guest, "Waiting for Fox to start the race")
    expect(guest.button("Start the race")).to_have_count(0)
    host.press("Start the race")
    expect(guest.board.hole(3)).to_be_enabled()


def test_a_listed_room_is_joined_and_watched_from_the_list(visit):
    host = visit("/watch", **SMALL_AND_LIGHT)
    check(host, "No rooms are listed")
    host.show_more().choose("Super5")
    host.page.get_by_label("List this room").check()
    host.press("Done")
    room = host.create_room()
    host.press("Change the game")
    host.choose("Everyone")
    host.press("Save")
    host.sees("Waiting for a player")
    expect(host.button("Start the race")).to_have_count(0)

    guest = visit("/friend", **SMALL_AND_LIGHT)
    look_again(guest, "Join: Race · 5 pegs")
    check(guest, "of 8 seats taken")
    guest.follow("Join: Race")
    guest.sees("Anyone can find this room")
    expect(guest.button("Join as another player")).to_have_count(0)

    latecomer = visit("/watch", **WIDE_AND_DARK)
    check(latecomer, "of 8 seats taken")
    latecomer.sees(f"Room {room[3:]}")
    check(host, "2 players so far")
    for action in ("Copy link", "Start the race"):
        expect(host.button(action)).to_be_in_viewport(ratio=1)
    host.press("Start the race")
    look_again(latecomer, "Watch: Race")
    latecomer.follow("Watch: Race")
    latecomer.sees("Anyone can find this room")
    latecomer.press("Play the next one")
    guest.menu("Resign", "Resign")
    host.menu("Resign", "Resign")
    expect(latecomer.page).to_have_url(room)

    host.menu("Invite")
    host.page.get_by_label("List this room").uncheck()
    expect(latecomer.page.get_by_text("Anyone can find this room")).to_have_count(0)
    host.open("/friend").show_more()
    expect(host.page.get_by_label("List this room")).not_to_be_checked()
    guest.open("/watch").sees("No rooms are listed")
    guest.context.set_offline(True)
    expect(guest.page.get_by_role("link", name="Someone new")).to_contain_text("Needs a")


def test_reactions_reach_everyone_who_has_not_muted_them(visit):
    player = visit("/play", **SMALL_AND_LIGHT)
    room = player.let_others_watch()
    spectator = visit(f"{room}?watch", **WIDE_AND_DARK)
    shown, seen = (v.page.get_by_role("log", name="Reactions") for v in (player, spectator))

    player.press("React")
    spectator.press("Applause")
    expect(shown.get_by_role("img", name="Applause")).to_be_visible()
    check(player, "Spectator")
    board = player.page.locator(".game-board").bounding_box()
    for part in (shown, player.page.get_by_role("group", name="Reactions")):
        assert part.bounding_box()["y"] >= board["y"] + board["height"]
    player.press("Thinking")
    expect(seen).to_contain_text("🤔Player 1")

    player.menu("Settings")
    player.page.get_by_label("Mute reactions").check()
    player.press("Close")
    spectator.press("Love it")
    expect(seen).to_contain_text("❤️")
    expect(shown).to_have_count(0)
    expect(player.button("React")).to_have_count(0)
    assert spectator.accessibility_violations() == []


def test_join_on_the_list_takes_the_seat_with_no_welcome(visit, bot):
    host = bot()
    room = host.do("room:create", listed=True, settings={"rules": {"pegs": 3}})["room"]["id"]
    host.do("code:set", code=[1, 2, 3])
    guest = visit("/watch")
    guest.page.locator(f'a[href="/r/{room}"]').click()
    guest.board.guess([1, 2, 3])
    expect(guest.board.rows).to_have_count(1)
    host.do("room:list", listed=False)
