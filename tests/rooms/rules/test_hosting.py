"""Changing a room between games."""

import pytest

from pegbreak.common.errors import Refusal
from tests.support.table import Table


def next_game(table):
    for player in table.room.players.values():
        table.send(player.owner, "game:next")


def test_a_waiting_room_changes_at_once_and_drops_a_code_set_under_the_old_rules():
    table = Table(players=1)
    table.send(0, "code:set", code=[1, 2, 3, 4])
    table.send(0, "room:configure", settings={"rules": {"pegs": 5}})
    assert (table.events, table.room.rules.pegs, table.board.code) == (
        ["settings_changed"],
        5,
        None,
    )


def test_only_the_host_changes_the_room_and_not_during_a_game():
    table = Table()
    impossible = {"rules": {"colors": 2, "repeats": False}}
    assert table.refusal(1, "room:configure", settings=impossible).code == "invalid"
    assert table.refusal(0, "room:configure", settings={"clock": 2}).code == "invalid"
    assert table.refusal(1, "room:configure", settings={"mode": "duel"}).code == "forbidden"
    assert table.refusal(1, "room:list", listed=True).code == "forbidden"
    assert table.refusal(0, "room:configure", settings={"mode": "duel"}).code == "stale"
    table.send(0, "game:resign")
    assert table.refusal(0, "room:configure", settings={"mode": "solo"}).code == "room_full"


def test_new_rules_wait_for_the_next_game_which_everyone_must_ask_for_again():
    table = Table()
    table.send(1, "game:resign")
    table.send(1, "game:next")
    table.send(0, "room:configure", settings={"first_maker": 0, "rules": {"pegs": 6}})
    table.send(0, "game:next")
    assert (table.room.game, table.room.rules.pegs) == (1, 4)
    table.send(1, "game:next")
    assert (table.room.rules.pegs, table.board.maker, table.scores) == (6, 0, [13, 0])


def test_a_smaller_mode_moves_the_players_up_and_resets_the_score():
    table = Table(4, mode="race")
    table.send(0, "game:start")
    table.guess(3, table.board.code)
    table.send(1, "game:resign")
    table.leave(0)
    table.leave(2)
    table.send(1, "room:configure", settings={"mode": "duel"})
    with pytest.raises(Refusal, match="Every seat"):
        table.join(4)
    next_game(table)
    assert table.events == ["game_started"]
    assert ([seat.owner for seat in table.room.seats], table.room.host) == (["1", "3"], 0)
    assert table.scores == [0, 0]


def test_a_repeat_may_name_a_seat_that_the_next_game_no_longer_has():
    table = Table(3, mode="race")
    table.send(0, "game:start")
    for player in 1, 2, 0:
        table.send(player, "game:resign")
    table.leave(1)
    table.send(0, "room:configure", settings={"mode": "classic"})
    table.send(0, "game:next")
    table.send(0, "seat:free", seat=2)
    before = table.room
    assert (before.game, len(before.seats)) == (2, 2)
    for command in "seat:free", "game:claim":
        table.send(0, command, game=1, seat=2)
        assert table.room is before
    assert table.refusal(0, "seat:computer", game=1, seat=2, strength="easy").code == "stale"


def test_the_last_five_results_are_kept():
    table = Table(players=1, mode="solo")
    table.join(0, "Named")
    for _ in range(6):
        table.send(0, "game:resign")
        next_game(table)
    table.send(0, "shield:set", open=True)
    table.guess(0, table.board.code)
    results = table.view(None)["results"]
    assert [result["game"] for result in results] == [3, 4, 5, 6, 7]
    last = {"game": 7, "mode": "solo", "outcome": "peeked", "seat": 0, "name": "Named", "rows": 1}
    assert results[-1] == last | {"players": [{"seat": 0, "name": "Named"}]}


def test_a_hosts_command_for_another_game_is_stale_whoever_sends_it():
    table = Table(3, mode="race")
    table.send(0, "game:start")
    for player in range(3):
        table.send(player, "game:resign")
    next_game(table)
    assert table.refusal(1, "game:start", game=1).code == "stale"
    assert table.refusal(0, "seat:free", game=99, seat=5).code == "stale"


def test_a_host_who_frees_their_own_seat_has_left_the_game():
    table = Table(first_maker=1)
    table.send(1, "code:set", code=[1, 2, 3, 4])
    table.send(0, "shield:set", open=True)
    table.send(0, "seat:free", seat=0)
    assert table.scores == [None, 13]
