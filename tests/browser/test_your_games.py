"""Games that last for days, the list of them, and meeting a stranger."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import TO_BACKGROUND, check
from tests.support.processes import wait_until

BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; };"
SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); sockets.push(this); }
};"""
PUSH = """(push) => sockets.at(-1).dispatchEvent(
  new MessageEvent("message", { data: `42${JSON.stringify(push)}` }))"""
WAITING_IN = 'JSON.parse(sessionStorage.getItem("pegbreak:search"))?.value?.room'


def test_two_relaxed_games_are_played_in_turn_from_home(visit, bot):
    player = visit(script=BADGE + SOCKETS)
    lines = player.page.locator(".your-games li")
    player.follow("With a friend")
    assert player.page.evaluate("sockets.length") == 0
    room = player.create_room("3 min", name="Fox", pace="Any time")
    player.press("Set your code")
    player.board.set_code([1, 2, 3, 4])
    player.expect_status("Code set")
    expect(player.page.locator(".notice")).to_contain_text(["Alerts need a site with https"])
    expect(player.page.locator(".notice")).to_have_count(1)

    ann, bob = bot(), bot()
    bob.create("Bob", mode="duel", pace="relaxed")
    player.open(f"/r/{bob.client.room['id']}").sit_down().expect_status("Set a code for Bob")
    ann.join(room[3:], name="Ann")
    for row in range(2):
        ann.do("row:confirm", row=row, pegs=[1, 1, 2, 2])
    player.open("/")
    expect(lines).to_have_text(["Bob Duel · 0 : 0 Your move", "Ann Take turns · 0 : 0 Their move"])
    player.follow("Ann")
    check(player, "While you were away: Ann joined. Ann played 2 rows.")
    expect(player.page.get_by_text("Alerts need a site with https")).to_have_count(0)
    player.page.evaluate(TO_BACKGROUND, True)
    ann.do("row:confirm", row=2, pegs=[1, 1, 3, 3])
    player.until(lambda: ann.client.board["rows"][-1]["exact"] == 2)
    player.page.evaluate(TO_BACKGROUND, False)
    player.sees("While you were away: Ann played 1 row.")
    player.sees("Also your move: Bob")
    player.press("Go there")
    player.board.set_code([1, 2, 3, 4])
    player.page.wait_for_function("() => badge === 0")

    ann.do("row:confirm", row=3, pegs=[1, 2, 3, 4])
    bob.do("code:set", code=[4, 3, 2, 1])
    player.open("/")
    expect(lines).to_have_text(
        ["Bob Duel · 0 : 0 Your move", "Ann Take turns · 4 : 0 See the result"]
    )
    player.page.wait_for_function("() => badge === 1")
    check(player, "See the result")
    player.follow("Ann")
    player.sees("While you were away: Ann cracked it in 4 rows.")

    player.page.route_web_socket(re.compile("socket.io"), lambda socket: None)
    player.open("/")
    expect(lines).to_have_text(["Bob Duel · 0 : 0 Your move", "Ann Take turns · 4 : 0 Finished"])

    other_tab = player.new_tab("/")
    other_tab.follow("Ann")
    other_tab.press("Next game")
    other_tab.sees("Waiting for Ann")
    other_tab.open("/").sees("Their move")


def test_home_offers_a_result_that_came_to_a_hidden_tab_or_whose_seat_was_freed(visit, bot):
    ann = bot()
    room = ann.create("Ann", pace="relaxed")
    player = visit(f"/r/{room}").sit_down()
    player.expect_status("Ann is setting the code")
    player.page.evaluate(TO_BACKGROUND, True)
    ann.do("game:resign")
    player.expect_status("resigned")
    home = player.new_tab("/")
    lines = home.page.locator(".your-games li")
    expect(lines).to_contain_text(["See the result"])

    player.page.close()
    ann.do("seat:free", seat=1, version=ann.client.room["version"])
    home.page.reload()
    expect(lines.get_by_role("link")).to_have_attribute("href", re.compile("^/history"))
    home.follow("See the result")
    expect(home.board.root).to_be_visible()
    home.open("/").sees("Play now")
    expect(lines).to_have_count(0)


def test_a_search_ends_in_a_cancel_a_stranger_or_the_computer(visit, bot):
    player, ann = visit(script=SOCKETS), bot()
    player.page.clock.install()

    def waiting_room():
        return player.until(lambda: player.page.evaluate(WAITING_IN))

    def seats_in(room):
        return ann.do("room:look", room=room)["room"]["seats"]

    player.through("With a friend", "Someone new")
    room = waiting_room()
    check(player, "Looking for a player")
    player.press("Cancel")
    wait_until(lambda: seats_in(room) == [None, None])

    player.through("With a friend", "Someone new")
    waiting_room()
    player.press("Play while you wait")
    player.board.guess([1, 1, 2, 2])
    player.page.reload()
    player.until(lambda: player.page.evaluate("sockets.length"))
    ann.enter("room:pair", name="Ann")
    nickname = ann.client.room["seats"][ann.client.seat]["name"]
    check(player, f"{nickname} is here to play")
    player.press("Go to the duel")
    player.board.set_code([1, 2, 3, 4])

    presence = {"online": [True, True], "spectators": 0, "claimable": [ann.client.seat]}
    player.page.evaluate(PUSH, ["room:presence", presence])
    player.sees(f"{nickname} has not set a code")
    ann.do("room:leave", room=ann.client.room["id"])
    player.sees("Your opponent has gone")
    player.press("Find someone else")
    waiting_room()
    expect(player.button("Play the computer")).to_have_count(0)
    player.page.clock.fast_forward(20_000)
    player.press("Play the computer")
    player.expect_status("Set a code for Computer")
    player.open("/").sees("Computer")
