"""Print how many guesses the solver needs: python -m bench.strength [table|presets|players]"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import product
from random import Random

import numpy as np
from msgspec.structs import replace

from pegbreak.board.analysis import Strength
from pegbreak.board.rules import BULLS_AND_COWS, Pegs, Rules, Scoring, draw_code
from pegbreak.board.scoring import score
from pegbreak.board.state import Row
from pegbreak.solver import choose
from pegbreak.solver.players import expert_guess
from pegbreak.solver.space import Numbers, space_for

SEED = 1
SIZES = [(3, 4), (3, 6), (3, 8), (4, 4), (4, 6), (4, 7), (4, 8), (5, 6), (5, 8), (6, 6)]
TABLE = [
    (BULLS_AND_COWS, None),
    *((Rules(pegs, colors), None) for pegs, colors in SIZES),
    (Rules(6, 8), 2_000),
    (Rules(6, 8), None),
]
"""Rules, and the size of the sample if not every code is played."""
PRESETS = [
    *(Rules(3, colors, rows) for colors, rows in [(4, 10), (6, 8), (8, 7)]),
    *(Rules(4, colors, rows) for colors, rows in [(4, 12), (6, 12), (8, 8)]),
    *(Rules(5, colors, rows) for colors, rows in [(6, 12), (8, 9)]),
    *(Rules(6, colors, rows) for colors, rows in [(6, 12), (8, 10)]),
]
"""Of two presets that differ only in their rows, this has the one with fewer."""
SCORINGS: tuple[Scoring, ...] = "classic", "per_peg"
STRENGTHS: tuple[Strength, ...] = "easy", "medium", "expert"


def seeded_codes(rules: Rules, count: int) -> list[Pegs]:
    random = Random(SEED)
    return [draw_code(rules, random) for _ in range(count)]


def expert_lengths(rules: Rules, sample: int | None = None) -> list[int]:
    """The length of the expert's game for every code, or for a seeded sample."""
    space = space_for(rules)
    secrets = space.codes
    if sample:
        secrets = np.array([space.number(code) for code in seeded_codes(rules, sample)])
    return list(_play_together(rules, (), space.codes, secrets))


def _play_together(
    rules: Rules, rows: tuple[Row, ...], codes: Numbers, secrets: Numbers
) -> Iterator[int]:
    """Games that have had the same clues so far share their next guess."""
    space, guess = space_for(rules), expert_guess(rules, rows, codes)
    yield from [len(rows) + 1] * np.count_nonzero(secrets == guess)
    for outcome, part in space.parts(guess, secrets).items():
        row = space.row_of(guess, outcome)
        yield from _play_together(rules, (*rows, row), space.narrow(codes, row), part)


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
    name = "Bulls and Cows" if rules.is_digits else f"{rules.pegs} × {len(rules.symbols)}"
    return f"{name}, strict" if rules.strict else name


def table() -> None:
    print_head("Pegs × colours", "Codes", "Guesses", "Mean", "Longest game")
    for rules, sample in TABLE:
        lengths = expert_lengths(rules, sample)
        mean = f"{np.mean(lengths):.4f}"
        print_row(size(rules), f"{len(lengths):,}", f"{sum(lengths):,}", mean, max(lengths))


def presets() -> None:
    """The longest game of each preset: plain, then with options, sampling large ones."""
    print_head("Preset", "Rows", "Longest game", *(f"With any options, {s}" for s in SCORINGS))
    for preset in PRESETS:
        plain = max(expert_lengths(preset))
        longest: Counter[Scoring] = Counter()
        for scoring, more, repeats in product(SCORINGS, range(3), (True, False)):
            colors = preset.colors + (more > 0)
            rules = replace(preset, colors=colors, gap=more > 1, repeats=repeats, scoring=scoring)
            sample = 30 if len(space_for(rules).codes) > 10_000 else None
            longest[scoring] = max(longest[scoring], *expert_lengths(rules, sample))
        print_row(size(preset), preset.rows, plain, *longest.values())


def players() -> None:
    print_head("Pegs × colours", "Rows", *STRENGTHS)
    for rules in Rules(4, 6), Rules(4, 8, 8), Rules(5, 8), BULLS_AND_COWS, Rules(strict=True):
        cells = []
        for strength in STRENGTHS:
            codes = enumerate(seeded_codes(rules, 200))
            games = [play(rules, code, strength, seed) for seed, code in codes]
            won = [length for length in games if length]
            cells.append(f"{len(won) / len(games):.0%} solved, in {np.mean(won):.2f}")
        print_row(size(rules), rules.rows, *cells)


if __name__ == "__main__":
    for name in sys.argv[1:] or ["table"]:
        {"table": table, "presets": presets, "players": players}[name]()
