"""Relaxed rooms, strangers, and what calls an absent player back."""

import json

import pytest

from pegbreak.common.errors import Refusal
from pegbreak.places.facts import GameEnded
from pegbreak.rooms.facts import facts_between
from pegbreak.rooms.rules import decide, document, pairing
from pegbreak.rooms.rules.claims import claimable
from tests.support.table import Table

CODE, MISS = [1, 2, 3, 4], [1, 1, 2, 2]
DAY = 24 * 3600


def test_a_relaxed_room_has_no_clock():
    with pytest.raises(Refusal, match="no clock"):
        Table(pace="relaxed", clock=5)
    settings = {"pace": "relaxed", "clock": 5}
    assert Table(1).refusal(0, "room:configure", settings=settings).code == "invalid"


def test_only_a_relaxed_room_is_kept_for_30_days_and_needs_format_3():
    for pace, days, number in [("live", 7, 1), ("relaxed", 30, 3)]:
        table = Table(pace=pace)
        table.join(0, '","pace":"live"')
        saved = document.encode(table.room)
        assert (document.lifetime(table.room), json.loads(saved)["format"]) == (days * DAY, number)
        assert document.decode("K7QM2X", saved) == table.room


@pytest.mark.parametrize("offline", [False, True])
def test_a_claim_takes_seven_days_whatever_the_server_does_meanwhile(offline):
    table = Table(pace="relaxed")
    table.offline = {0: table.now} if offline else {}
    table.wait(6 * DAY)
    table.outage(60)
    table.wait(DAY - 61)
    assert table.refusal(1, "game:claim", seat=0).code == "stale"
    table.wait(1)
    table.send(1, "game:claim", seat=0)
    assert table.board.ending == "maker_absent"


def test_a_breaker_waits_for_clues_only_while_the_maker_is_there():
    table = Table(pace="relaxed")
    table.send(0, "code:set", code=CODE)
    table.guess(1, MISS)
    assert table.board.phase == "clues"
    table.offline = {0: table.now}
    table.wait(0)
    table.guess(1, MISS)
    assert [row.exact for row in table.board.rows] == [1, 1]


def test_being_a_day_later_does_not_lose_a_duel():
    table = Table(mode="duel", pace="relaxed")
    for player in (0, 1):
        table.send(player, "code:set", code=CODE)
    table.guess(0, CODE)
    assert "decided" not in table.view(1)
    table.wait(DAY)
    table.guess(1, CODE)
    assert table.room.results[-1].outcome == "draw"


def test_a_stranger_has_less_than_a_minute_to_set_a_code():
    table = Table(1)
    table.room = decide.join(pairing.empty_duel("K7QM2X"), "0", None, table.context)
    table.wait(600)
    table.join(1)
    table.send(0, "code:set", code=CODE)
    table.wait(49)
    assert claimable(table.room, table.context) == []
    table.wait(1)
    table.send(0, "game:claim", seat=1)
    assert table.room.winner == 0


def alerts_between(before, room):
    alerts = {}
    for fact in facts_between(before, room, 0):
        if isinstance(fact, GameEnded):
            alerts |= {room.seat_of(it.owner): "ended" for it in fact.players if not it.has_left}
        else:
            alerts[room.seat_of(fact.owner)] = fact.cause
    return alerts


def test_each_change_that_needs_a_player_has_one_alert():
    table = Table(1, clues="auto", pace="relaxed")
    for step, alerts in [
        (lambda: table.join(1), {0: "joined"}),
        (lambda: table.join(1, "Fox"), {}),
        (lambda: table.send(0, "code:set", code=CODE), {1: "move"}),
        (lambda: table.guess(1, MISS), {}),
        (lambda: table.guess(1, CODE), {0: "ended", 1: "ended"}),
        (lambda: table.send(0, "game:next"), {1: "rematch"}),
        (lambda: table.send(1, "game:next"), {}),
        (lambda: table.send(1, "code:set", code=CODE), {0: "move"}),
        (lambda: table.leave(0), {1: "ended"}),
    ]:
        before = table.room
        step()
        assert alerts_between(before, table.room) == alerts
