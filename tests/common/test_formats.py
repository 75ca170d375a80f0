"""Two releases share a store: the older never drops what the newer wrote, or calls it damage."""

import json
from typing import Literal

import pytest
from msgspec import Struct

from pegbreak.common.formats import FIRST, DamagedError, Document, Format, TooNewError


class OldTable(Struct):
    mode: Literal["classic"] = "classic"


class Old(Document):
    tables: tuple[OldTable | None, ...]


class Table(Struct):
    mode: Literal["classic", "blitz"] = "classic"
    pace: Literal["live", "relaxed"] = "live"


class New(Document):
    tables: tuple[Table | None, ...]


OLDER = Format(Old, {})
NEWER = Format(New, {"Table.pace": 2, "mode=blitz": 3})


def test_a_document_that_uses_nothing_new_is_written_as_the_older_release_would():
    saved = NEWER.encode(New(FIRST, (None, Table())))
    assert saved == OLDER.encode(Old(FIRST, (None, OldTable())))
    assert NEWER.decode(saved).tables == (None, Table())


@pytest.mark.parametrize(
    ("table", "needs"),
    [(Table(pace="relaxed"), 2), (Table("blitz"), 3), (Table("blitz", "relaxed"), 3)],
)
def test_the_format_is_the_highest_that_the_contents_need(table, needs):
    saved = NEWER.encode(New(FIRST, (Table(), table)))
    assert NEWER.decode(saved) == New(needs, (Table(), table))
    with pytest.raises(TooNewError):
        OLDER.decode(saved)


def test_a_document_may_be_spelled_in_another_way():
    saved = json.dumps({"tables": [{}], "format": 1}).encode()
    assert OLDER.decode(saved) == Old(1, (OldTable(),))


def test_nesting_without_end_is_damage():
    with pytest.raises(DamagedError):
        OLDER.decode(b'{"format":1,"tables":' + b"[" * 100_000)


def test_a_shape_that_cannot_be_checked_is_refused_at_once():
    class Loose(Document):
        anything: dict[str, Table]

    with pytest.raises(TypeError):
        Format(Loose, {})


@pytest.mark.parametrize("later", ["Counted.moves", "Counted.mode"])
def test_a_later_default_that_would_be_written_is_refused_at_once(later):
    class Counted(Document):
        table: Table
        moves: int = 0
        mode: str = "classic"

    with pytest.raises(TypeError, match=later):
        Format(Counted, {later: 2})
