import pytest

from pegbreak.rooms.rules.claims import claimable
from tests.support.table import Table

CODE = [1, 2, 3, 4]


def test_a_stalling_breaker_can_be_claimed_against_after_five_minutes():
    table = Table()
    table.wait(200)
    table.send(0, "code:set", code=CODE)
    table.wait(200)
    table.send(1, "shield:set", open=True)
    table.wait(99.999)
    assert table.refusal(0, "game:claim", seat=1).reason == "claim_too_early"
    table.wait(10_000)
    assert (table.room.phase, claimable(table.room, table.context)) == ("playing", [1])
    assert table.refusal(1, "game:claim", seat=0).code == "stale"
    assert table.refusal(1, "game:claim", seat=1).code == "forbidden"
    assert table.refusal(2, "game:claim", seat=1).code == "forbidden"
    table.send(0, "game:claim", seat=1)
    assert (table.board.ending, table.scores) == ("absent", [13, 0])


@pytest.mark.parametrize("online_for", [0, 100])
def test_an_offline_maker_can_be_claimed_against_after_a_minute_away(online_for):
    table = Table()
    table.wait(online_for)
    table.offline = {0: table.now}
    table.wait(59.999)
    assert claimable(table.room, table.context) == []
    table.wait(0.001)
    table.send(1, "game:claim", seat=0)
    assert (table.board.ending, table.scores) == ("maker_absent", [0, 0])


def test_a_host_who_never_asks_for_the_next_game_loses_the_seat():
    table = Table()
    table.send(0, "game:resign")
    table.offline = {0: table.now}
    table.wait(1000)
    assert claimable(table.room, table.context) == []
    table.send(1, "game:next")
    table.wait(59)
    assert claimable(table.room, table.context) == []
    table.wait(1)
    table.send(1, "game:claim", seat=0)
    assert (table.room.game, table.room.phase, table.room.host) == (2, "waiting", 1)


def test_a_guest_who_claims_against_the_host_can_invite_at_once():
    table = Table()
    table.wait(300)
    table.send(1, "game:claim", seat=0)
    table.send(1, "seat:free", seat=0)
    table.join(2)
    assert (table.room.host, table.room.seat_of("2")) == (1, 0)


def test_a_running_clock_is_the_only_limit_for_a_player_who_is_there():
    table = Table(clock=10)
    table.wait(300)
    assert claimable(table.room, table.context) == [0], "no clock runs for a maker"
    table.send(0, "code:set", code=CODE)
    table.wait(400)
    assert claimable(table.room, table.context) == []
    table.offline = {1: table.now}
    table.wait(59.999)
    assert claimable(table.room, table.context) == []
    table.wait(0.001)
    assert claimable(table.room, table.context) == [1]


def change_settings(table):
    rows = 10 if (table.room.next_settings or table.room.settings).rules.rows == 12 else 12
    settings = {"mode": table.room.settings.mode, "rules": {"rows": rows}}
    table.send(0, "room:configure", settings=settings)


@pytest.mark.parametrize("pause", [0, 20, 299])
@pytest.mark.parametrize("mode", ["classic", "race"])
def test_a_host_who_keeps_changing_settings_is_not_idle_but_has_to_stop(mode, pause):
    table = Table(mode=mode)
    if mode == "classic":
        table.send(0, "game:resign")
    began, changes = table.now, 0
    while "room:configure" in table.view(0)["may"]:
        if mode == "classic":
            table.send(1, "game:next")
        table.wait(pause)
        assert claimable(table.room, table.context) == []
        change_settings(table)
        changes += 1
        assert changes <= 20
    assert changes >= 3
    assert table.now - began <= 15 * 60_000
    assert table.refusal(0, "room:configure", settings={"clock": 1}).reason == "settings_locked"

    if mode == "classic":
        table.send(1, "game:next")
    table.wait(299)
    assert claimable(table.room, table.context) == []
    table.wait(1)
    assert claimable(table.room, table.context) == [0]
    table.send(0, "game:next" if mode == "classic" else "game:start")
    for player in (0, 1) if mode == "race" else (0,):
        table.send(player, "game:resign")
    assert "room:configure" in table.view(0)["may"]


def test_a_host_whom_nobody_waits_for_may_change_settings_without_end():
    table = Table(players=1, mode="race")
    table.send(0, "seat:computer", seat=1, strength="easy")
    for _ in range(30):
        table.wait(200)
        change_settings(table)


def test_seating_and_freeing_computers_cannot_put_a_race_off_for_ever():
    table = Table(mode="race")
    for _ in range(6):
        table.wait(100)
        table.send(0, "seat:computer", seat=2, strength="easy")
        table.send(0, "seat:free", seat=2)
    assert claimable(table.room, table.context) == [0]
