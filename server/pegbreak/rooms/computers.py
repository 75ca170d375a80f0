"""What a computer player does. It is given its seat's view, so it knows no more than a person."""

from collections.abc import Awaitable, Callable, Sequence
from random import Random, SystemRandom

from msgspec.structs import replace

from pegbreak.board.analysis import Strength
from pegbreak.board.rules import Pegs, Rules, draw_code
from pegbreak.board.state import Row
from pegbreak.rooms.rules.commands import ConfirmClues, ConfirmRow, GameCommand, SetCode
from pegbreak.rooms.rules.state import Seat
from pegbreak.rooms.rules.views import RoomView

Choose = Callable[[Rules, Sequence[Row], Strength, int], Awaitable[Pegs]]


class Disguise:
    """A shuffle of the colours and the holes, which changes no clue.

    The solver's guesses are public. Undisguised, a rival in a race could work out a computer's
    hidden pegs from its clues, and with them the code.
    """

    def __init__(self, rules: Rules, whim: Random) -> None:
        shuffled = whim.sample(rules.symbols, len(rules.symbols))
        self._shown = dict(zip(rules.symbols, shuffled, strict=True))
        self._meant = dict(zip(shuffled, rules.symbols, strict=True))
        self._holes = whim.sample(range(rules.pegs), rules.pegs)

    def put_on(self, pegs: Pegs) -> Pegs:
        return tuple(self._shown[pegs[hole]] for hole in self._holes)

    def take_off(self, pegs: Pegs) -> Pegs:
        return tuple(self._meant[pegs[self._holes.index(hole)]] for hole in range(len(pegs)))


async def computer_move(view: RoomView, seat: int, player: Seat, choose: Choose) -> GameCommand:
    """Return the move that is due from this seat."""
    assert player.computer
    rules = view.settings.rules
    for board in view.boards:
        if board.maker == seat and board.phase == "setting" and not board.code_set:
            return SetCode(view.game, draw_code(rules, SystemRandom()))
        if board.maker == seat and board.phase == "clues":
            return ConfirmClues(view.game, len(board.rows) - 1, exact=0, misplaced=0)

    # The owner is secret, yet every process has it: all choose alike, and the later one repeats.
    whim = Random(f"{player.owner} {view.game}")
    disguise = Disguise(rules, whim)
    (own,) = (board for board in view.boards if board.breaker == seat)
    rows = [
        replace(row, pegs=disguise.take_off(row.pegs)) for row in own.rows if isinstance(row, Row)
    ]
    guess = await choose(rules, rows, player.computer, whim.getrandbits(48) + len(rows))
    return ConfirmRow(view.game, len(rows), disguise.put_on(guess))
