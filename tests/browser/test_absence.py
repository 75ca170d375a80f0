"""A player changes device, or does not come back."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect


def test_a_private_link_brings_the_seat_to_another_device_once(visit):
    phone = visit("/new")
    phone.create_room("Solo")
    phone.board.type("1 1 2 2 Enter")
    phone.menu("Continue on another device")
    link = phone.page.get_by_label("Private link to your seat").input_value()
    token = phone.page.evaluate("JSON.parse(localStorage['pegbreak:token']).value")
    assert "#seat=" in link
    assert token not in link
    expect(phone.page.get_by_alt_text("private link")).not_to_have_js_property("naturalWidth", 0)
    assert phone.accessibility_violations() == []

    laptop = visit(link).sit_down()
    laptop.expect_status("Your turn")
    expect(laptop.page).to_have_url(link.partition("#")[0])
    phone.expect_status("is guessing")
    laptop.page.reload()
    laptop.board.type("3 3 4 4 Enter")
    expect(phone.board.rows).to_have_count(2)
    visit(link).sees("has already been used")


@pytest.mark.parametrize("online", [False, True])
def test_a_player_who_was_kept_waiting_claims_the_game(visit, bot, server, online):
    maker = bot()
    room = f"/r/{maker.create()}"
    breaker = visit(room).sit_down()
    breaker.expect_status("is setting the code")
    if not online:
        maker.close()
    breaker.open("/")
    with closing(sqlite3.connect(server.folder / "rooms.sqlite3")) as database, database:
        query = "SELECT document FROM rooms WHERE id = ?"
        (saved,) = database.execute(query, (room[3:],)).fetchone()
        long_ago = re.sub(rb'"since":\d{13}', b'"since":1', saved)
        database.execute("UPDATE rooms SET document = ? WHERE id = ?", (long_ago, room[3:]))

    breaker.open(room).press("Claim the game")
    breaker.expect_status("Player 1 was away too long")
    breaker.press("Invite someone else")
    expect(breaker.sheet.get_by_label("Link to play", exact=True)).to_be_visible()
    breaker.press("Close")
    breaker.sees("Waiting for a player")
    bot().join(room[3:])
    breaker.expect_status("Set your code")
