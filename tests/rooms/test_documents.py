"""Stored rooms: every released format opens, and one that cannot be read harms nothing."""

from pathlib import Path

import pytest

from pegbreak.rooms.rules import document
from tests.support.clients import eventually
from tests.support.table import Table

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVED = (FIXTURES / "room-format-1.json").read_bytes().strip()
BREAKER = "the breaker's token in the fixture"


async def test_a_room_of_format_1_opens_and_its_overdue_panel_is_filled_in(site):
    breaker = await site.client(token=BREAKER)
    await site.save("K7QM2X", None, SAVED)
    await breaker.join("K7QM2X")
    assert (breaker.seat, breaker.room["game"], breaker.board["peeked"]) == (0, 2, True)
    assert [(seat["name"], seat["score"]) for seat in breaker.room["seats"]] == [
        ("Player 1", 1),
        ("李", 0),
    ]
    assert breaker.board["rows"] == [{"pegs": [1, 1, 2, 2], "exact": 0, "misplaced": 1}]
    await breaker.do("row:confirm", row=1, pegs=[2, 0, 5, 6])
    await eventually(lambda: breaker.board["phase"] == "solved")


def test_a_finished_race_of_format_1_opens_whole():
    room = document.decode("K7QM2X", (FIXTURES / "room-format-1-race.json").read_bytes())
    assert (room.winner, room.listed, room.settings.clock) == (1, True, 3)
    assert (room.next_settings.mode, room.results[0].outcome) == ("duel", "only_solver")
    assert (room.seats[1].computer, room.boards[1].used_ms) == ("easy", 9000)
    assert room.seats[0].offer.until == 1798170909000


@pytest.mark.parametrize(
    ("stored", "reason"),
    [
        (SAVED[:-20], "room_damaged"),
        (b"\xff\x00", "room_damaged"),
        (b"[]", "room_damaged"),
        (SAVED.replace(b'"breaker":0', b'"breaker":5'), "room_damaged"),
        (SAVED.replace(b"[2,0,5,6]", b"[2,0]"), "room_damaged"),
        (SAVED.replace(b"K7QM2X", b"OTHERS"), "room_damaged"),
        (b'{"format":999,"anything":"else"}', "room_too_new"),
    ],
    ids=range(7),
)
async def test_an_unreadable_room_is_refused_and_left_as_it_is(site, stored, reason):
    client = await site.client(token=BREAKER)
    await site.save("K7QM2X", None, stored)
    for command in ("room:join", "room:leave"):
        assert (await client.ask(command, room="K7QM2X"))["error"]["reason"] == reason
    status, body = await site.get("/api/rooms/K7QM2X")
    assert (status, body["error"]["reason"]) == (503, reason)
    assert await site.load("K7QM2X") == stored
    assert await client.create()


def test_a_room_is_kept_for_a_day_until_its_first_game_begins():
    table = Table(players=1)
    assert document.lifetime(table.room) == 24 * 3600
    table.join(1)
    assert document.lifetime(table.room) == 7 * 24 * 3600


@pytest.mark.parametrize("store", ["sqlite", "redis"])
async def test_a_live_room_that_a_newer_server_saves_is_refused_untouched(
    site, request, caplog, store
):
    await site.serve(redis_url=request.getfixturevalue("redis").url if store == "redis" else None)
    maker, breaker, _ = await site.table()
    await maker.do("code:set", code=[1, 2, 3, 4])
    room_id, row = maker.room["id"], {"row": 0, "pegs": [1, 1, 2, 2]}
    saved = await site.load(room_id)
    newer = saved.replace(b'"version":3', b'"version":4').replace(b'"clock"', b'"later":1,"clock"')
    assert await site.save(room_id, saved, newer)

    for client, command, arguments in [
        (breaker, "row:confirm", row),
        (breaker, "row:draft", row),
        (maker, "code:set", {"code": [1, 2, 3, 4]}),
        (await site.client(), "room:join", {"room": room_id, "as": "spectator"}),
    ]:
        error = (await client.ask(command, **arguments))["error"]
        assert error["reason"] == "room_too_new"
        assert "needs upgrading" in error["message"]
    assert await site.load(room_id) == newer
    (line,) = (line for line in caplog.messages if room_id in line)
    assert "needs upgrading" in line

    assert await site.save(room_id, newer, saved)
    await breaker.do("row:confirm", **row)
