"""A room's answers and pushes."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType

from pegbreak.core.messages import Answer, Push
from pegbreak.rooms.rules.commands import Reaction
from pegbreak.rooms.rules.events import Event
from pegbreak.rooms.rules.state import Lost
from pegbreak.rooms.rules.views import Listing, RoomView


class InRoom(Answer):
    seat: int | None
    room: RoomView
    lost: Lost | UnsetType = UNSET
    carry: str | UnsetType = UNSET


class RoomLook(Answer):
    seat: int | None
    room: RoomView
    lost: Lost | UnsetType = UNSET
    offered: int | UnsetType | None = UNSET


class RoomUpdate(Push):
    event = "room:update"
    events: list[Event]
    room: RoomView
    seat: int | None


class RoomPatch(Push):
    event = "room:patch"
    events: list[Event]
    room: dict[Any, Any]


class RoomDraft(Push):
    event = "room:draft"
    board: int
    row: int
    pegs: tuple[int | None, ...]


class RoomReaction(Push):
    event = "room:reaction"
    reaction: Reaction
    seat: int | None


class RoomPresence(Push):
    event = "room:presence"
    online: list[bool]
    spectators: int
    claimable: list[int] | UnsetType = UNSET


class Listings(Struct):
    rooms: list[Listing]


class DailyResults(Struct):
    day: str
    players: int
    solved: list[int]
    failed: int
