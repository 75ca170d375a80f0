"""Hints, reviews and the computer's guesses. Pure: the same input gives the same answer."""

from pegbreak.solver.players import choose, hint
from pegbreak.solver.reviews import review

__all__ = ["choose", "hint", "review"]
