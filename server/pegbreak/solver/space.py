"""Every row of a game as bit masks, so that clues are two ANDs and two population counts."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from pegbreak.board.analysis import Contradiction, check_position
from pegbreak.board.rules import Pegs, Rules, Scoring
from pegbreak.board.state import Row

Numbers = NDArray[np.intp]
"""Rows by number: their pegs are the digits, with the first hole the most significant."""

# Pairs of guess and code scored at once. More would not stay in the processor's cache.
_BATCH = 1 << 15


class Space:
    """A mask has one field of `pegs` bits for each symbol, which makes at most 60 bits.

    An outcome is a pair of clues as one number: `exact * (pegs + 1) + misplaced`.
    """

    def __init__(
        self, pegs: int, symbols: range, repeats: bool, scoring: Scoring, distinct: bool
    ) -> None:
        self.pegs, self.symbols, self.repeats, self.scoring = pegs, symbols, repeats, scoring
        self.distinct = distinct
        self.size: int = len(symbols) ** pegs
        self.win = pegs * (pegs + 1)
        self.weights = len(symbols) ** np.arange(pegs - 1, -1, -1)

        full = np.uint64(2**pegs - 1)
        lowest = np.array([1 << pegs * field for field in range(len(symbols))], np.uint64)
        places = tallies = np.zeros(1, np.uint64)
        for hole in range(pegs):
            places = (places[:, None] | lowest << np.uint64(hole)).ravel()
            tallies = tallies[:, None]
            tallies = (tallies | (tallies & lowest * full) << np.uint64(1) | lowest).ravel()
        present = tallies & lowest.sum()

        # Which holes each symbol is in, and how many there are of it, in unary.
        self._places, self._tallies = places, tallies
        # How many guessed pegs of each symbol a code answers for. In per_peg scoring: all.
        self._answers = tallies if scoring == "classic" else present * full
        self.codes: Numbers = np.flatnonzero(repeats | (present == tallies))
        self.guesses: Numbers = self.codes if distinct or repeats else np.arange(self.size)
        self.barred: NDArray[np.bool] = distinct & (present != tallies)
        """For each row, whether it may not be guessed."""

    def number(self, pegs: Pegs) -> int:
        return int((np.array(pegs) - self.symbols.start) @ self.weights)

    def digits(self, numbers: Numbers) -> Numbers:
        return numbers[:, None] // self.weights % len(self.symbols)

    def pegs_of(self, number: int) -> Pegs:
        return tuple(self.symbols[digit] for digit in self.digits(np.array([number]))[0])

    def outcome_of(self, row: Row) -> int:
        assert row.exact is not None
        assert row.misplaced is not None
        return row.exact * (self.pegs + 1) + row.misplaced

    def row_of(self, guess: int, outcome: int) -> Row:
        return Row(self.pegs_of(guess), *divmod(outcome, self.pegs + 1))

    def outcomes(self, guess: int, codes: Numbers) -> NDArray[np.uint8]:
        """The outcome of one guess against each code."""
        exact = np.bitwise_count(self._places[codes] & self._places[guess])
        matched = np.bitwise_count(self._answers[codes] & self._tallies[guess])
        outcomes: NDArray[np.uint8] = exact * np.uint8(self.pegs) + matched
        return outcomes

    def part_sizes(self, guesses: Numbers, codes: Numbers) -> Numbers:
        """How many of the codes give each outcome (columns) to each guess (rows)."""
        width = self.win + 1
        step = max(1, _BATCH // len(codes))
        starts = np.arange(min(step, len(guesses)))[:, None] * width
        places, answers = self._places[codes], self._answers[codes]
        sizes = np.empty((len(guesses), width), np.intp)
        for first in range(0, len(guesses), step):
            batch = guesses[first : first + step, None]
            exact = np.bitwise_count(self._places[batch] & places)
            matched = np.bitwise_count(self._tallies[batch] & answers)
            cells = exact * np.uint8(self.pegs) + matched + starts[: len(batch)]
            counts = np.bincount(cells.ravel(), minlength=len(batch) * width)
            sizes[first : first + step] = counts.reshape(-1, width)
        return sizes

    def parts(self, guess: int, codes: Numbers) -> dict[int, Numbers]:
        """The codes that each outcome leaves, apart from a win."""
        outcomes = self.outcomes(guess, codes)
        seen = np.flatnonzero(np.bincount(outcomes)[: self.win]).tolist()
        return {outcome: codes[outcomes == outcome] for outcome in seen}

    def narrow(self, codes: Numbers, row: Row) -> Numbers:
        """Keep the codes that would have given this row its clues."""
        fitting: Numbers = codes[
            self.outcomes(self.number(row.pegs), codes) == self.outcome_of(row)
        ]
        return fitting

    def candidates(self, rows: Sequence[Row]) -> Numbers:
        """The codes that fit every row, in order. There is at least one."""
        codes = self.codes
        for index, row in enumerate(rows):
            codes = self.narrow(codes, row)
            if not len(codes):
                raise Contradiction(index)
        return codes


# The largest takes 32 MB.
_cached_space = lru_cache(maxsize=3)(Space)


def space_for(rules: Rules, rows: Sequence[Row] = ()) -> Space:
    """Refuses rules and rows that are malformed."""
    check_position(rules, rows)
    return _cached_space(rules.pegs, rules.symbols, rules.repeats, rules.scoring, rules.distinct)
