"""How well the solver plays, and how it judges others."""

from collections import defaultdict
from functools import cache
from itertools import permutations, product
from random import Random

import pytest

from bench.strength import play, seeded_codes
from pegbreak.board.rules import BULLS_AND_COWS, Rules
from pegbreak.board.scoring import score
from pegbreak.board.state import Row
from pegbreak.solver import book, choose, hint, review
from pegbreak.solver.space import space_for
from scripts.books import BOOKS, Planner


def game_lengths(rules, rows=(), codes=None):
    """Follow the hints for every code."""
    guess, parts = hint(rules, rows).guess, defaultdict(list)
    for code in codes or product(rules.symbols, repeat=rules.pegs):
        if code == guess:
            yield len(rows) + 1
        else:
            parts[score(rules.scoring, code, guess)].append(code)
    for clues, part in parts.items():
        yield from game_lengths(rules, (*rows, Row(guess, *clues)), part)


def rows_against(code, *guesses):
    return [Row(guess, *score("classic", code, guess)) for guess in guesses]


@pytest.mark.parametrize("rules", [Rules(), Rules(colors=5, gap=True)], ids=str)
def test_hints_reach_the_proven_optimum(rules):
    lengths = list(game_lengths(rules))
    assert (len(lengths), sum(lengths)) == (1296, 5625)


def test_hints_at_bulls_and_cows():
    lengths = list(game_lengths(BULLS_AND_COWS, codes=list(permutations(range(10), 4))))
    assert len(lengths) == 5040
    assert 26_274 <= sum(lengths) <= 26_276


def test_hints_with_seven_colours():
    assert sum(game_lengths(Rules(colors=7))) / 7**4 <= 4.70


@pytest.mark.parametrize("scoring", ["classic", "per_peg"])
def test_the_tightest_preset_is_solved_within_its_rows_with_every_extra(scoring):
    rules = Rules(pegs=3, colors=9, rows=7, gap=True, scoring=scoring)
    assert max(game_lengths(rules)) <= rules.rows


@pytest.mark.parametrize("scoring", ["classic", "per_peg"])
def test_the_expert_solves_the_largest_size(scoring):
    rules = Rules(pegs=6, colors=9, rows=10, gap=True, scoring=scoring)
    assert all(play(rules, code, "expert", 0) for code in seeded_codes(rules, 2))


def test_the_hint_for_the_last_row_could_win():
    rows = rows_against((1, 1, 1, 6), (1, 1, 1, 2), (2, 2, 2, 2), (1, 1, 1, 1))
    assert hint(Rules(rows=5), rows).guess[:3] != (1, 1, 1)
    assert hint(Rules(rows=4), rows).guess[:3] == (1, 1, 1)


def test_every_book_has_a_recipe():
    made = {book.file_name(space_for(recipe.rules)) for recipe in BOOKS.values()}
    assert {path.name for path in book.FOLDER.iterdir()} == made


def test_the_planner_finds_the_optimum_of_a_small_game():
    @cache
    def optimum(codes):
        totals = []
        for guess in every_row:
            parts = defaultdict(list)
            for code in codes:
                parts[score("classic", code, guess)].append(code)
            if len(parts) > 1:
                parts.pop((3, 0), None)
                totals.append(len(codes) + sum(optimum(tuple(part)) for part in parts.values()))
        return min(totals, default=1)

    every_row, space = list(product([1, 2, 3], repeat=3)), space_for(Rules(3, 3))
    assert Planner(space, (27,) * 6).total(space.codes) == optimum(tuple(every_row))


def test_each_strength_is_better_than_the_last():
    rules, totals = Rules(), []
    for strength in "easy", "medium", "expert":
        codes = enumerate(seeded_codes(rules, 150))
        totals.append(sum(play(rules, code, strength, seed) or 13 for seed, code in codes) / 150)
    easy, medium, expert = totals
    assert expert + 0.25 < medium < easy - 0.75 < 7


def test_under_the_strict_rule_too():
    rules = Rules(strict=True)
    codes = list(enumerate(seeded_codes(rules, 150)))
    easy, medium, expert = (
        sum(play(rules, code, strength, seed) for seed, code in codes) / 150
        for strength in ("easy", "medium", "expert")
    )
    assert expert + 0.1 < medium < easy - 0.5


@pytest.mark.parametrize("strength", ["easy", "medium"])
def test_a_weaker_player_heeds_the_latest_row_and_never_repeats_itself(strength):
    rules = Rules(repeats=False)
    for seed, code in enumerate(seeded_codes(rules, 40)):
        guesses = []
        while code not in guesses:
            rows = rows_against(code, *guesses)
            guess = choose(rules, rows, strength, seed)
            assert guess == choose(rules, rows, strength, seed)
            assert guess not in guesses
            assert rows_against(guess, *guesses[-1:]) == rows[-1:]
            guesses.append(guess)
        assert choose(rules, rows_against(code, *guesses), strength, seed) == code


def test_the_seed_varies_all_but_the_expert():
    def openings(strength):
        return {choose(Rules(), [], strength, Random(n).getrandbits(60)) for n in range(20)}

    assert openings("expert") == {hint(Rules(), []).guess}
    assert len(openings("medium")) > 15


@pytest.mark.parametrize(
    ("guess", "possible", "verdict"),
    [
        ((1, 1, 1, 5), True, "best"),
        ((5, 5, 5, 5), False, "good"),
        ((2, 2, 2, 2), False, "weak"),
    ],
)
def test_verdicts_with_two_codes_left(guess, possible, verdict):
    rows = rows_against((1, 1, 1, 6), (1, 1, 1, 2), (2, 3, 4, 1), (1, 1, 1, 1), guess)
    last = review(Rules(), rows).rows[-1]
    assert (last.before, last.possible, last.verdict) == (2, possible, verdict)


def test_with_one_code_left_only_that_code_is_any_good():
    rows = rows_against((1, 2, 3, 4), (1, 2, 4, 3), (1, 3, 2, 4), (2, 1, 3, 4), (4, 3, 2, 1))
    rows += rows_against((1, 2, 3, 4), (1, 2, 3, 5), (1, 2, 3, 4))
    *_, wasted, winning = review(Rules(), rows).rows
    assert (wasted.before, wasted.quality, wasted.verdict) == (1, 0, "weak")
    assert (wasted.ruled_out_by.row, wasted.ruled_out_by.misplaced) == (0, 1)
    assert (winning.quality, winning.expected, winning.luck) == (1, 0, 0.5)
