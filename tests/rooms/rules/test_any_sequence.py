"""Whatever anyone sends, in whatever order, these things hold."""

from math import inf
from random import Random

import pytest
from msgspec import json

from pegbreak.board.scoring import score
from pegbreak.common.errors import Refusal
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.claims import claim_times
from pegbreak.rooms.rules.lifecycle import is_move_of, is_same_turn
from pegbreak.rooms.rules.modes import MODES
from pegbreak.rooms.rules.pacing import computer_turns
from pegbreak.rooms.rules.patches import patches_between
from pegbreak.rooms.rules.timing import deadlines, has_deadlines
from pegbreak.rooms.rules.views import views_of
from tests.rooms.rules.test_document import format_by_terms
from tests.support.patches import patched
from tests.support.random_play import any_settings, random_action
from tests.support.table import Table


def as_sent(value):
    return json.decode(json.encode(value))


def alarm_for(room, context):
    computers = [at for at, _seat in computer_turns(room)]
    return min([*deadlines(room, context), *claim_times(room, context).values(), *computers, inf])


def check_invariants(table, before):
    room = table.room
    if is_same_turn(before, room):
        assert alarm_for(room, table.context) >= alarm_for(before, table.context)
        assert all(is_move_of(room, seat) == is_move_of(before, seat) for seat in room.players)
    assert has_deadlines(room) or not list(deadlines(room, table.context))
    assert room.version == before.version + (room != before)
    assert document.decode(room.id, saved := document.encode(room)) == room
    assert document.format_of(room) == format_by_terms(saved)
    assert len({seat.owner for seat in room.players.values()}) == len(room.players)
    assert len(room.players) <= MODES[(room.next_settings or room.settings).mode].seats
    assert (room.host is None) == (not room.players) == (not room.humans)
    assert (room.phase == "over") == (bool(room.boards) and all(b.ending for b in room.boards))
    old, new = (views_of(each, [*each.players, None], table.now) for each in (before, room))
    patches = patches_between(old, new)
    assert patches.keys() == old.keys() & new.keys()
    for seat, patch in patches.items():
        assert patched(as_sent(old[seat]), as_sent(patch)) == as_sent(new[seat]) == table.view(seat)
    for seat in room.players:
        is_maker = seat in [board.maker for board in room.boards]
        knows_more = room.phase != "over" and (is_maker or room.settings.mode == "race")
        assert knows_more or table.view(seat) | {"may": []} == table.view(None)
    for index, board in enumerate(room.boards):
        for number, row in enumerate(board.rows):
            if row.exact is None:
                assert (number, board.ending) == (len(board.rows) - 1, None)
            else:
                assert (row.exact, row.misplaced) == score(room.rules.scoring, board.code, row.pegs)
        if before.game == room.game and before.phase != "waiting" and before.boards[index].rows:
            earlier = before.boards[index]
            assert board.code == earlier.code
            assert all(a.pegs == b.pegs for a, b in zip(earlier.rows, board.rows, strict=False))
            assert len(board.rows) >= len(earlier.rows)
        if room.phase != "over" and not board.shield_open:
            for viewer in (None, board.breaker):
                assert table.view(viewer)["boards"][index]["code"] is None
        if room.phase != "over" and room.settings.mode == "race":
            for viewer in {None, *room.players} - {board.breaker}:
                assert not any(row["pegs"] for row in table.view(viewer)["boards"][index]["rows"])
        assert 0 <= board.used_ms <= (60_000 if room.settings.clock else table.now)


@pytest.mark.parametrize(
    ("seed", "modes"), list(enumerate([*([mode] for mode in MODES), list(MODES)] * 2)), ids=str
)
def test_invariants_hold_and_a_repeat_changes_nothing(modes, seed):
    random = Random(seed)
    table = Table(players=1, **any_settings(random, modes[0]))
    table.modes = modes
    for _ in range(2000):
        if random.random() < 0.03:
            before, table.offline = table.room, {random.randrange(2): table.now}
            table.wait(random.choice([6, 61, 301]))
            check_invariants(table, before)
        before, act = table.room, random_action(table, random)
        try:
            act()
        except Refusal:
            continue
        if (after := table.room) is before:
            continue
        check_invariants(table, before)
        if after.host == before.host:
            act()
            assert table.room is after
    assert table.room.game > 3
