"""One code and one breaker's rows against it."""

from collections.abc import Sequence
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from pegbreak.board.rules import Pegs, Rules
from pegbreak.board.scoring import score

BoardPhase = Literal["setting", "guessing", "clues", "solved", "failed"]
GivingUp = Literal["resigned", "left", "absent"]
MakerGivingUp = Literal["maker_resigned", "maker_left", "maker_absent"]
Ending = Literal["solved", "out_of_rows", "out_of_time", GivingUp, MakerGivingUp]

BY_MAKER: dict[GivingUp, Ending] = {
    "resigned": "maker_resigned",
    "left": "maker_left",
    "absent": "maker_absent",
}


class SeenRow(Struct, frozen=True):
    """A locked row as someone may see it. Its clues are None while the clue panel is open."""

    pegs: Pegs | None
    exact: int | None
    misplaced: int | None


class Row(SeenRow, frozen=True):
    """A locked row, with nothing hidden."""

    pegs: Pegs
    exact: int | None = None
    misplaced: int | None = None


class RuledOut(Struct, frozen=True):
    """An earlier row, and the clues that it would have earned had a guess been the code."""

    row: int
    exact: int
    misplaced: int


def ruled_out_by(rules: Rules, rows: Sequence[Row], guess: Pegs) -> RuledOut | None:
    """Return the first row whose clues show that this guess is not the code."""
    for index, row in enumerate(rows):
        clues = score(rules.scoring, guess, row.pegs)
        if clues != (row.exact, row.misplaced):
            return RuledOut(index, *clues)
    return None


class Board(Struct, frozen=True, omit_defaults=True):
    maker: int | None
    """None when the server drew the code."""
    breaker: int
    """Like `maker`, a number that only the board's owner gives a meaning. In a room, a seat."""
    code: Pegs | None = None
    rows: tuple[Row, ...] = ()
    shield_open: bool = False
    peeked: bool = False
    ending: Ending | None = None
    since: int = 0
    """The time, in milliseconds, at which the move that is due on this board came due."""
    used_ms: int = 0
    """The breaker's time up to then."""

    @classmethod
    def against(cls, code: Pegs, breaker: int = 0) -> Self:
        """Return an empty board whose code no player made."""
        return cls(None, breaker, code)

    @property
    def phase(self) -> BoardPhase:
        if self.ending:
            return "solved" if self.ending == "solved" else "failed"
        if self.code is None:
            return "setting"
        return "clues" if self.rows and self.rows[-1].exact is None else "guessing"

    @property
    def effort(self) -> tuple[int, int]:
        """Rows, then time. Of two solved boards, the one with less is the better."""
        return len(self.rows), self.used_ms

    def time_used(self, now: int) -> int:
        """Return the breaker's time, if the clock has run ever since the move came due."""
        # Another process's clock may be a little ahead of this one's.
        return self.used_ms + max(0, now - self.since)

    def runs_out_at(self, limit_ms: int) -> int:
        """Return when the breaker's time reaches a limit, if the clock keeps running."""
        return self.since + limit_ms - self.used_ms

    def lock_row(self, pegs: Pegs) -> Self:
        return replace(self, rows=(*self.rows, Row(pegs)))

    def place_clues(self, rules: Rules) -> Self:
        """Give the last row its true clues, and end the board if that row decides it."""
        assert self.code is not None
        pegs = self.rows[-1].pegs
        rows = (*self.rows[:-1], Row(pegs, *score(rules.scoring, self.code, pegs)))
        if pegs == self.code:
            return replace(self, rows=rows, ending="solved")
        return replace(self, rows=rows, ending="out_of_rows" if len(rows) == rules.rows else None)

    def end(self, rules: Rules, ending: Ending) -> Self:
        """End the board early. A finished board never has a row without clues."""
        board = self.place_clues(rules) if self.phase == "clues" else self
        return replace(board, ending=ending)
