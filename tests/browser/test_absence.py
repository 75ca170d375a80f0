"""A player does not come back."""

import re
import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect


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
