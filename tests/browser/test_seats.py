"""Getting into a room, and out of it."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, TO_BACKGROUND

# While `asleep`, the page misses whatever the server pushes.
SLEEPER = """
window.asleep = false;
window.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    this.addEventListener("message", (event) => asleep && event.stopImmediatePropagation());
  }
};
"""


def test_joining_by_code_and_by_pasted_link(visit):
    host = visit()
    host.page.get_by_role("link", name="With a friend").click()
    room = host.create_room()
    link = host.page.get_by_label("Link to play", exact=True).input_value()
    assert link == host.origin + room
    expect(host.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)

    host.press("Set your code")
    host.board.set_code([1, 2, 3, 4])
    host.expect_status("Code set")

    guest = visit()
    guest.join("nope")
    guest.sees("An ID has six letters and digits")
    guest.join(f"{room[3:6]}-{room[6:]}".lower())
    guest.sit_down().expect_status("Your turn")

    latecomer = visit()
    latecomer.join(link)
    latecomer.sees("The seats are taken, but you can watch")
    latecomer.press("Watch")
    host.sees("1 watching")

    guest.page.close()
    host.expect_status("Player 2 is away")


def test_the_link_is_copied_without_the_clipboard_api(visit):
    host = visit("/friend")
    room = host.create_room()
    host.menu("Invite")
    host.page.get_by_label("Invite to watch").check()
    host.press("Copy link")
    host.sees("Link copied")
    host.open("/")
    field = host.page.get_by_label("Join a game")
    field.press("ControlOrMeta+V")
    expect(field).to_have_value(f"{host.origin}{room}?watch")


def test_the_host_opening_their_own_invite_takes_the_other_seat_only_by_asking(visit):
    host = visit("/friend")
    tab = host.new_tab(host.create_room(name="Fox"))
    tab.sees("You are back in your seat as Fox")
    host.sees("Waiting for a player")
    tab.press("Join as another player")
    host.expect_status("Set your code")
    tab.page.reload()
    tab.expect_status("Fox is setting the code")


def test_home_leads_back_to_the_seat_until_it_is_given_up(visit):
    host = visit("/friend")
    room = host.create_room()
    guest = visit(room).sit_down()
    guest.expect_status("Player 1 is setting the code")
    host.open("/").page.get_by_role("link", name="Player 2 Take turns").click()
    host.expect_status("Set your code")
    host.menu("Leave room", "Leave room")
    host.sees("Join a game")
    expect(host.page.get_by_role("link", name="Player 2 Take turns")).to_have_count(0)
    guest.expect_status("Player 1 left the game")


def test_the_host_frees_a_seat_and_a_spectator_takes_it(visit):
    host = visit("/friend", viewport=DESKTOP)
    room = host.create_room()
    guest = visit(room).sit_down()
    host.press("Free the seat of Player 2", "Free the seat")
    guest.sees("The host freed your seat")
    guest.page.reload()
    guest.sees("The host freed your seat")

    spectator = visit(f"{room}?watch")
    spectator.press("Take the seat")
    spectator.expect_status("Player 1 is setting the code")
    host.sees("Player 2 joined")
    assert spectator.page.get_by_text("Player 2 joined").count() == 0
    host.board.set_code([1, 2, 3, 4])
    spectator.page.reload()
    spectator.expect_status("Your turn")


def test_a_tab_that_slept_while_its_seat_was_freed_wakes_as_a_spectator(visit):
    host = visit("/friend", viewport=DESKTOP)
    guest = visit(host.create_room(), script=SLEEPER).sit_down()
    guest.expect_status("Player 1 is setting the code")
    guest.page.evaluate("asleep = true")
    host.press("Free the seat of Player 2", "Free the seat")
    host.sees("Free seat")
    guest.page.evaluate("asleep = false; document.dispatchEvent(new Event('visibilitychange'))")
    guest.sees("The host freed your seat")


def test_the_host_frees_only_the_player_they_were_asked_about(visit):
    host = visit("/friend", viewport=DESKTOP)
    room = host.create_room()
    guest = visit(room).sit_down()
    host.press("Free the seat of Player 2")
    guest.menu("Leave room", "Leave room")
    guest.sees("Join a game")
    guest.open(room).sit_down().expect_status("Waiting for Player 1")
    host.press("Free the seat", "Next game")
    guest.expect_status("Set your code")


def test_markup_in_a_name_stays_text(visit):
    host = visit("/friend")
    guest = visit(host.create_room(name="<img src=x><b>")).sit_down()
    guest.expect_status("<img src=x><b> is setting the code")
    host.menu("Settings")
    host.page.get_by_label("Your name").fill("<i>{name}</i>")
    guest.expect_status("<i>{name}</i> is setting the code")


def test_a_page_brought_back_from_the_background_catches_up(visit, bot):
    ann = bot()
    player = visit(f"/r/{ann.create('Ann', clock=3)}", script=SLEEPER).sit_down()
    player.expect_status("Ann is setting the code")
    player.page.evaluate(TO_BACKGROUND, True)
    ann.do("code:set", code=[1, 2, 3, 4])
    player.expect_status("Ann is setting the code")
    player.page.evaluate(TO_BACKGROUND, False)
    player.board.guess([1, 2, 3, 4])
    player.expect_status("You cracked it")


@pytest.mark.parametrize(
    ("sheet", "copied"),
    [
        ("async (data) => { window.shared = data; }", False),
        ("async () => { throw new DOMException('', 'AbortError'); }", False),
        ("async () => { throw new DOMException('', 'NotAllowedError'); }", True),
    ],
)
def test_an_invitation_goes_to_the_share_sheet_or_else_the_clipboard(visit, sheet, copied):
    host = visit("/friend", script=f"navigator.share = {sheet};")
    room = host.create_room()
    host.press("Send link")
    expect(host.page.get_by_text("Link copied")).to_have_count(int(copied))
    if "shared" in sheet:
        assert host.page.evaluate("shared.url") == host.origin + room
