"""The table of commands is the whole protocol, and all of it is typed."""

import re
from pathlib import Path
from typing import get_type_hints

import msgspec

from pegbreak.core.messages import Answer, Push, Refused
from pegbreak.protocol import ARGUMENTS, FEATURES, PLACES

DOCS = (Path(__file__).parents[1] / "docs/protocol.md").read_text()
ROWS = [row for rows in (*FEATURES.values(), *PLACES.values()) for row in rows]


def test_the_docs_have_a_row_for_each_command_and_push_and_for_nothing_else():
    first_cells = " ".join(re.findall(r"^\| (`[a-z]+:[a-z]+`.*?) \|", DOCS, re.MULTILINE))
    pushes = {push.event for push in Push.__subclasses__()}
    assert set(re.findall(r"`([a-z]+:[a-z]+)`", first_cells)) == set(ARGUMENTS) | pushes


def test_a_schema_can_be_made_of_every_message():
    answers = {get_type_hints(row.handler)["return"] for row in ROWS}
    assert all(issubclass(answer, Answer) for answer in answers)
    assert all(ARGUMENTS[row.name] is row.argument for row in ROWS)
    shapes = [*ARGUMENTS.values(), *answers, Refused, *Push.__subclasses__()]
    _, components = msgspec.json.schema_components(shapes)
    assert "may" in components["PartyView"]["required"]
    assert "may" in components["RoomView"]["required"]
