"""A result, its reason and its names are settled as the game ends."""

import json
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from pegbreak.common.errors import Refusal
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.modes import MODES
from pegbreak.rooms.rules.views import held_seat
from tests.support.random_play import any_settings, random_action
from tests.support.table import Table

FIXTURES = Path(__file__).parents[2] / "fixtures"
CODE, MISS = [1, 2, 3, 4], [1, 1, 1, 5]
ANN, BOB = {"seat": 0, "name": "Ann"}, {"seat": 1, "name": "Bob"}


def duel(**settings):
    table = Table(mode="duel", **settings)
    for player, name in enumerate(["Ann", "Bob"]):
        table.join(player, name)
        table.send(player, "code:set", code=CODE)
    return table


def result(table):
    return table.view(None)["results"][-1]


@pytest.mark.parametrize(
    ("pace", "reason"), [("live", "level_rows_and_time"), ("relaxed", "level_rows")]
)
def test_a_draw_keeps_its_reason_and_names_whoever_comes_and_goes(pace, reason):
    table = duel(pace=pace)
    table.guess(0, CODE)
    table.guess(1, CODE)
    table.join(0, "Renamed")
    table.leave(1)
    table.join(2, "Cy")
    drawn = {"game": 1, "mode": "duel", "outcome": "draw", "reason": reason, "players": [ANN, BOB]}
    assert result(table) == drawn
    assert held_seat(table.room, 0, 0).result == table.room.result


@pytest.mark.parametrize(
    ("first", "second", "outcome", "reason"),
    [
        (MISS, MISS, "draw", "nobody_solved"),
        (CODE, MISS, "draw", "solvers_left"),
        (CODE, CODE, "only_solver", "solvers_left"),
        (MISS, CODE, "only_solver", None),
    ],
)
def test_someone_who_leaves_in_the_middle_is_still_named(first, second, outcome, reason):
    table = duel()
    table.guess(1, first)
    table.leave(1)
    assert table.view(None)["departed"] == [BOB]
    table.guess(0, second)
    if second is MISS:
        table.send(0, "game:resign")
    assert (result(table)["outcome"], result(table).get("reason")) == (outcome, reason)
    assert result(table)["players"] == [ANN, BOB]
    assert "departed" not in table.view(None)


def test_a_breaker_who_ends_the_game_by_leaving_is_named():
    table = Table()
    table.join(1, "Bob")
    table.leave(1)
    assert (result(table)["name"], result(table)["players"]) == ("Bob", [{"seat": 0}, BOB])


def test_a_racer_who_sits_out_is_not_among_its_players():
    table = Table(3, mode="race")
    table.offline = {2: 0}
    table.send(0, "game:start")
    for player in 2, 1, 0:
        table.leave(player)
    assert result(table)["players"] == [{"seat": 0}, {"seat": 1}]


@pytest.mark.parametrize("seed", range(3))
def test_whatever_follows_a_result_stays_and_names_everyone(seed):
    random = Random(seed)
    table = Table(players=1, **any_settings(random, "duel"))
    table.modes, settled = list(MODES), {}
    for _ in range(3000):
        was_private = not table.room.is_among_strangers
        with suppress(Refusal):
            random_action(table, random)()
        room = table.room
        if was_private and room.is_among_strangers:
            # Strangers may not read the names in earlier results either.
            settled |= {each.game: each for each in room.results}
        assert all(settled.setdefault(each.game, each) == each for each in room.results)
        assert room.phase == "playing" or not room.departed
        if room.result:
            parts = {seat for b in room.boards for seat in (b.maker, b.breaker)} - {None}
            assert [player.seat for player in room.result.players] == sorted(parts)
    assert len(settled) > 5


def test_a_draw_that_an_earlier_release_stored_is_settled_as_it_is_opened():
    table = duel()
    table.guess(0, CODE)
    table.guess(1, CODE)
    settled, saved = result(table), json.loads(document.encode(table.room)) | {"format": 1}
    saved["room"]["results"] = [{"game": 1, "mode": "duel", "outcome": "draw"}]
    table.room = document.decode("K7QM2X", json.dumps(saved).encode())
    table.leave(1)
    assert result(table) == settled


def test_a_room_of_format_4_opens_whole():
    table = Table()
    table.room = document.decode("K7QM2X", (FIXTURES / "room-format-4.json").read_bytes())
    assert (result(table)["reason"], result(table)["players"]) == ("level_rows", [ANN, BOB])
    assert table.view(None)["departed"] == [BOB]
