"""Making a room, and being invited to one."""

from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.test_accessibility import check

CONTROLS = "main :is(input, button, summary):visible"


def test_only_a_tap_takes_a_seat(visit, bot):
    ann = bot()
    room = f"/r/{ann.create('Ann', mode='duel', clock=3)}"
    guest = visit(room, viewport={"width": 320, "height": 568})
    check(guest, "Ann invites you to play")
    for words in "Duel", "Mini4 · Normal · 3 min":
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
    guest.sees("Join a room")
    guest.page.go_back()
    guest.press("Watch")
    guest.sees("You are watching, and a seat is free")
    guest.open(f"{room}?watch.").sees("You are watching, and a seat is free")


def test_a_watch_link_offers_its_owner_their_seat(visit):
    host = visit("/new")
    room = host.create_room("Solo")
    host.open(f"{room}?watch").press("Go to your seat")
    host.expect_status("Your turn")
    expect(host.page).to_have_url(room)


def test_a_name_can_be_cleared(visit):
    host = visit("/new")
    guest = visit(host.create_room(name="Fox")).sit_down()
    guest.expect_status("Fox is setting the code")
    host.menu("Settings")
    host.page.get_by_label("Your name").fill("")
    guest.expect_status("Player 1 is setting the code")


def test_the_form_is_short_and_remembers_its_choices(visit):
    host = visit("/new")
    check(host, "Mini4 · Normal")
    expect(host.page.locator(CONTROLS)).to_have_count(9)
    host.create_room("Super5", "3 min", "Automatic")
    host.press("Set your code meanwhile", "Random code", "Set code")
    host.expect_status("Code set")
    host.open("/new").sees("Super5 · Normal · 3 min · Automatic clues")


def test_a_seat_moves_with_its_name_row_pins_and_notes(visit):
    phone, sent, links = visit("/new"), [], []
    phone.page.on("websocket", lambda socket: socket.on("framesent", lambda f: sent.append(f)))
    phone.create_room("Solo", name="Fox")
    for keys in "1 p", "2 n 6 n":
        phone.menu("Continue on another device")
        links.append(phone.page.get_by_label("Private link to your seat").input_value())
        phone.press("Close")
        phone.board.type(keys)
    assert links[0] == links[1]
    phone.until(lambda: any("code/6" in frame for frame in sent))

    laptop = visit("/new")
    laptop.page.get_by_label("Your name").fill("Elk")
    for _ in range(2):
        laptop.open("/").open(links[0])
        check(laptop, "Continue here as Fox")
    phone.expect_status("Your turn")
    laptop.sit_down().board.expect_holes([1, 2, None, None], pinned=[1])
    expect(laptop.board.button("hot pink (6), crossed out")).to_be_visible()
    phone.sees("Your seat moved to another device")
    laptop.page.reload()
    laptop.board.type("1 2 3")
    phone.board.expect_holes([1, 2, 3, None])
    phone.expect_status("Fox is guessing")
    phone.open("/").sees("Join a room")
    expect(phone.page.get_by_text("Your games")).to_have_count(0)


def test_a_seat_link_takes_any_secret_of_the_protocol(visit, bot):
    ann, secret = bot(), str(uuid4())
    room = f"/r/{ann.create('Ann', mode='solo')}"
    ann.do("seat:offer", secret=secret)
    visit(f"{room}#seat={secret}.").sit_down().expect_status("Your turn")
