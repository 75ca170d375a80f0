"""Print how many guesses the solver needs: python -m bench.strength [table] [players]"""

import sys
from collections.abc import Iterator
from random import Random

import numpy as np

from pegbreak.board.analysis import Strength
from pegbreak.board.rules import BULLS_AND_COWS, Pegs, Rules, draw_code
from pegbreak.board.scoring import score
from pegbreak.board.state import Row
from pegbreak.solver import choose
from pegbreak.solver.players import expert_guess
from pegbreak.solver.space import Numbers, space_for

SEED = 1
SIZES = [(3, 4), (3, 6), (3, 8), (4, 4), (4, 6), (4, 7), (4, 8), (5, 6), (5, 8), (6, 6), (6, 8)]
STRENGTHS: tuple[Strength, ...] = "easy", "medium", "expert"


def seeded_codes(rules: Rules, count: int) -> list[Pegs]:
    random = Random(SEED)
    return [draw_code(rules, random) for _ in range(count)]


def expert_lengths(rules: Rules, codes: Numbers, rows: tuple[Row, ...] = ()) -> Iterator[int]:
    """The length of the expert's game for each code. Games share a guess until their clues part."""
    space, guess = space_for(rules), expert_guess(rules, rows, codes)
    if guess in codes:
        yield len(rows) + 1
    for outcome, part in space.parts(guess, codes).items():
        yield from expert_lengths(rules, part, (*rows, space.row_of(guess, outcome)))


def play(rules: Rules, code: Pegs, strength: Strength, seed: int) -> int | None:
    """The length of one game, or None if the rows ran out."""
    rows: list[Row] = []
    while len(rows) < rules.rows:
        guess = choose(rules, rows, strength, seed)
        rows.append(Row(guess, *score(rules.scoring, code, guess)))
        if guess == code:
            return len(rows)
    return None


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def print_head(*names: str) -> None:
    print()
    print_row(*names)
    print_row(*["---"] * len(names))


def size(rules: Rules) -> str:
    return "Bulls and Cows" if rules.is_digits else f"{rules.pegs} × {len(rules.symbols)}"


def table() -> None:
    print_head("Pegs × colours", "Codes", "Guesses", "Mean", "Longest game")
    for rules in [*(Rules(*each) for each in SIZES), BULLS_AND_COWS]:
        lengths = list(expert_lengths(rules, space_for(rules).codes))
        mean = f"{np.mean(lengths):.4f}"
        print_row(size(rules), f"{len(lengths):,}", f"{sum(lengths):,}", mean, max(lengths))


def players() -> None:
    print_head("Player", "Solved, of 200", "Mean")
    for strength in STRENGTHS:
        codes = enumerate(seeded_codes(Rules(), 200))
        won = [length for seed, code in codes if (length := play(Rules(), code, strength, seed))]
        print_row(strength, len(won), f"{np.mean(won):.2f}")


if __name__ == "__main__":
    for name in sys.argv[1:] or ["table", "players"]:
        {"table": table, "players": players}[name]()
