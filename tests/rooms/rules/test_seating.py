import pytest

from pegbreak.common.errors import Refusal
from tests.support.table import Table

CODE = [1, 2, 3, 4]


def finished_table():
    table = Table()
    table.send(0, "code:set", code=CODE)
    table.guess(1, CODE)
    return table


def test_the_maker_may_set_the_code_before_the_breaker_arrives():
    table = Table(players=1)
    table.send(0, "code:set", code=CODE)
    assert table.room.phase == "waiting"
    table.join(1)
    assert table.events == ["player_joined", "game_started"]
    assert table.board.phase == "guessing"


def test_a_seated_token_gets_its_seat_back_and_may_rename_it():
    table = Table(players=1)
    before = table.room
    table.join(0)
    assert table.room is before
    table.join(0, "Renamed")
    assert [seat and seat["name"] for seat in table.view(None)["seats"]] == ["Renamed", None]


def test_a_third_player_finds_the_room_full():
    with pytest.raises(Refusal) as refused:
        Table().join(2)
    assert refused.value.error.code == "room_full"


def test_leaving_before_the_game_discards_the_code():
    table = Table(players=1)
    table.send(0, "code:set", code=CODE)
    table.leave(0)
    table.join(1)
    table.join(0)
    assert (table.board.code, table.board.breaker, table.room.seat_of("0")) == (None, 1, 1)


@pytest.mark.parametrize(
    ("leaver", "ending", "scores"), [(1, "left", [13, None]), (0, "maker_left", [None, 0])]
)
def test_leaving_during_play_resigns(leaver, ending, scores):
    table = Table()
    table.send(0, "code:set", code=CODE)
    table.leave(leaver)
    assert table.events == ["player_left", "board_finished", "game_over"]
    assert (table.board.ending, table.scores, table.room.host) == (ending, scores, 1 - leaver)


def test_the_next_game_starts_when_every_player_has_asked():
    table = finished_table()
    table.send(0, "game:next")
    assert (table.room.game, table.events) == (1, ["player_ready"])
    table.send(1, "game:next")
    assert (table.room.game, table.events, table.board.maker) == (2, ["game_started"], 1)
    started = table.room
    table.send(0, "game:next", game=1)
    assert table.room is started


def test_a_newcomer_resets_the_score_and_has_no_part_in_the_finished_game():
    table = finished_table()
    table.leave(1)
    assert table.scores == [1, None]
    table.join(2)
    assert table.scores == [0, 0]
    assert table.refusal(2, "row:confirm", row=0, pegs=CODE).code == "forbidden"
    table.send(0, "game:next")
    assert (table.room.game, table.room.phase) == (2, "playing")


def test_the_host_frees_a_seat_before_the_first_row_only():
    table = Table()
    table.send(0, "code:set", code=CODE)
    assert table.refusal(1, "seat:free", seat=0).code == "forbidden"
    assert table.refusal(0, "seat:free", seat=2).code == "invalid"
    table.send(0, "seat:free", seat=1)
    assert (table.room.phase, table.board.code) == ("waiting", tuple(CODE))
    table.join(2)
    table.guess(2, [1, 1, 1, 1])
    assert table.refusal(0, "seat:free", seat=1).code == "stale"


def test_freeing_a_seat_again_spares_whoever_sat_down_since():
    table = Table()
    seen = table.room.version
    table.send(0, "seat:free", seat=1, version=seen)
    assert table.room.seats[1] is None
    table.join(2)
    before = table.room
    table.send(0, "seat:free", seat=1, version=seen)
    assert table.room is before
    table.send(0, "seat:free", seat=1, version=before.version)
    assert table.room.seats[1] is None


def test_freeing_a_seat_discards_a_code_that_was_seen():
    table = Table()
    table.send(0, "code:set", code=CODE)
    table.send(1, "shield:set", open=True)
    table.send(0, "seat:free", seat=1)
    assert (table.board.code, table.board.peeked, table.board.shield_open) == (None, False, False)


def test_solo_starts_at_once_and_draws_a_new_code_each_game():
    table = Table(players=1, mode="solo")
    first = table.board.code
    assert (table.room.phase, table.view(0)["boards"][0]["code"]) == ("playing", None)
    table.guess(0, first)
    table.send(0, "game:next")
    assert (table.room.game, table.board.phase, table.board.maker) == (2, "guessing", None)
    assert table.board.code != first


def test_a_name_that_shows_nothing_restores_the_default():
    table = Table(players=1)
    for name, shown in ("Ana", "Ana"), (None, "Ana"), (" ", "Player 1"):
        table.join(0, name)
        assert table.view(None)["seats"][0]["name"] == shown


def test_a_room_remembers_only_its_latest_losses():
    table = Table(players=1)
    for guest in range(1, 21):
        table.join(guest)
        table.send(0, "seat:free", seat=1)
    assert [loss.owner for loss in table.room.losses] == [str(n) for n in range(13, 21)]
