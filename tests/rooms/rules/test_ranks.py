"""A board's rank agrees with who wins."""

from contextlib import suppress
from random import Random

import pytest

from pegbreak.common.errors import Refusal
from tests.support.random_play import any_settings, random_action
from tests.support.table import Table

MISS = [1, 1, 1, 5]


def race(players):
    table = Table(players, mode="race")
    table.send(0, "game:start")
    return table


def solve(table, player, rows=1):
    for _ in range(rows - 1):
        table.guess(player, MISS)
    table.guess(player, table.board.code)


def ranks(table):
    return [board["rank"] for board in table.view(None)["boards"]]


def test_ranks_go_by_rows_then_time_and_level_boards_share_one():
    table = race(5)
    assert ranks(table) == [None] * 5
    solve(table, 0, rows=2)
    assert ranks(table) == [1, None, None, None, None]
    table.wait(1)
    solve(table, 1)
    solve(table, 2)
    table.wait(1)
    solve(table, 3)
    table.send(4, "game:resign")
    assert (ranks(table), table.room.winner) == ([4, 1, 1, 3, None], None)


def test_a_game_of_one_board_has_no_rank():
    table = Table(players=1, mode="solo")
    solve(table, 0)
    assert ranks(table) == [None]


@pytest.mark.parametrize("rows", [1, 2], ids=["tying", "beating"])
def test_a_solver_who_left_cannot_lead(rows):
    table = race(4)
    solve(table, 0)
    table.leave(0)
    assert ranks(table) == [2, None, None, None], "nobody leads"
    solve(table, 1, rows)
    solve(table, 2, rows=3)
    assert ranks(table) == [3, 1, 2, None]
    table.send(3, "game:resign")
    assert (ranks(table), table.room.winner) == ([3, 1, 2, None], 1)
    for player in (1, 2):
        table.leave(player)
    table.join("a newcomer")
    assert ranks(table) == [3, 1, 2, None]


def test_a_dead_heat_behind_a_solver_who_left_stays_first():
    table = race(3)
    solve(table, 0)
    table.leave(0)
    solve(table, 1, rows=2)
    solve(table, 2, rows=2)
    table.leave(1)
    assert (ranks(table), table.room.winner) == ([3, 1, 1], None)


@pytest.mark.parametrize("mode", ["duel", "race"])
@pytest.mark.parametrize("seed", range(3))
def test_the_winner_is_alone_in_first_place_and_a_finished_games_ranks_stay(mode, seed):
    random = Random(seed)
    table = Table(players=1, **any_settings(random, mode))
    table.modes, final = [mode], {}
    for _ in range(4000):
        table.wait(random.choice([0, 0, 0, 0.001]))
        with suppress(Refusal):
            random_action(table, random)()
        room, now = table.room, ranks(table)
        assert [rank is not None for rank in now] == [b.ending == "solved" for b in room.boards]
        if room.phase == "over" and room.results[-1].outcome != "walkover":
            first = [b.breaker for b, rank in zip(room.boards, now, strict=True) if rank == 1]
            assert room.winner == (first[0] if len(first) == 1 else None)
            assert final.setdefault(room.game, now) == now
    assert any(1 in each for each in final.values())
