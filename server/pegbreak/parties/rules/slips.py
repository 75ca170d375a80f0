"""Rows that contradict their player's own earlier clues."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from pegbreak.board.rules import Pegs, Rules
from pegbreak.board.scoring import score

SlipKind = Literal["repeat", "absent", "colors", "places"]


class Slip(NamedTuple):
    kind: SlipKind
    row: int
    against: int
    """A row whose clues it contradicts. Both count from 0."""


def slips_in(rules: Rules, code: Pegs, guesses: Sequence[Pegs]) -> Iterator[Slip]:
    """A row slips if, as the code, it would have earned an earlier row other clues."""
    clues = [score(rules.scoring, code, guess) for guess in guesses[:-1]]
    for row, guess in enumerate(guesses):
        for against in range(row if guess != code else 0):
            given, implied = clues[against], score(rules.scoring, guess, guesses[against])
            if given != implied:
                is_repeat = guess in guesses[:row]
                kind = "repeat" if is_repeat else _kind(sum(given), sum(implied))
                yield Slip(kind, row, guesses.index(guess) if is_repeat else against)
                break


def _kind(given: int, implied: int) -> SlipKind:
    if given == implied:
        return "places"
    return "colors" if given else "absent"
