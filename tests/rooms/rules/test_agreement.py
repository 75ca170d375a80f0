"""Nobody starts under settings that they were not shown."""

import pytest
from msgspec import convert

from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules import decide
from pegbreak.rooms.rules.state import Settings
from pegbreak.rooms.rules.views import listing_of
from tests.support.table import Table

CHANGES = [{"rules": {"pegs": 6}}, {"clock": 1}, {"clues": "auto"}, {"mode": "duel"}]


def finished():
    table = Table()
    table.send(1, "game:resign")
    return table


def shown(table):
    return table.view(None)["upcoming"]


def join(table, player, settings):
    table.become(decide.join(table.room, player, None, table.context, convert(settings, Settings)))


@pytest.mark.parametrize("change", [*CHANGES, {"first_maker": 1}], ids=str)
def test_a_newcomer_is_seated_only_under_the_settings_that_they_name(change):
    table = Table(players=1)
    before = shown(table)
    table.send(0, "room:configure", settings=before | change)
    with pytest.raises(Refusal) as refused:
        join(table, "1", before)
    assert refused.value.reason is Reason.SETTINGS_CHANGED
    join(table, "1", shown(table))
    assert table.room.phase == "playing"
    join(table, "1", before)
    assert table.events == [], "a seated player agrees to nothing by coming back"


@pytest.mark.parametrize("change", [*CHANGES, {"first_maker": 0}], ids=str)
def test_the_next_game_is_asked_for_only_under_the_settings_named(change):
    table = finished()
    before = shown(table)
    table.send(0, "room:configure", settings=before | change)
    assert table.events == ["settings_changed"]
    table.send(0, "game:next")
    error = table.refusal(1, "game:next", settings=before)
    assert (error.code, error.reason) == ("stale", "settings_changed")
    agreed = shown(table)
    table.send(1, "game:next", settings=agreed)
    assert (table.room.game, table.view(None)["settings"]) == (2, agreed)
    table.send(1, "game:next", game=1, settings=agreed)
    assert table.events == []


def test_upcoming_names_the_maker_of_the_next_game_to_start():
    table = Table(players=1)
    assert shown(table)["first_maker"] == 0
    table.join(1)
    assert shown(table)["first_maker"] == 1
    table.leave(1)
    assert shown(table)["first_maker"] == listing_of(table.room).settings.first_maker == 1
    table.send(0, "game:next")
    assert (table.room.phase, table.board.maker, shown(table)["first_maker"]) == ("waiting", 1, 1)
    table.send(0, "room:configure", settings={"first_maker": 0})
    assert (table.events, table.board.maker) == (["settings_changed"], 0)


@pytest.mark.parametrize("mode", ["classic", "duel"])
def test_saving_unchanged_settings_does_nothing(mode):
    table = Table(mode=mode)
    table.send(1, "game:resign")
    table.send(1, "game:next")
    before = table.room
    table.send(0, "room:configure", settings=shown(table))
    assert table.room is before


def test_saving_unchanged_settings_keeps_a_code_set_for_a_later_game():
    table = finished()
    table.leave(0)
    table.send(1, "game:next")
    table.send(1, "code:set", code=[1, 2, 3, 4])
    table.send(1, "room:configure", settings=shown(table))
    assert table.board.code == (1, 2, 3, 4)


def test_a_change_that_is_taken_back_leaves_none():
    table = finished()
    before = shown(table)
    for settings in before | {"clock": 1}, before:
        table.send(0, "room:configure", settings=settings)
        assert table.events == ["settings_changed"]
    assert "next_settings" not in table.view(None)
