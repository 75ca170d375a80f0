"""What the solver is asked, and what it answers. Using these does not load NumPy."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from pegbreak.board.rules import Pegs, Rules, check_guess, check_rules
from pegbreak.board.state import Row, RuledOut
from pegbreak.common.errors import Reason, Refusal

Strength = Literal["easy", "medium", "expert"]
Verdict = Literal["best", "good", "fair", "weak"]


class Position(Struct, frozen=True):
    rules: Rules = Rules()
    rows: Annotated[tuple[Row, ...], Meta(max_length=12)] = ()


class HintQuestion(Position, frozen=True, tag="hint"):
    pass


class ReviewQuestion(Position, frozen=True, tag="review"):
    pass


class MoveQuestion(Position, frozen=True, tag="move"):
    strength: Strength = "expert"
    seed: int = 0


Question = HintQuestion | ReviewQuestion | MoveQuestion


class Hint(Struct, frozen=True):
    guess: Pegs
    remaining: int


class BestGuess(Struct, frozen=True):
    guess: Pegs
    expected: float


class ReviewedRow(Struct, frozen=True):
    before: int
    remaining: int
    expected: float
    best: BestGuess
    quality: float
    verdict: Verdict
    luck: float
    possible: bool
    ruled_out_by: RuledOut | None
    codes: tuple[Pegs, ...] | None


class Review(Struct, frozen=True):
    rows: tuple[ReviewedRow, ...]


class Contradiction(Refusal):
    """No code fits this row, counted from 0, together with those before it."""

    def __init__(self, row: int) -> None:
        super().__init__(Reason.CONTRADICTION, row=row, number=row + 1)


def check_position(rules: Rules, rows: Sequence[Row]) -> None:
    check_rules(rules)
    for row in rows:
        check_guess(rules, row.pegs)
        if row.exact is None or row.misplaced is None or min(row.exact, row.misplaced) < 0:
            raise Refusal(Reason.MALFORMED, detail="a row needs `exact` and `misplaced`, from 0")
        if row.exact + row.misplaced > rules.pegs:
            raise Refusal(Reason.TOO_MANY_CLUES)
