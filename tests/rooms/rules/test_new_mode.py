"""A mode is one class: the rest of the room follows from its answers."""

from pegbreak.board.state import Board
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.commands import CreateRoom
from pegbreak.rooms.rules.modes import MODES, Judgement, Mode
from pegbreak.rooms.rules.state import Settings
from tests.support.table import Table

CODE, MISS = [1, 2, 3, 4], [5, 5, 5, 5]


class Teacher(Mode):
    """Seat 0 is every pupil's maker. They hide their pegs, may peek, and score by solving."""

    seats = 4

    def deal(self, room, random):
        return tuple(
            Board(maker=0, breaker=seat, code=tuple(CODE)) for seat in room.players if seat
        )

    def judge(self, room):
        return Judgement("draw", None, self.ranks(room))

    def ranks(self, room):
        return {board.breaker: 1 for board in room.boards if board.ending == "solved"}

    def has_enough_players(self, room):
        return len(room.players) >= 3

    def starts_by_itself(self):
        return False

    def hides_pegs(self, room, now):
        return room.phase != "over"


def test_a_mode_that_mixes_the_rules_in_a_new_way_needs_nothing_else(monkeypatch):
    monkeypatch.setitem(MODES, "teacher", Teacher())
    table = Table(players=1)
    table.room = decide.create("K7QM2X", "0", CreateRoom(None, Settings("teacher")), table.context)
    table.join(1)
    assert "game:start" not in table.view(0)["may"]
    table.join(2)
    assert "game:start" in table.view(0)["may"]
    table.send(0, "game:start")
    assert table.view(1)["may"] == ["row:confirm", "shield:set", "game:resign"]

    table.guess(1, MISS)
    pegs = [table.view(seat)["boards"][0]["rows"][0]["pegs"] for seat in (1, 2, None)]
    assert pegs == [MISS, None, None]
    table.guess(1, CODE)
    table.send(0, "game:resign")
    boards = table.view(None)["boards"]
    assert [(b["ending"], b["rank"]) for b in boards] == [("solved", 1), ("maker_resigned", None)]
    assert table.scores == [0, 1, 0, None]

    for player in range(3):
        table.send(player, "game:next")
    assert (table.room.game, table.room.phase) == (2, "playing")
