"""Duels and races."""

import pytest

from pegbreak.common.errors import Refusal
from pegbreak.rooms.rules.claims import claimable
from tests.support.table import Table

CODE, OTHER, MISS = [1, 2, 3, 4], [5, 5, 6, 6], [1, 1, 1, 5]


def duel():
    """Seat 0 has to find CODE, and seat 1 OTHER."""
    table = Table(mode="duel")
    table.send(1, "code:set", code=CODE)
    table.send(0, "code:set", code=OTHER)
    return table


def race(players=3):
    table = Table(players, mode="race")
    table.send(0, "game:start")
    assert list(table.board.code) != MISS
    return table


def verdict(table):
    return table.room.winner, table.room.results[-1].outcome


def test_a_duels_boards_open_together_and_a_set_code_is_final():
    table = Table(mode="duel")
    table.send(1, "code:set", code=CODE)
    assert [board["phase"] for board in table.view(0)["boards"]] == ["setting", "setting"]
    assert table.refusal(0, "row:confirm", row=0, pegs=MISS).code == "stale"
    assert table.refusal(1, "code:set", code=OTHER).code == "stale"
    table.wait(400)
    assert claimable(table.room, table.context) == [0]
    table.send(0, "code:set", code=OTHER)
    assert claimable(table.room, table.context) == []
    assert [board["code"] for board in table.view(0)["boards"]] == [None, OTHER]
    assert table.refusal(0, "shield:set", open=True).code == "forbidden"


def test_shields_stay_closed_until_every_board_has_finished():
    table = duel()
    table.guess(0, CODE)
    assert table.events == ["row_locked", "clues_placed", "board_finished"]
    assert [board["shield"] for board in table.view(None)["boards"]] == ["closed", "closed"]
    table.guess(1, MISS)
    table.guess(1, OTHER)
    assert [board["code"] for board in table.view(None)["boards"]] == [CODE, OTHER]
    assert (verdict(table), table.scores) == ((0, "fewest_rows"), [1, 0])


def test_equal_rows_are_decided_by_time():
    table = duel()
    table.wait(3)
    table.guess(1, OTHER)
    table.wait(2)
    table.guess(0, CODE)
    assert verdict(table) == (1, "least_time")
    assert [board["time_ms"] for board in table.view(None)["boards"]] == [5000, 3000]


def test_a_dead_heat_and_nobody_solving_are_draws():
    tied, unsolved = duel(), duel()
    tied.guess(0, CODE)
    tied.guess(1, OTHER)
    unsolved.send(0, "game:resign")
    unsolved.send(1, "game:resign")
    assert verdict(tied) == verdict(unsolved) == (None, "draw")
    assert tied.scores == unsolved.scores == [0, 0]


def test_a_duellist_who_leaves_does_not_take_their_code_along():
    table = duel()
    table.leave(1)
    table.guess(0, CODE)
    assert verdict(table) == (0, "only_solver")


@pytest.mark.parametrize("how", ["resigned", "left", "absent"])
def test_giving_up_a_duel_without_setting_a_code_loses_it(how):
    table = Table(mode="duel")
    table.wait(300)
    {
        "resigned": lambda: table.send(1, "game:resign"),
        "left": lambda: table.leave(1),
        "absent": lambda: table.send(0, "game:claim", seat=1),
    }[how]()
    assert [board.ending for board in table.room.boards] == [f"maker_{how}", how]
    assert (verdict(table), table.scores[0]) == ((0, "walkover"), 1)


def test_a_contest_is_decided_once_nobody_can_overtake_the_leader():
    table = race()
    for pegs in (MISS, MISS, table.board.code):
        table.guess(0, pegs)
    for player in (1, 1, 2, 2):
        assert "decided" not in table.view(None)
        table.wait(1)
        table.guess(player, MISS)
    assert table.view(None)["decided"] is table.view(1)["decided"] is True
    table.leave(0)
    assert "decided" not in table.view(None)
    table.guess(1, table.board.code)
    assert table.view(None)["decided"]
    table.send(2, "game:resign")
    assert "decided" not in table.view(None)


def test_freeing_a_duellist_discards_only_their_code():
    table = duel()
    table.send(0, "seat:free", seat=1)
    assert [board.code for board in table.room.boards] == [None, tuple(OTHER)]


def test_the_host_starts_a_race_of_two_or_more_and_latecomers_wait():
    table = Table(players=1, mode="race")
    assert table.refusal(0, "game:start").code == "stale"
    table.join(1)
    assert (table.room.phase, table.room.boards) == ("waiting", ())
    assert table.refusal(1, "game:start").code == "forbidden"
    assert table.refusal(1, "row:confirm", row=0, pegs=MISS).code == "stale"
    table.send(0, "game:start")
    assert table.events == ["game_started"]
    assert table.room.boards[0].code == table.room.boards[1].code
    with pytest.raises(Refusal, match="being played"):
        table.join(2)
    for player in (0, 1):
        table.send(player, "game:resign")
    table.join(2)
    for player in (0, 1):
        table.send(player, "game:next")
    assert (table.room.game, [board.breaker for board in table.room.boards]) == (2, [0, 1, 2])


def test_a_rivals_clues_show_at_once_and_their_pegs_at_the_end():
    table = race()
    table.guess(0, table.board.code)
    assert table.view(1)["boards"][0]["rows"] == [{"pegs": None, "exact": 4, "misplaced": 0}]
    assert table.view(0)["boards"][0]["code"] is None
    table.leave(1)
    table.wait(300)
    table.send(0, "game:claim", seat=2)
    assert table.view(None)["boards"][0]["rows"][0]["pegs"] == list(table.board.code)
    assert verdict(table) == (0, "only_solver")


def test_someone_who_left_a_race_cannot_win_it():
    table = race(2)
    table.guess(0, table.board.code)
    table.leave(0)
    table.guess(1, MISS)
    table.guess(1, table.board.code)
    assert table.room.winner == 1


def finish(table, *ready):
    for seat in breakers(table):
        table.guess(seat, table.board.code)
        table.wait(1)
    for seat in ready:
        table.send(seat, "game:next")


def breakers(table):
    return [board.breaker for board in table.room.boards]


@pytest.mark.parametrize("asked", [True, False])
def test_an_offline_racer_sits_out_until_they_are_back(asked):
    table = race()
    finish(table, *[2] * asked)
    table.offline = {2: table.now}
    for player in (0, 1):
        table.send(player, "game:next")
    table.wait(5)
    assert (table.room.game, table.room.phase, breakers(table)) == (2, "playing", [0, 1])
    table.offline = {}
    assert table.view(2)["may"] == []
    assert table.refusal(2, "game:resign").reason == "not_a_player"
    finish(table, 0, 1, 2)
    assert (table.room.game, breakers(table)) == (3, [0, 1, 2])


def test_a_reload_neither_starts_the_next_race_nor_misses_it():
    table = race()
    finish(table, 0, 1)
    table.offline = {2: table.now}
    table.wait(4.999)
    table.offline = {}
    table.wait(60)
    assert table.room.game == 1

    lobby = Table(4, mode="race")
    lobby.offline = {2: lobby.now - 4_999, 3: lobby.now - 5_000}
    lobby.send(0, "game:start")
    assert breakers(lobby) == [0, 1, 2]


@pytest.mark.parametrize("asked", [True, False])
def test_nobody_races_alone_or_waits_for_ever_for_a_rival(asked):
    table = race(2)
    finish(table, *[0] * asked)
    table.offline = {0: table.now}
    table.send(1, "game:next")
    table.wait(60)
    assert (table.room.game, claimable(table.room, table.context)) == (1, [0])


def test_computers_do_not_start_the_next_race_by_themselves():
    table = Table(mode="race")
    for seat in (2, 3):
        table.send(0, "seat:computer", seat=seat, strength="easy")
    table.send(0, "game:start")
    for player in table.room.players.values():
        table.send(player.owner, "game:resign")
    table.send(0, "game:next")
    table.offline = {0: table.now, 1: table.now}
    table.wait(60)
    assert table.room.game == 1


def test_a_latecomer_to_a_race_leaves_the_scores_alone():
    table = race(2)
    finish(table)
    table.join(2)
    assert table.scores[:3] == [1, 0, 0]


def test_a_host_who_never_starts_the_race_can_be_unseated():
    table = Table(3, mode="race")
    table.wait(300)
    table.send(2, "game:claim", seat=0)
    table.send(1, "game:start")
    assert [board.breaker for board in table.room.boards] == [1, 2]
