"""Making a room, and being invited to one."""

import json
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.test_accessibility import check

CONTROLS = "main :is(input, button, summary):visible"


def test_only_a_tap_takes_a_seat(visit, bot):
    ann = bot()
    room = f"/r/{ann.create('Ann', mode='duel', clock=3)}"
    guest = visit(room, viewport={"width": 320, "height": 568})
    check(guest, "Ann invites you to play")
    for words in "Duel", "4 pegs, 6 colours · 3 min":
        guest.sees(words)
    guest.page.get_by_label("Your name").fill("Fox")
    guest.page.reload()
    expect(guest.page.get_by_label("Your name")).to_have_value("Fox")
    assert (
        guest.page.evaluate(f"fetch('/api/rooms{room[2:]}').then((r) => r.json())")["seats"][1]
        is None
    )

    guest.button("Play").dblclick()
    guest.expect_status("Set a code for Ann")
    guest.page.reload()
    guest.expect_status("Set a code for Ann")
    assert ann.client.room["seats"][1]["name"] == "Fox"

    guest.menu("Leave room", "Leave room")
    guest.sees("Join a game")
    guest.page.go_back()
    guest.press("Watch")
    guest.sees("You are watching, and a seat is free")
    guest.open(f"{room}?watch.").sees("You are watching, and a seat is free")


def test_a_watch_link_offers_its_owner_their_seat(visit):
    host = visit("/play")
    room = host.let_others_watch()
    host.open(f"{room}?watch").press("Go to your seat")
    host.expect_status("Your turn")
    expect(host.page).to_have_url(room)


def test_a_name_can_be_cleared(visit):
    host = visit("/friend")
    guest = visit(host.create_room(name="Fox")).sit_down()
    guest.expect_status("Fox is setting the code")
    host.menu("Settings")
    host.page.get_by_label("Your name").fill("")
    guest.expect_status("Player 1 is setting the code")


def test_the_door_is_short_and_remembers_its_choices(visit):
    host = visit("/friend")
    check(host, "4 pegs, 6 colours")
    expect(host.page.locator(CONTROLS)).to_have_count(5)
    host.create_room("Super5", "3 min", "Automatic")
    host.press("Set your code", "Random code", "Set code")
    host.expect_status("Code set")
    host.open("/friend").sees("5 pegs, 8 colours · 3 min · Automatic clues")


def test_a_private_link_moves_a_seat_once_with_its_name_and_row(visit, bot):
    fox, secret = bot(), str(uuid4())
    room = fox.create("Fox", mode="solo")
    draft = {
        "key": f"{room}/1/0",
        "row": 0,
        "pegs": [1, 2, None, None],
        "pins": [1, None, None, None],
    }
    fox.do("seat:offer", secret=secret, carry=json.dumps({"draft": draft}))

    laptop = visit()
    laptop.take_name("Elk")
    for _ in range(2):
        laptop.open("/").open(f"/r/{room}#seat={secret}.")
        check(laptop, "Continue here as Fox")
    laptop.sit_down().board.expect_holes([1, 2, None, None], pinned=[1])
    expect(laptop.page).to_have_url(f"/r/{room}")
    laptop.page.reload()
    laptop.expect_status("Your turn")
    other = visit(f"/r/{room}#seat={secret}")
    other.sees("has already been used")
    other.press("Watch")
    other.expect_status("Fox is guessing")
