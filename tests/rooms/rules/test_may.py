"""The view's `may` and `joinable` say exactly what the room would accept."""

from contextlib import suppress
from copy import copy
from itertools import product
from random import Random

import pytest

from pegbreak.common.errors import Refusal
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.daily import daily_rooms
from pegbreak.rooms.rules.modes import MODES
from tests.support.random_play import any_settings, random_action
from tests.support.table import Table


def attempts(room, seat):
    """Return, for each command that `may` can name, arguments that include any that could work."""
    pegs, rows = [1] * room.rules.pegs, range(room.rules.rows + 1)
    seats = range(len(room.seats))
    settings = [{"mode": mode, "clock": clock} for mode, clock in product(MODES, (3, 5))]
    return {
        "code:set": [{"code": pegs}, {"code": [2, *pegs[1:]]}],
        "row:confirm": [{"row": row, "pegs": pegs} for row in rows],
        "clues:confirm": [{"row": row, "exact": 0, "misplaced": 0} for row in rows],
        "shield:set": [{"open": True}, {"open": False}],
        "game:resign": [{}],
        "game:next": [{}],
        "game:start": [{}],
        "room:configure": [{"settings": each} for each in settings],
        "seat:computer": [{"seat": other, "strength": "easy"} for other in seats],
        "seat:free": [{"seat": other} for other in seats if other != seat],
    }


def changes_the_room(table, act):
    trial = copy(table)
    with suppress(Refusal):
        act(trial)
    return trial.room is not table.room


def accepted_from(table, seat):
    owner = "a spectator" if seat is None else table.room.seats[seat].owner
    return {
        name
        for name, arguments in attempts(table.room, seat).items()
        for each in arguments
        if changes_the_room(table, lambda trial, n=name, a=each: trial.send(owner, n, **a))
    }


def check(table):
    """Compare every viewer's view with what happens, and return the commands that were open."""
    joinable = changes_the_room(table, lambda trial: trial.join("a newcomer"))
    seen = set()
    for seat in (None, *table.room.players):
        view = table.view(seat)
        assert sorted(view["may"]) == sorted(accepted_from(table, seat)), (seat, table.room)
        assert view["joinable"] == joinable
        seen.update(view["may"])
    return seen


def play(table, random, steps):
    seen = check(table)
    for _ in range(steps):
        before = table.room
        if random.random() < 0.03:
            table.offline = {random.randrange(2): table.now}
            table.now += random.choice([6, 61, 301]) * 1000
        else:
            with suppress(Refusal):
                random_action(table, random)()
        # The server applies what is overdue before it decides anything.
        while changes_the_room(table, lambda trial: trial.wait(0)):
            table.wait(0)
        if table.room is not before:
            seen |= check(table)
    return seen


@pytest.mark.parametrize("modes", [*([mode] for mode in MODES), list(MODES)], ids="+".join)
def test_may_lists_a_command_exactly_when_it_would_change_the_room(modes):
    seen = set()
    for seed in range(4):
        random = Random(seed)
        table = Table(players=1, **any_settings(random, modes[0]))
        table.modes = modes
        seen |= play(table, random, 1000)
    assert seen >= {"row:confirm", "game:resign", "game:next", "room:configure"}
    assert len(modes) == 1 or seen == set(attempts(table.room, 0))


def test_the_same_holds_in_a_daily_room():
    seen = set()
    for seed in range(4):
        table = Table(players=1)
        table.modes = list(MODES)
        empty = next(daily_rooms(b"key", "2027-01-01", "0"))
        table.room = decide.join(empty, "0", None, table.context)
        seen |= play(table, Random(seed), 800)
        assert table.room.phase == "over"
    assert seen == {"row:confirm", "game:resign"}
