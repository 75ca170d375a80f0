"""The checks can fail: each test tells the model of a sound game with one thing wrong."""

import ast
from pathlib import Path

import pytest

from tests.chaos import leaks, rules
from tests.chaos.histories import fault_in
from tests.chaos.model import Model
from tests.chaos.moves import Move

MAKER, BREAKER = 0, 1
CODE = [1, 2, 3, 4]
MISS = {"pegs": [1, 1, 2, 2], "exact": 1, "misplaced": 1}
HIT = {"pegs": CODE, "exact": 4, "misplaced": 0}


def view(version, rows, code=None, ending=None, score=0):
    board = {"maker": MAKER, "breaker": BREAKER, "phase": ending or "guessing", "ending": ending}
    board |= {"shield": "closed", "peeked": False, "code_set": True, "code": code, "rows": rows}
    return {
        "version": version,
        "game": 1,
        "phase": "over" if ending else "playing",
        "settings": {"mode": "classic", "rules": {"pegs": 4, "rows": 12, "scoring": "classic"}},
        "seats": [{"score": score, "ready": False}, {"score": 0, "ready": False}],
        "boards": [board],
    }


def push(model, room, seat=BREAKER, **more):
    model.heard(seat, "room:update", {"events": [], "room": room, "seat": seat, **more})


def play(model, seat, command, **arguments):
    move = Move(seat, command, {"game": 1, **arguments})
    model.sent(move)
    model.answered(move, {"ok": True})


def found(model):
    model.audit()
    return set(model.violations)


@pytest.fixture
def model():
    """A game in which one row has missed."""
    model = Model()
    play(model, MAKER, "code:set", code=CODE)
    play(model, BREAKER, "row:confirm", row=0, pegs=MISS["pegs"])
    push(model, view(4, [MISS]))
    push(model, view(4, [MISS], CODE), MAKER)
    return model


@pytest.mark.parametrize(("score", "violations"), [(2, set()), (4, {"wrong score"})])
def test_a_finished_game_passes_unless_it_is_scored_twice(model, score, violations):
    play(model, BREAKER, "row:confirm", row=1, pegs=CODE)
    push(model, view(5, [MISS, HIT], CODE, "solved", score))
    assert found(model) == violations


@pytest.mark.parametrize(
    ("seat", "command", "arguments"),
    [
        (BREAKER, "row:confirm", {"row": 1, "pegs": CODE}),
        (MAKER, "clues:confirm", {"row": 1}),
        (BREAKER, "shield:set", {"open": True}),
        (MAKER, "game:resign", {}),
        (MAKER, "game:next", {}),
    ],
)
def test_an_acknowledged_move_that_never_shows_is_lost(model, seat, command, arguments):
    play(model, seat, command, **arguments)
    assert found(model) == {"lost move"}


@pytest.mark.parametrize(
    ("room", "violations"),
    [
        (view(5, []), {"lost move", "rewritten"}),
        (view(5, [MISS, MISS]), {"doubled row"}),
        (view(4, []), {"diverged"}),
        (view(5, [{**MISS, "misplaced": 3}]), {"wrong clues", "rewritten"}),
        (view(5, [MISS], CODE, "solved", 1), {"wrong ending"}),
    ],
)
def test_a_view_that_the_moves_do_not_explain_is_found(model, room, violations):
    push(model, room)
    assert found(model) == violations


def test_the_maker_may_resign_with_the_last_clue_panel_open(model):
    for row in range(1, 12):
        play(model, BREAKER, "row:confirm", row=row, pegs=MISS["pegs"])
    play(model, MAKER, "game:resign")
    push(model, view(27, [MISS] * 12, CODE, "maker_resigned"))
    assert found(model) == set()


def test_a_row_announced_twice_is_found(model):
    events = [{"type": "row_locked", "board": 0, "row": 0}]
    model.check_events(view(3, []), {"events": events, "room": view(4, [MISS])})
    assert found(model) == set()
    model.check_events(view(4, [MISS]), {"events": events, "room": view(5, [MISS])})
    assert found(model) == {"wrong events"}


@pytest.mark.parametrize("seat", [BREAKER, None])
def test_a_code_behind_the_shield_is_a_leak(model, seat):
    push(model, view(4, [MISS], CODE), seat)
    assert found(model) == {"leak"}


@pytest.mark.parametrize(
    "payload",
    [
        {"pegs": CODE},
        {"events": [{"type": "code_set", "code": CODE}]},
        {"error": {"message": f"The code is {CODE}"}},
        {"owner": f"{leaks.TOKEN_PREFIX}0123"},
    ],
)
def test_a_secret_anywhere_else_is_a_leak(model, payload):
    model.heard(BREAKER, "room:draft", payload)
    assert found(model) == {"leak"}


def test_logs_are_searched_for_tracebacks_tokens_and_codes():
    harmless = "2026-01-02 03:04:05,678 ERROR The store is failing: 127.0.0.1:6379"
    harmful = ["Traceback (most recent call last):", f"{leaks.TOKEN_PREFIX}01", "code=(1, 2, 3)"]
    assert list(leaks.in_log("\n".join([harmless, *harmful]))) == harmful


def test_the_model_scores_the_example_in_the_rules():
    assert rules.clues("classic", CODE, [1, 1, 2, 2]) == (1, 1)
    assert rules.clues("per_peg", CODE, [1, 1, 2, 2]) == (1, 3)


def test_nothing_here_imports_the_server():
    for path in Path(__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text())):
            if isinstance(node, ast.Import | ast.ImportFrom):
                assert "pegbreak" not in ast.unparse(node), path


def test_a_rivals_pegs_in_a_race_are_a_leak(model):
    room = view(5, [MISS])
    room["settings"] = {**room["settings"], "mode": "race"}
    push(model, room, seat=None)
    assert "leak" in model.violations


def later(rows=(MISS,), ending=None, seats=({}, {}), score=0):
    """Version 5, in which a seat may be free or have other fields."""
    room = view(5, list(rows), CODE if ending else None, ending, score)
    pairs = zip(room["seats"], seats, strict=True)
    return {**room, "seats": [None if more is None else seat | more for seat, more in pairs]}


LEAVE = BREAKER, "room:leave", {}
CLAIM = MAKER, "game:claim", {"seat": BREAKER}
COMPUTER = MAKER, "seat:computer", {"seat": BREAKER, "strength": "easy"}
EASY = {}, {"computer": "easy"}


@pytest.mark.parametrize(
    ("move", "room", "violations"),
    [
        (LEAVE, later(ending="left", seats=({}, None), score=13), set()),
        (LEAVE, later(), {"lost move"}),
        (None, later(ending="left", seats=({}, None), score=13), {"lost seat", "wrong ending"}),
        (CLAIM, later(ending="absent", score=13), set()),
        (CLAIM, later(), {"lost move"}),
        (None, later(ending="absent", score=13), {"wrong ending"}),
        (COMPUTER, later([MISS, MISS], seats=EASY), set()),
        (COMPUTER, later([MISS, {**MISS, "exact": 0}], seats=EASY), {"wrong clues"}),
        (COMPUTER, later(), {"wrong seat"}),
        (None, later(seats=EASY), {"wrong seat"}),
    ],
)
def test_a_seat_changes_when_someone_asked_and_only_then(model, move, room, violations):
    if move:
        seat, command, arguments = move
        model.sent(sent := Move(seat, command, {"game": 1, **arguments}))
        model.answered(sent, {"ok": True})
    push(model, room, seat=None)
    assert found(model) == violations


@pytest.mark.parametrize(
    ("carry", "last_seated", "violations"),
    [("row", 4, set()), (None, 4, {"lost move"}), ("row", 5, {"wrong seat"})],
)
def test_a_seat_moves_whole_and_leaves_its_giver(model, carry, last_seated, violations):
    model.check_seat_move({"room": later(), "carry": carry}, "row", last_seated)
    assert found(model) == violations


def test_a_game_is_audited_before_it_is_forgotten(model):
    play(model, BREAKER, "row:confirm", row=1, pegs=CODE)
    model.audit(before_game=1)
    assert not model.violations
    model.audit(before_game=2)
    assert (set(model.violations), model.acknowledged) == ({"lost move"}, {})


@pytest.mark.parametrize(
    ("copies", "rows", "seat", "is_right"),
    [(1, 1, 1, True), (0, 1, 1, False), (2, 1, 1, False), (1, 2, 1, False), (1, 1, 0, False)],
)
def test_a_history_must_have_its_own_game_once_as_it_ended(copies, rows, seat, is_right):
    entry = {"id": "R/1/0/maker~1", "role": "maker", "guesses": ["1234"] * rows, "ending": "solved"}
    fault = fault_in({"t": [entry] * copies}, {"t": seat}, {("R", 1, 1): (1, "solved")})
    assert (fault is None) == is_right
