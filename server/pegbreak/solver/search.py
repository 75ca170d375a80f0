"""Finds a strong guess in any position, with a fixed amount of work."""

from itertools import combinations

import numpy as np

from pegbreak.solver.space import Numbers, Space

# Work is counted in pairs of guess and code. Rating a guess costs some on top of its pairs.
WORK = 4_000_000
WORK_PER_GUESS = 100
SAMPLE = 1_500
ROUNDS = 4
FINALISTS = 48
FINAL_SAMPLE = 30_000

# RandomState, unlike its successor, promises the same numbers in every version of NumPy.
_NOISE = np.random.RandomState(0).randint(1 << 30, size=1 << 16)


def best_guess(space: Space, codes: Numbers) -> int:
    """The guess that promises the fewest further guesses, of those there is time to rate."""
    if len(codes) <= 2:
        return int(codes[0])
    if len(codes) <= space.win:
        # No other row beats a possible code that tells the rest apart, or all but two.
        parts = np.count_nonzero(space.part_sizes(codes, codes), axis=1)
        if parts.max() >= len(codes) - 1:
            return int(codes[parts.argmax()])
    sample = _spread(codes, SAMPLE)
    affordable = WORK // (len(sample) + WORK_PER_GUESS)
    if len(space.guesses) <= affordable:
        guesses = space.guesses
        costs = _rate(space, guesses, sample, len(codes))
    else:
        guesses, costs = _climb(space, codes, sample, affordable // ROUNDS)
    if len(sample) < len(codes):
        guesses = guesses[np.argsort(costs, kind="stable")[:FINALISTS]]
        costs = _rate(space, guesses, _spread(codes, FINAL_SAMPLE), len(codes))
    return int(guesses[costs.argmin()])


def best_possible_guess(space: Space, codes: Numbers) -> int:
    """The same, among the guesses that could win."""
    sample = _spread(codes, SAMPLE)
    return int(sample[_rate(space, sample, sample, len(codes)).argmin()])


def worst_guess(space: Space, guesses: Numbers, codes: Numbers) -> int:
    return int(guesses[_rate(space, guesses, _spread(codes, SAMPLE), len(codes)).argmax()])


def estimate(sizes: Numbers, scale: float = 1) -> Numbers:
    """For each row of part sizes: about how many more guesses all its codes need, in 1/1000s.

    A part of n codes needs 2n - 1 if one of them tells the rest apart. Past that, the mean grows
    with the logarithm of n. Whole numbers make ties fall the same way on every machine.
    """
    n = np.arange(sizes.max() + 1) * scale
    needed = np.maximum(2 * n - 1, 0) + n * np.log1p(np.maximum(n - 2, 0) / 12) / 2.3
    table = np.rint(needed * 1000).astype(np.intp)
    costs: Numbers = table[sizes].sum(axis=1) - table[sizes[:, -1]]
    return costs


def _rate(space: Space, guesses: Numbers, sample: Numbers, total: int) -> Numbers:
    return estimate(space.part_sizes(guesses, sample), total / len(sample))


def _climb(space: Space, codes: Numbers, sample: Numbers, width: int) -> tuple[Numbers, Numbers]:
    """Rate some possible codes and some other rows, then rows close to the best so far."""
    possible = _spread(codes, width // 2)
    others = _spread(space.guesses, width - len(possible))
    guesses = _distinct(np.concatenate([possible, others]))
    costs = _rate(space, guesses, sample, len(codes))
    passed = space.barred.copy()
    for _ in range(ROUNDS - 1):
        passed[guesses] = True
        leaders = guesses[np.argsort(costs, kind="stable")[: width // 25]]
        nearby = _neighbours(space, leaders)
        fresh = _distinct(nearby[~passed[nearby]])[:width]
        if not len(fresh):
            break
        guesses = np.concatenate([guesses, fresh])
        costs = np.concatenate([costs, _rate(space, fresh, sample, len(codes))])
    return guesses, costs


def _neighbours(space: Space, guesses: Numbers) -> Numbers:
    """The rows that differ from each guess by one peg, or by a swap of two."""
    digits, weights = space.digits(guesses), space.weights
    changes = (np.arange(len(space.symbols)) - digits[:, :, None]) * weights[:, None]
    left, right = np.array(list(combinations(range(space.pegs), 2))).T
    swaps = (digits[:, right] - digits[:, left]) * (weights[left] - weights[right])
    steps = np.hstack([changes.reshape(len(guesses), -1), swaps])
    return np.ravel(guesses[:, None] + steps)


def _distinct(numbers: Numbers) -> Numbers:
    """Drop repeats, and keep the order."""
    return numbers[np.sort(np.unique(numbers, return_index=True)[1])]


def _spread(codes: Numbers, count: int) -> Numbers:
    return codes if len(codes) <= count else codes[_picks(len(codes), count)]


def _picks(total: int, count: int) -> Numbers:
    """One number from each of `count` equal stretches below `total`, always the same ones."""
    edges = np.arange(count + 1) * total // count
    picks: Numbers = edges[:-1] + _NOISE[:count] % np.diff(edges)
    return picks
