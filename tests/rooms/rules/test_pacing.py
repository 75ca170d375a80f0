"""When a computer moves, and what it is charged."""

import pytest

from pegbreak.rooms.rules.pacing import computer_turns, thinking_ms
from tests.support.table import Table

MISS = [1, 1, 1, 5]


def race(players=1, **settings):
    table = Table(players, mode="race", **settings)
    table.send(0, "seat:computer", seat=7, strength="easy")
    table.send(0, "game:start")
    return table


def is_due(table):
    ((at, _seat),) = computer_turns(table.room)
    return at <= table.now


def test_a_computer_takes_its_time_until_every_person_has_finished():
    table = race(players=2)
    table.guess(0, table.board.code)
    assert not is_due(table)
    table.send(1, "game:resign")
    assert is_due(table)


def test_a_computer_that_finishes_at_once_is_still_charged_for_its_thinking():
    table = race()
    table.wait(1)
    table.guess(0, table.board.code)
    thinking = thinking_ms(table.room, table.room.boards[1])
    table.guess(table.room.seats[7].owner, table.board.code)
    assert [board.used_ms for board in table.room.boards] == [1000, thinking]
    assert (table.room.winner, table.room.result.outcome) == (0, "least_time")


def test_a_computer_that_finishes_at_once_can_still_run_out_of_time():
    table = race(clock=1)
    table.send(0, "game:resign")
    while table.room.phase == "playing":
        table.guess(table.room.seats[7].owner, MISS)
        table.wait(0)
    assert (table.room.boards[1].ending, table.room.boards[1].used_ms) == ("out_of_time", 60_000)


@pytest.mark.parametrize(("mode", "hurries"), [("duel", True), ("classic", False)])
def test_a_computer_keeps_its_pace_for_a_maker_who_watches(mode, hurries):
    table = Table(players=1, mode=mode)
    table.send(0, "seat:computer", seat=1, strength="easy")
    table.send(0, "code:set", code=[1, 2, 3, 4])
    if mode == "duel":
        table.send(table.room.seats[1].owner, "code:set", code=MISS)
        table.guess(0, MISS)
    assert is_due(table) is hurries
