import hashlib
from itertools import product

import pytest

from pegbreak.board.rules import Rules, check_code, check_guess, check_rules
from pegbreak.board.scoring import score
from pegbreak.common.errors import Refusal
from pegbreak.common.parsing import parse
from tests.support.table import Table
from tests.support.vectors import vectors


@pytest.mark.parametrize("scoring", ["classic", "per_peg"])
def test_scores(scoring):
    for case in vectors("scores"):
        assert list(score(scoring, tuple(case["code"]), tuple(case["guess"]))) == case[scoring], (
            case
        )


@pytest.mark.parametrize("scoring", ["classic", "per_peg"])
def test_digest_of_the_whole_score_table(scoring):
    codes = list(product(range(1, 7), repeat=4))
    digest = hashlib.sha256()
    for code in codes:
        digest.update(bytes(count for guess in codes for count in score(scoring, code, guess)))
    assert digest.hexdigest() == vectors("digests")[scoring]


@pytest.mark.parametrize("case", vectors("refusals"), ids=str)
def test_refusals(case):
    reason = None
    try:
        rules = parse(case["rules"], Rules)
        check_rules(rules)
        if case["as"] != "rules":
            (check_code if case["as"] == "code" else check_guess)(rules, tuple(case["pegs"]))
    except Refusal as refusal:
        reason = refusal.error.reason
    assert reason == case["reason"]


@pytest.mark.parametrize("game", vectors("games"), ids=lambda game: game["name"])
def test_games(game):
    table = Table(**game["settings"])
    for step in game["steps"]:
        if "expect" in step:
            board = table.view(None)["boards"][0]
            actual = {
                **board,
                "game": table.room.game,
                "phase": table.room.phase,
                "board": board["phase"],
                "clues": [[row["exact"], row["misplaced"]] for row in board["rows"]],
                "scores": table.scores,
            }
            assert {key: actual[key] for key in step["expect"]} == step["expect"]
        elif "refused" in step:
            assert table.refusal(step["by"], step["send"], **step["with"]).reason == step["refused"]
        else:
            table.send(step["by"], step["send"], **step["with"])
