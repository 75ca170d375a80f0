"""The party's checks can fail: each test tells the model of a sound party with one thing wrong."""

import pytest

from tests.chaos import rules
from tests.chaos.moves import Move
from tests.chaos.party_model import HOST, MINUTE_SECONDS, SPECTATOR, PartyModel

RULES = {"pegs": 4, "rows": 12, "scoring": "classic"}
CODE = [1, 2, 3, 4]
MISS = {"pegs": [1, 1, 2, 2], "exact": 1, "misplaced": 1}
HIT = {"pegs": CODE, "exact": 4, "misplaced": 0}
ANN = {"name": "Ann", "points": 11, "rank": 1}
BEN = {"name": "Ben", "points": 0, "rank": 2}
SOLVED = {"rows": 2, "ending": "solved", "time_ms": 900}
FAILED = {"rows": 1, "ending": "out_of_time", "time_ms": 2000}
STANDINGS = {"round": 1, "players": 2, "finished": 2, "top": [ANN, BEN]}


def view(name, rows=(), ending=None, points=0, rank=None, **changes):
    board = {"ending": ending, "rows": [*rows]}
    you = {"name": name, "points": points, "rank": rank, "board": board}
    return {
        "phase": "playing",
        "round": 1,
        "host": name == HOST,
        "code": None,
        "you": None if name in (HOST, SPECTATOR) else you,
        "standings": {"top": []},
        **changes,
    }


def push(model, name, party):
    model.heard(name, "party:update", {"party": party})


def refusal(code):
    return {"ok": False, "error": {"code": code}}


def play(model, name, row, pegs, answer=None):
    move = Move(name, "row:confirm", {"game": 1, "row": row, "pegs": pegs})
    model.sent(move)
    model.answered(move, answer or {"ok": True})


def begin(kind):
    """Ann has solved it in two rows, and Ben has missed once."""
    model = PartyModel(kind, RULES, rounds=1)
    for name in ("Ann", "Ben"):
        model.joined(name, {"ok": True, "party": view(name)})
    model.host_sent("party:start", {"round": 1, "code": CODE})
    for name, rows in {"Ann": [MISS, HIT], "Ben": [MISS]}.items():
        for number, row in enumerate(rows):
            play(model, name, number, row["pegs"])
    push(model, "Ben", view("Ben", [MISS]))
    model.results = [{**ANN, "rounds": [SOLVED]}, {**BEN, "rounds": [FAILED]}]
    return model


def end(model):
    model.host_sent("party:end", {"round": 1})


def found(model):
    end(model)
    model.audit()
    return set(model.violations)


@pytest.fixture
def model():
    return begin("party")


def test_a_sound_party_passes(model):
    last = view("Ann", [MISS, HIT], "solved", 11, 1, phase="over", code=CODE)
    push(model, "Ann", last)
    assert found(model) == set()
    assert model.disagreement("Ann", last, STANDINGS) is None


@pytest.mark.parametrize(
    ("ben", "violation"),
    [
        ({"rounds": [None]}, "lost row"),
        ({"rounds": [{**FAILED, "rows": 0}]}, "lost row"),
        ({"rounds": [{**FAILED, "rows": 2}]}, "doubled row"),
        ({"rounds": [{**FAILED, "ending": "solved"}]}, "wrong ending"),
        ({"points": 12}, "wrong standings"),
        ({"rank": 1}, "wrong standings"),
        ({"name": "Ann"}, "wrong players"),
    ],
)
def test_results_that_the_moves_do_not_explain_are_found(model, ben, violation):
    model.results[1] |= ben
    assert found(model) == {violation}


def test_results_must_list_the_best_first(model):
    model.results.reverse()
    assert found(model) == {"wrong standings"}


def test_a_solved_board_must_say_so(model):
    model.results[0]["rounds"] = [{**SOLVED, "ending": "out_of_time"}]
    assert found(model) == {"wrong ending"}


def test_an_acknowledged_resignation_must_show(model):
    model.answered(Move("Ben", "game:resign", {"game": 1}), {"ok": True})
    assert found(model) == {"wrong ending"}


def test_a_removed_player_must_be_gone(model):
    model.removed.add("Ben")
    assert found(model) == {"wrong players"}


def test_a_round_must_wait_for_every_board_unless_the_host_ends_it(model):
    model.audit()
    assert set(model.violations) == {"ended early"}


def test_a_row_that_came_too_late_must_not_count(model):
    end(model)
    play(model, "Ben", 1, MISS["pegs"], refusal("stale"))
    assert found(model) == set()
    model.results[1]["rounds"] = [{**FAILED, "rows": 2}]
    assert found(model) == {"doubled row"}


@pytest.mark.parametrize("code", ["stale", "forbidden", "invalid"])
def test_a_due_row_must_not_be_refused(model, code):
    play(model, "Ben", 1, CODE, refusal(code))
    assert found(model) == {"refused"}


@pytest.mark.parametrize(
    ("answer", "violation"),
    [
        ({"ok": True, "party": view("Ben")}, "lost row"),
        (refusal("room_full"), "refused"),
        (refusal("forbidden"), "refused"),
    ],
)
def test_a_player_must_get_their_board_back(model, answer, violation):
    model.joined("Ben", answer)
    assert found(model) == {violation}


@pytest.mark.parametrize(
    ("name", "party", "violation"),
    [
        ("Ben", view("Ben", [MISS, MISS]), "doubled row"),
        ("Ben", view("Ben", [{**MISS, "misplaced": 3}]), "wrong clues"),
        ("Ben", view("Ann", [MISS, HIT]), "wrong player"),
        ("Ben", view(SPECTATOR), "wrong player"),
        (SPECTATOR, view(HOST), "wrong player"),
        ("Ann", view("Ann", [MISS, HIT], "solved", 22), "wrong points"),
        (HOST, view(HOST, standings={"top": [{**ANN, "points": 22}]}), "wrong points"),
        (HOST, view(HOST, phase="over", code=[4, 3, 2, 1]), "wrong code"),
        (HOST, view(HOST, phase="over"), "wrong code"),
        (HOST, view(HOST, code=CODE), "leak"),
        ("Ann", view("Ann", [MISS, HIT], "solved", 11, code=CODE), "leak"),
        ("Ben", view("Ben", standings={"top": [{**ANN, "rows": [HIT]}]}), "leak"),
        ("Ben", view("Ben", standings={"top": [], "solved": CODE}), "leak"),
    ],
)
def test_a_view_that_is_wrong_for_its_viewer_is_found(model, name, party, violation):
    push(model, name, party)
    assert found(model) == {violation}


def test_points_that_were_ever_counted_twice_are_found(model):
    model.heard(HOST, "party:standings", {**STANDINGS, "top": [{**ANN, "points": 22}]})
    assert found(model) == {"wrong points"}


@pytest.mark.parametrize(
    ("name", "party", "violations"),
    [
        (HOST, view(HOST), set()),
        ("Ann", view("Ann", [MISS, HIT], "solved", 11), set()),
        ("Ben", view("Ben", [MISS]), {"leak"}),
        (SPECTATOR, view(SPECTATOR), {"leak"}),
    ],
)
def test_a_challenges_code_is_for_its_host_and_those_who_have_finished(name, party, violations):
    model = begin("challenge")
    push(model, name, {**party, "code": CODE})
    assert found(model) == violations


@pytest.mark.parametrize(
    ("party", "standings"),
    [
        ({"phase": "playing"}, {}),
        ({"you": {"points": 11, "rank": 2}}, {}),
        ({}, {"players": 3}),
        ({}, {"finished": 1}),
        ({}, {"top": [ANN]}),
        ({}, {"top": [BEN, ANN]}),
        ({}, {"top": [{**ANN, "points": 22}, BEN]}),
    ],
)
def test_a_viewer_who_is_left_with_other_standings_disagrees(model, party, standings):
    last = view("Ann", points=11, rank=1, phase="over")
    assert model.disagreement("Ann", last | party, STANDINGS | standings)


def test_a_lock_must_keep_newcomers_out_of_the_sequel_too_but_not_the_old_players(model):
    model.locked()
    for each in model, model.sequel():
        each.joining("Cy")
        each.joined("Cy", refusal("room_full"))
        assert each.violations == {}
        each.joined("Cy", {"ok": True, "party": view("Cy")})
        assert set(each.violations) == {"passed the lock"}
    each.joined("Ann", refusal("room_full"))
    assert "refused" in each.violations


def test_a_clock_must_not_run_out_early():
    model = PartyModel("party", RULES, rounds=1, has_clock=True)
    model.round_lasted(MINUTE_SECONDS / 2)
    assert set(model.violations) == {"ended early"}


def test_someone_who_left_must_get_no_later_board():
    model = PartyModel("party", RULES, rounds=1)
    model.joined("Ben", {"ok": True, "party": view("Ben")})
    model.left("Ben", {"ok": True})
    model.host_sent("party:start", {"round": 1, "code": CODE})
    model.results = [{**BEN, "rank": 1, "rounds": [{**FAILED, "rows": 0}]}]
    assert found(model) == {"dealt after leaving"}


@pytest.mark.parametrize(
    ("name", "rows", "violations"), [("Ann", [MISS, HIT], set()), ("Ben", [MISS], {"leak"})]
)
def test_homework_shows_the_code_before_only_to_those_who_finished_it(name, rows, violations):
    model, party = begin("homework"), view(name, round=2)
    party["you"]["last"] = {"round": 1, "code": CODE, "rows": rows}
    push(model, name, party)
    assert set(model.violations) == violations


def test_the_model_scores_and_ranks_as_the_protocol_says():
    assert rules.party_points(RULES, 4) == 9
    totals = {"slow": (9, 50), "quick": (9, 20), "level": (9, 20), "best": (10, 99)}
    assert rules.party_ranks(totals) == {"best": 1, "quick": 2, "level": 2, "slow": 4}
