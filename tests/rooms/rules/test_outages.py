"""What an outage does to each kind of time in a room."""

import pytest

from pegbreak.rooms.rules.claims import claimable
from tests.support.table import Table

CODE, MISS = [1, 2, 3, 4], [1, 1, 1, 5]


def left_ms(table):
    return table.view(None)["boards"][0]["clock"]["left_ms"]


def test_a_clock_goes_on_from_where_it_stood_however_many_outages_nobody_saw():
    table = Table(players=1, mode="solo", clock=1)
    for _ in range(2):
        table.now += 10_000
        table.outage(70)
    table.wait(5)
    assert (left_ms(table), table.events) == (35_000, [])
    table.wait(34.999)
    assert left_ms(table) == 1
    table.wait(0.001)
    assert table.board.ending == "out_of_time"


def test_a_clock_that_ran_out_before_an_outage_stays_out():
    table = Table(players=1, mode="solo", clock=1)
    table.now += 61_000
    table.outage(70)
    for _ in range(2):
        table.wait(0)
    assert table.board.ending == "out_of_time"


def test_a_race_without_a_clock_is_not_written_but_its_times_leave_the_outage_out():
    table = Table(mode="race")
    table.send(0, "game:start")
    table.wait(10)
    table.guess(0, table.board.code)
    before = table.room
    table.outage(70)
    table.wait(2)
    assert table.room is before
    table.guess(1, table.board.code)
    assert [board.used_ms for board in table.room.boards] == [10_000, 12_000]


@pytest.mark.parametrize(("offline", "seconds"), [([], 60), ([0], 5)])
def test_a_clue_panel_gets_its_whole_wait_again(offline, seconds):
    table = Table()
    table.send(0, "code:set", code=CODE)
    table.guess(1, MISS)
    table.offline = dict.fromkeys(offline, table.now)
    table.wait(4)
    table.outage(70)
    table.wait(seconds - 0.001)
    assert table.board.phase == "clues"
    table.wait(0.001)
    assert table.board.phase == "guessing"


@pytest.mark.parametrize(("offline", "seconds"), [([], 300), ([0], 60)])
def test_a_claim_needs_its_whole_wait_again(offline, seconds):
    table = Table()
    table.offline = dict.fromkeys(offline, table.now)
    table.wait(seconds - 1)
    table.outage(70)
    table.wait(seconds - 0.001)
    assert claimable(table.room, table.context) == []
    table.wait(0.001)
    assert claimable(table.room, table.context) == [0]


def test_a_racer_has_time_to_come_back():
    table = Table(3, mode="race")
    table.offline = {2: table.now}
    table.outage(70)
    table.send(0, "game:start")
    assert len(table.room.boards) == 3


def test_a_computer_is_not_charged():
    table = Table(players=1, clock=1)
    table.send(0, "seat:computer", seat=1, strength="easy")
    table.send(0, "code:set", code=CODE)
    table.outage(70)
    table.wait(0)
    assert left_ms(table) == 60_000
