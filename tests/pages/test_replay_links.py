"""The server reads a replay link as the page does."""

import pytest
from msgspec import convert

from pegbreak.board.rules import Rules
from pegbreak.pages.replay_link import read_replay
from tests.support.vectors import vectors

REPLAYS = vectors("replays")


def digits(pegs):
    return "".join(map(str, pegs))


@pytest.mark.parametrize("game", REPLAYS["games"], ids=lambda game: game["path"])
def test_a_link_holds_its_game(game):
    replay = read_replay(game["path"])
    read = {
        "path": replay.path,
        "code": digits(replay.code),
        "guesses": list(map(digits, replay.guesses)),
        "ending": replay.ending,
        "peeked": replay.peeked,
        "hinted": replay.hinted,
    }
    assert replay.rules == convert(game["rules"], Rules)
    assert read == {name: game[name] for name in read}


def test_other_spellings_mean_the_same():
    for spelling in REPLAYS["spellings"]:
        assert read_replay(spelling["path"]).path == spelling["means"], spelling


def test_a_flawed_link_holds_no_game():
    for path in [flawed["path"] for flawed in REPLAYS["flawed"]] + [f"/g/{'9' * 5000}x12-3415"]:
        assert read_replay(path) is None, path
