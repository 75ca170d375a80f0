"""Regenerate the solver's opening books: python -m scripts.books [4x6 ...]"""

import sys
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from pegbreak.board.rules import BULLS_AND_COWS, Rules
from pegbreak.board.state import Row
from pegbreak.solver import book
from pegbreak.solver.search import best_guess, estimate
from pegbreak.solver.space import Numbers, Space, space_for


class Recipe(NamedTuple):
    rules: Rules
    widths: tuple[int, ...]
    """How many guesses to try for each row. Later rows are left to the live search."""


BOOKS = {
    "4x6": Recipe(Rules(pegs=4, colors=6), (20,) * 8),
    "violet": Recipe(Rules(pegs=4, colors=6, scoring="per_peg"), (10,) * 8),
    "4x7": Recipe(Rules(pegs=4, colors=7), (16,) * 8),
    "5x8": Recipe(Rules(pegs=5, colors=8), (2, 4)),
    "bulls": Recipe(BULLS_AND_COWS, (1, 2, 90, 40, 16, 8, 4, 4)),
}


class Planner:
    """A depth-first search for the fewest guesses in total, over the most promising guesses."""

    def __init__(self, space: Space, widths: tuple[int, ...]) -> None:
        self._space = space
        self._widths = widths
        self._floors = np.array([_floor(n, space) for n in range(space.size + 1)])
        self._salt = np.random.RandomState(0).randint(1 << 30, size=space.win + 1) ** 2 >> 12
        self._live_totals: dict[bytes, int] = {}
        self._known: dict[tuple[int, bytes], tuple[int, int | None]] = {}
        """A total and the guess that reaches it, or a lower bound and None."""

    def total(self, codes: Numbers, row: int = 0, limit: int = sys.maxsize) -> int:
        """The guesses that all these codes need together, or at least `limit` if it is no fewer."""
        if len(codes) <= 2 or row == len(self._widths):
            return self._live_total(codes)
        total, choice = self._known.get((row, codes.tobytes()), (0, None))
        if choice is not None or total >= limit:
            return total
        for guess, floor in self._promising(codes, limit)[: self._widths[row]]:
            if floor >= limit:
                continue
            total = self._total_after(guess, codes, row, floor, limit)
            if total < limit:
                limit, choice = total, guess
        self._known[row, codes.tobytes()] = limit, choice
        return limit

    def lines(self, codes: Numbers, rows: tuple[Row, ...] = ()) -> Iterator[str]:
        """The book leaves out positions in which the live search needs no more guesses."""
        if self._live_total(codes) <= self.total(codes, len(rows)):
            return
        _, guess = self._known[len(rows), codes.tobytes()]
        assert guess is not None
        yield book.line(self._space, rows, guess)
        for outcome, part in self._space.parts(guess, codes).items():
            yield from self.lines(part, (*rows, self._space.row_of(guess, outcome)))

    def _live_total(self, codes: Numbers) -> int:
        if len(codes) <= 2:
            return 2 * len(codes) - 1
        if (key := codes.tobytes()) not in self._live_totals:
            parts = self._space.parts(best_guess(self._space, codes), codes)
            self._live_totals[key] = len(codes) + sum(map(self._live_total, parts.values()))
        return self._live_totals[key]

    def _total_after(self, guess: int, codes: Numbers, row: int, floor: int, limit: int) -> int:
        """Swap each part's floor for its true total, and stop as soon as that passes the limit."""
        total = floor
        for part in sorted(self._space.parts(guess, codes).values(), key=len, reverse=True):
            others = total - int(self._floors[len(part)])
            total = others + self.total(part, row + 1, limit - others)
            if total >= limit:
                break
        return total

    def _promising(self, codes: Numbers, limit: int) -> list[tuple[int, int]]:
        """Guesses, each with the least total that it could reach.

        Of those with the same part sizes only the first is tried, as most are mirror images.
        """
        guesses = codes
        sizes = self._space.part_sizes(guesses, codes)
        # No other row can beat a possible code that tells the rest apart, or all but two.
        if np.count_nonzero(sizes, axis=1).max() < len(codes) - 1:
            guesses = self._space.guesses
            sizes = self._space.part_sizes(guesses, codes)
        floors = len(codes) + self._floors[sizes[:, :-1]].sum(axis=1)
        useful = np.flatnonzero((floors < limit) & (sizes.max(axis=1) < len(codes)))
        if not len(useful):
            return []
        shapes = sizes[useful] @ self._salt
        firsts = useful[np.unique(shapes, return_index=True)[1]]
        chosen = firsts[np.lexsort((firsts, estimate(sizes[firsts])))[: max(self._widths)]]
        return list(zip(guesses[chosen].tolist(), floors[chosen].tolist(), strict=True))


def _floor(count: int, space: Space) -> int:
    """The total for `count` codes if every guess could win and had every outcome."""
    # Classic scoring cannot call one peg misplaced when all the others are exact.
    branches = space.pegs * (space.pegs + 3) // 2 - (space.scoring == "classic")
    total, room = 0, 1
    while count > 0:
        total += count
        count -= room
        room *= branches
    return total


def main() -> None:
    for name in sys.argv[1:] or BOOKS:
        rules, widths = BOOKS[name]
        space = space_for(rules)
        planner = Planner(space, widths)
        lines = list(planner.lines(space.codes))
        (book.FOLDER / book.file_name(space)).write_text("".join(f"{line}\n" for line in lines))
        print(f"{name}: at most {planner.total(space.codes):,} guesses, {len(lines)} lines")


if __name__ == "__main__":
    main()
