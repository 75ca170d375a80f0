"""Nobody starts under rules that they weren't shown, and no result changes after the end."""

import json
import re

from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, TO_BACKGROUND, check


def test_two_players_and_a_spectator_play_two_games_with_new_rules_between(visit):
    host = visit("/friend")
    room = host.create_room()
    host.page.get_by_label("Your name").fill("Ann")
    host.press("Change the game")
    host.sheet.locator("summary").click()
    host.choose("Automatic")
    host.press("Save")
    assert json.loads(host.stored("lastRoom"))["value"]["settings"]["clues"] == "auto"
    host.menu()
    host.sees("Ann")
    host.press("Close")
    guest = visit(room)
    guest.page.get_by_label("Your name").fill("Bob")
    guest.sees("Ann sets the code")
    guest.sit_down()
    spectator = visit(f"{room}?watch", viewport=DESKTOP)
    host.board.set_code([1, 2, 3, 4])
    guest.board.guess([1, 2, 3, 4])
    spectator.expect_status("Bob cracked it in 1 row")

    guest.press("Next game")
    host.expect_status("Bob is ready")
    host.press("Change", "Save")
    expect(host.sheet).to_have_count(0)
    host.expect_status("Bob is ready")

    host.press("Change")
    host.sheet.locator("summary").click()
    host.choose("I do", "By hand")
    host.press("Save")
    check(guest, "Next game: Take turns · 4 pegs, 6 colours · Clues by hand · Ann sets the code")

    guest.context.set_offline(True)
    guest.sees("Reconnecting")
    guest.press("Next game")
    host.press("Change")
    host.choose("Duel", "Nano3", "Any time")
    host.press("Save", "Next game")
    spectator.sees("Ann is ready")
    guest.context.set_offline(False)
    guest.sees("The host has just changed the game")
    for viewer in guest, spectator:
        viewer.sees("Next game: Duel · 3 pegs, 6 colours, 8 rows · Any time")

    guest.press("Next game")
    for player in host, guest:
        player.expect_status("Set a code for")
        player.board.set_code([1, 2, 3])
    for player in host, guest:
        player.expect_status("Crack the code")
        player.board.guess([1, 2, 3])
    guest.menu("Leave room", "Leave room")
    spectator.sees("Free seat")
    for viewer in host, spectator:
        expect(viewer.page.locator(".status-text")).to_have_text("It’s a draw Level on rows")
    expect(spectator.page.locator(".nameplate strong")).to_have_text(["Ann", "Bob"])


def test_the_welcome_card_is_live_and_play_agrees_only_to_what_it_shows(visit, bot):
    ann, bob = bot(), bot()
    room = ann.create("Ann", pace="relaxed")
    bob.join(room)
    guest = visit(f"/r/{room}")
    expect(guest.button("Play")).to_be_disabled()
    ann.do("seat:free", seat=1)
    expect(guest.button("Play")).to_be_enabled()

    # A hidden page does not look again, so this card is as stale as one can be.
    guest.page.evaluate(TO_BACKGROUND, True)
    ann.do("room:configure", settings={"clock": 1, "rules": {"pegs": 6, "colors": 8}})
    guest.press("Play")
    check(guest, "The host has just changed the game")
    guest.sees("6 pegs, 8 colours · 1 min")
    assert ann.client.room["phase"] == "waiting"
    guest.sit_down().expect_status("Ann is setting the code")


def test_a_newcomer_to_a_finished_game_starts_afresh(visit, bot):
    ann, bob = bot(), bot()
    room = ann.create("W" * 39)
    bob.join(room, name="Bob")
    bob.do("room:leave", room=room)
    guest = visit(f"/r/{room}", viewport={"width": 320, "height": 568}).sit_down()
    check(guest, "Waiting for WWW")
    expect(guest.board.root).to_have_count(0)
    expect(guest.page.get_by_role("main")).not_to_contain_text(re.compile("Bob|earns"))
    ann.do("room:configure", settings={"mode": "duel"})
    ann.do("game:next")
    guest.sees("Duel")
    guest.press("Next game")
    guest.expect_status("Set a code for WWW")
