"""Who guesses what: the expert, whose guess is the hint, and two who overlook things."""

from collections.abc import Sequence
from random import Random

import numpy as np

from pegbreak.board.analysis import Hint, Strength
from pegbreak.board.rules import Pegs, Rules
from pegbreak.board.state import Row
from pegbreak.solver import book
from pegbreak.solver.search import best_guess, best_possible_guess, worst_guess
from pegbreak.solver.space import Numbers, space_for

OVERLOOKS = {"easy": 0.6, "medium": 0.1}
"""The chance of overlooking a row, for each row but the latest, afresh at every guess."""
BLUNDERS = {"easy": 30, "medium": 1}
"""The strict rule lets nobody overlook a row, so they play the worst of so many possible codes."""


def expert_guess(rules: Rules, rows: Sequence[Row], codes: Numbers) -> int:
    space = space_for(rules)
    # What the last row tells comes too late, so it must have a chance of winning.
    if rules.strict or len(rows) + 1 >= rules.rows:
        return best_possible_guess(space, codes)
    guess = book.look_up(space, rows)
    return best_guess(space, codes) if guess is None else guess


def hint(rules: Rules, rows: Sequence[Row]) -> Hint:
    space = space_for(rules, rows)
    codes = space.candidates(rows)
    return Hint(space.pegs_of(expert_guess(rules, rows, codes)), len(codes))


def choose(rules: Rules, rows: Sequence[Row], strength: Strength, seed: int) -> Pegs:
    """Below expert: any code not yet tried that fits the rows which the player has in mind."""
    if strength == "expert":
        return hint(rules, rows).guess
    space = space_for(rules, rows)
    possible = space.candidates(rows)
    random = Random(f"{seed} {len(rows)}")
    if rules.strict:
        drawn = possible[random.choices(range(len(possible)), k=BLUNDERS[strength])]
        return space.pegs_of(worst_guess(space, drawn, possible))
    in_mind = [row for row in rows[:-1] if random.random() >= OVERLOOKS[strength]]
    codes = space.candidates([*rows[-1:], *in_mind])
    tried = [space.number(row.pegs) for row in rows]
    untried = codes[np.isin(codes, tried, invert=True)]
    # Only a solved position has nothing left to try.
    options = untried if len(untried) else possible
    return space.pegs_of(options[random.randrange(len(options))])
