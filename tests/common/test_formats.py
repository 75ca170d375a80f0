"""Two releases share a store: the older never drops what the newer wrote, or calls it damage."""

import json
from typing import Literal

import pytest
from msgspec import Struct

from pegbreak.common.errors import Reason, Refusal
from pegbreak.common.formats import Document, Reader


class Table(Struct):
    mode: Literal["classic"] = "classic"


class Tables(Document):
    tables: tuple[Table | None, ...]


READER = Reader(Tables, newest=2)


def why_not(saved):
    with pytest.raises(Refusal) as refused:
        READER.decode(saved)
    return refused.value.reason


@pytest.mark.parametrize(
    "later",
    [
        {"format": 3, "tables": []},
        {"format": 3, "tables": "of another shape"},
        {"format": 2, "tables": [None, {"pace": "relaxed"}]},
        {"format": 2, "tables": [{"mode": "blitz"}]},
    ],
)
def test_what_a_later_release_wrote_is_too_new(later):
    assert why_not(json.dumps(later).encode()) is Reason.ROOM_TOO_NEW


def test_a_document_may_be_spelled_in_another_way():
    saved = json.dumps({"tables": [{}], "format": 1}).encode()
    assert READER.decode(saved) == Tables(1, (Table(),))


def test_nesting_without_end_is_damage():
    assert why_not(b'{"format":1,"tables":' + b"[" * 100_000) is Reason.ROOM_DAMAGED
