"""`distinct` and `strict` on a board and in the solver, against a brute force."""

from itertools import product
from random import Random

import pytest

from pegbreak.board.moves import confirm_row, play_through
from pegbreak.board.rules import Rules, check_guess, draw_code
from pegbreak.board.scoring import score
from pegbreak.common.errors import Refusal
from pegbreak.solver import choose, hint, review

LIMITS = [
    {"strict": True},
    {"strict": True, "repeats": False},
    {"distinct": True, "repeats": False},
    {"distinct": True, "strict": True, "repeats": False},
]
SMALL = [
    Rules(3, 4, gap=True, scoring=scoring, **limits)
    for limits in LIMITS
    for scoring in ("classic", "per_peg")
]


def is_allowed(rules, board, guess):
    try:
        check_guess(rules, guess)
        confirm_row(rules, board, len(board.rows), guess)
    except Refusal:
        return False
    return True


@pytest.mark.parametrize("rules", SMALL, ids=str)
def test_a_board_takes_just_the_guesses_that_could_have_earned_its_clues(rules):
    random, every = Random(1), list(product(rules.symbols, repeat=rules.pegs))
    for _ in range(10):
        code = draw_code(rules, random)
        board = play_through(rules, code, [])
        allowed = [pegs for pegs in every if not rules.distinct or len(set(pegs)) == rules.pegs]
        while not board.ending:
            assert [pegs for pegs in every if is_allowed(rules, board, pegs)] == allowed
            guess = random.choice(allowed)
            board = confirm_row(rules, board, len(board.rows), guess)
            if rules.strict:
                clues = score(rules.scoring, code, guess)
                allowed = [pegs for pegs in allowed if score(rules.scoring, pegs, guess) == clues]


@pytest.mark.parametrize(
    "rules", [*SMALL, *(Rules(5, 9, gap=True, **limits) for limits in LIMITS)], ids=str
)
def test_no_player_hint_or_review_names_a_guess_that_would_be_refused(rules):
    random = Random(2)
    for strength in "easy", "medium", "expert":
        board, boards = play_through(rules, draw_code(rules, random), []), []
        while not board.ending:
            boards.append(board)
            guess = choose(rules, board.rows, strength, 7)
            assert is_allowed(rules, board, guess)
            board = confirm_row(rules, board, len(board.rows), guess)
        for before, reviewed in zip(boards, review(rules, board.rows).rows, strict=True):
            assert reviewed.best.guess == hint(rules, before.rows).guess
            assert is_allowed(rules, before, reviewed.best.guess)
