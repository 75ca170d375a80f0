"""Opening books: guesses worked out in advance, with more search than a hint has time for.

A book is a text file for one size and scoring. Each line has the rows so far and then the guess:
`1123=0,1 2445` says to play 2445 after 1123 has earned no exact clue and one misplaced.
Symbols count from 1, so a game with a gap shares the book of one with another colour.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from pegbreak.board.rules import Pegs
from pegbreak.board.state import Row
from pegbreak.solver.space import Space

FOLDER = Path(__file__).with_name("books")


def file_name(space: Space) -> str:
    repeats = "" if space.repeats else "-distinct" if space.distinct else "-no-repeats"
    return f"{space.pegs}x{len(space.symbols)}-{space.scoring}{repeats}.txt"


def look_up(space: Space, rows: Sequence[Row]) -> int | None:
    guess = _read(file_name(space)).get(_history(space, rows))
    if guess is None:
        return None
    return space.number(tuple(space.symbols[int(digit, 16) - 1] for digit in guess))


def line(space: Space, rows: Sequence[Row], guess: int) -> str:
    return f"{_history(space, rows)} {_spell(space, space.pegs_of(guess))}".lstrip()


def _history(space: Space, rows: Sequence[Row]) -> str:
    return " ".join(f"{_spell(space, row.pegs)}={row.exact},{row.misplaced}" for row in rows)


def _spell(space: Space, pegs: Pegs) -> str:
    return "".join(f"{space.symbols.index(peg) + 1:x}" for peg in pegs)


@cache
def _read(name: str) -> dict[str, str]:
    path = FOLDER / name
    lines = path.read_text().splitlines() if path.exists() else []
    return {history: guess for history, _, guess in (text.rpartition(" ") for text in lines)}
