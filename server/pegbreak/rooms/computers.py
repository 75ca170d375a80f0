"""What a computer player does. It is given its seat's view, so it knows no more than a person."""

import zlib
from collections.abc import Awaitable, Callable, Sequence
from random import Random

from pegbreak.game.board import Row
from pegbreak.game.commands import ConfirmClues, ConfirmRow, GameCommand, SetCode
from pegbreak.game.room import Strength
from pegbreak.game.rules import Pegs, Rules, draw_code
from pegbreak.game.views import RoomView

Choose = Callable[[Rules, Sequence[Row], Strength, int], Awaitable[Pegs]]


async def computer_move(
    view: RoomView, seat: int, strength: Strength, choose: Choose, random: Random
) -> GameCommand:
    """Return the move that is due from this seat."""
    rules = view.settings.rules
    for board in view.boards:
        if board.maker == seat and board.phase == "setting" and not board.code_set:
            return SetCode(view.game, draw_code(rules, random))
        if board.maker == seat and board.phase == "clues":
            return ConfirmClues(view.game, len(board.rows) - 1, exact=0, misplaced=0)
    (own,) = (board for board in view.boards if board.breaker == seat)
    rows = [row for row in own.rows if isinstance(row, Row)]
    # Processes that share the room choose the same guess, so that the later one is a repeat.
    seed = zlib.crc32(f"{view.id} {view.game} {seat} {len(rows)}".encode())
    return ConfirmRow(view.game, len(rows), await choose(rules, rows, strength, seed))
