"""Goes through a game row by row: how good each guess was, and how lucky."""

from collections.abc import Sequence

import numpy as np

from pegbreak.board.analysis import BestGuess, Review, ReviewedRow, Verdict
from pegbreak.board.rules import Rules
from pegbreak.board.state import Row, ruled_out_by
from pegbreak.solver.players import expert_guess
from pegbreak.solver.space import Numbers, Space, space_for

FEW_CODES = 12
LEAST_QUALITY: dict[Verdict, float] = {"best": 0.98, "good": 0.85, "fair": 0.65, "weak": 0}
# A win is worth a little more than knowing the code. So a guess that cannot win but tells two
# codes apart is still good, and any guess but the last code left is worth nothing.
WIN_BITS = 0.3


class Split:
    """How one guess divides the codes."""

    def __init__(self, space: Space, guess: int, codes: Numbers) -> None:
        self._sizes = np.bincount(space.outcomes(guess, codes), minlength=space.win + 1)
        self._shares = self._sizes / len(codes)
        self._left = np.append(self._sizes[: space.win], 0)
        self.can_win = bool(self._sizes[space.win])
        self.expected = round(float((self._shares * self._left).sum()), 3)

    @property
    def bits(self) -> float:
        """What the clues are expected to tell."""
        shares = self._shares[self._sizes > 0]
        return float(WIN_BITS * self._shares[-1] - (shares * np.log2(shares)).sum())

    def luck(self, outcome: int) -> float:
        worse = self._shares[self._left > self._left[outcome]].sum()
        tied = self._shares[self._left == self._left[outcome]].sum()
        return round(float(worse + tied / 2), 3)


def review(rules: Rules, rows: Sequence[Row]) -> Review:
    space = space_for(rules, rows)
    space.candidates(rows)  # Refuse a contradiction before any search.
    reviewed, before = [], space.codes
    for index, row in enumerate(rows):
        after = space.narrow(before, row)
        reviewed.append(_review_row(rules, rows[:index], row, before, after))
        before = after
    return Review(tuple(reviewed))


def _review_row(
    rules: Rules, earlier: Sequence[Row], row: Row, before: Numbers, after: Numbers
) -> ReviewedRow:
    space, best_guess = space_for(rules), expert_guess(rules, earlier, before)
    played, best = Split(space, space.number(row.pegs), before), Split(space, best_guess, before)
    quality = round(min(played.bits / best.bits, 1.0), 3)
    return ReviewedRow(
        before=len(before),
        remaining=len(after),
        expected=played.expected,
        best=BestGuess(space.pegs_of(best_guess), best.expected),
        quality=quality,
        verdict=next(verdict for verdict, least in LEAST_QUALITY.items() if quality >= least),
        luck=played.luck(space.outcome_of(row)),
        possible=played.can_win,
        ruled_out_by=ruled_out_by(rules, earlier, row.pegs),
        codes=tuple(map(space.pegs_of, after)) if len(after) <= FEW_CODES else None,
    )
