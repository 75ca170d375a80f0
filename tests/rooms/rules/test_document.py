"""The stored shape of a room grows only by declaration."""

import json
from pathlib import Path

import msgspec
import pytest

from pegbreak.common.errors import Reason, Refusal
from pegbreak.rooms.rules import document
from pegbreak.rooms.rules.document import RoomDocument
from tests.support.table import Table
from tests.support.terms import terms_in, terms_of

FIXTURES = Path(__file__).parents[2] / "fixtures"
ROOMS = sorted(FIXTURES.glob("room-format-*.json"))
RACE = (FIXTURES / "room-format-1-race.json").read_bytes().strip()
ADDED_IN = {
    "Offer.carry": 2,
    "Offer.taker": 2,
    "Room.used_offers": 2,
    "Room.held_ms": 2,
    "Room.continues_in": 2,
    "Room.losses": 2,
    "Loss.owner": 2,
    "Loss.how": 2,
    "how=freed": 2,
    "how=claimed": 2,
    "how=moved": 2,
    "outcome=walkover": 2,
    "Settings.pace": 3,
    "pace=live": 3,
    "pace=relaxed": 3,
    "Room.paired": 3,
    "Room.departed": 4,
    "Departure.owner": 4,
    "Departure.who": 4,
    "Room.stays": 4,
    "Stay.owner": 4,
    "Stay.seat": 4,
    "Stay.first": 4,
    "Stay.last": 4,
    "Result.players": 4,
    "Participant.seat": 4,
    "Participant.name": 4,
    "Participant.computer": 4,
    "Result.reason": 4,
    "reason=nobody_solved": 4,
    "reason=level_rows": 4,
    "reason=level_rows_and_time": 4,
    "reason=solvers_left": 4,
    "Room.was_found": 4,
    "Seat.typed": 4,
    "Seat.bot": 4,
    "Participant.nickname": 4,
    "Result.nickname": 4,
    "nickname=True": 4,
    "Rules.distinct": 5,
    "Rules.strict": 5,
}
"""The format in which each later term came. `format_of` must know them all."""


def format_by_terms(saved):
    return max(ADDED_IN.get(term, 1) for term in terms_in(saved, RoomDocument))


def why_not(saved):
    with pytest.raises(Refusal) as refused:
        document.decode("K7QM2X", saved)
    return refused.value.reason


def objects_in(value):
    if isinstance(value, dict):
        yield value
        value = list(value.values())
    for item in value if isinstance(value, list) else ():
        yield from objects_in(item)


def test_every_stored_field_and_value_is_in_format_1_or_declared():
    first = set((FIXTURES / "room-format-1-terms.txt").read_text().split())
    assert terms_of(RoomDocument) - first == set(ADDED_IN), "declare these in ADDED_IN"
    assert first <= terms_of(RoomDocument), "stored rooms still hold these"
    assert all(number > 1 for number in ADDED_IN.values())


@pytest.mark.parametrize("path", ROOMS, ids=lambda path: path.name)
def test_every_released_room_opens_and_is_saved_again_in_its_own_format(path):
    room = document.decode("K7QM2X", path.read_bytes())
    saved = document.encode(room)
    # A finished game's result is completed as it is opened, and strangers get nicknames.
    is_changed = room.result or room.is_among_strangers
    needed = max(4 if is_changed else 1, json.loads(path.read_bytes())["format"])
    assert json.loads(saved)["format"] == needed
    assert document.decode("K7QM2X", saved) == room


def test_a_room_of_format_1_is_written_byte_for_byte_as_it_was():
    assert document.encode(msgspec.json.decode(RACE, type=RoomDocument).room) == RACE


def test_an_unknown_field_at_any_depth_is_too_new():
    tree = json.loads(RACE)
    for holder in list(objects_in(tree)):
        holder["later"] = None
        assert why_not(json.dumps(tree).encode()) == Reason.ROOM_TOO_NEW, holder
        del holder["later"]


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (b'"format":1', b'"format":999', Reason.ROOM_TOO_NEW),
        (b'"mode":"race","clues"', b'"mode":"later","clues"', Reason.ROOM_TOO_NEW),
        (b'"mode":"duel"', b'"mode":"later"', Reason.ROOM_TOO_NEW),
        (b'"clock":3', b'"clock":999', Reason.ROOM_TOO_NEW),
        (b'"scoring":"classic"', b'"scoring":"later"', Reason.ROOM_TOO_NEW),
        (b'"resigned"', b'"later"', Reason.ROOM_TOO_NEW),
        (b'"only_solver"', b'"later"', Reason.ROOM_TOO_NEW),
        (b'"easy"', b'"later"', Reason.ROOM_TOO_NEW),
        (b'"format":1', b'"format":"1"', Reason.ROOM_DAMAGED),
        (b'"mode":"duel"', b'"mode":7', Reason.ROOM_DAMAGED),
        (b'"version":8', b'"version":{"a":8}', Reason.ROOM_DAMAGED),
        (b'"version":8,', b"", Reason.ROOM_DAMAGED),
    ],
)
def test_an_unknown_value_is_too_new_and_one_of_the_wrong_kind_is_damage(old, new, reason):
    assert why_not(RACE.replace(old, new)) == reason


def test_only_a_room_that_uses_format_2_needs_it():
    table = Table()
    table.send(0, "seat:offer", secret="s" * 22)
    table.join(1, "losses")
    assert json.loads(document.encode(table.room))["format"] == 1
    table.send(0, "seat:free", seat=1)
    assert json.loads(document.encode(table.room))["format"] == 2
    table.join(1)
    assert json.loads(document.encode(table.room))["format"] == 1
