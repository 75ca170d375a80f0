"""What a device can ask about its player, and what it is told."""

from typing import Annotated, Literal

from msgspec import UNSET, Meta, Struct, UnsetType

from pegbreak.board.entry import Entry, EntryId, KeptEntry
from pegbreak.core.log_entries import Value
from pegbreak.core.messages import Answer, Push

# The history


class ListHistory(Struct, frozen=True):
    after: Annotated[str, Meta(max_length=1000)] | None = None


class AddGames(Struct, frozen=True):
    games: list[Entry]


class DeleteGames(Struct, frozen=True):
    ids: list[EntryId]


class SetValues(Struct, frozen=True):
    values: list[Value]


class HistoryPage(Answer):
    games: list[KeptEntry]
    deleted: list[str]
    values: list[Value]
    next: str
    more: bool
    reset: Literal[True] | UnsetType = UNSET
    forgotten: int | UnsetType = UNSET
    full: Literal[True] | UnsetType = UNSET


class HistoryUpdate(Push):
    event = "history:update"


class SeatUpdate(Push):
    event = "seat:update"


# Linking


class OpenLink(Struct, frozen=True):
    code: str


class JoinLink(Struct, frozen=True):
    code: str


class ConfirmLink(Struct, frozen=True):
    pass


class CloseLink(Struct, frozen=True):
    pass


class LinkPeer(Push):
    event = "link:peer"
    present: bool


class LinkCheck(Push):
    event = "link:check"
    number: str
    label: str


class LinkDone(Push):
    event = "link:done"


# Devices


class ListDevices(Struct, frozen=True):
    pass


class Unlink(Struct, frozen=True):
    device: str


class NewRecovery(Struct, frozen=True):
    pass


class Recover(Struct, frozen=True):
    code: str


class Forget(Struct, frozen=True):
    pass


class DeviceView(Struct):
    device: str
    this: bool
    last_seen: int
    label: str


class DeviceList(Answer):
    devices: list[DeviceView]
    recovery: bool


class RecoveryKey(Answer):
    code: str


class PlayerUpdate(Push):
    event = "player:update"


class PlayerRemoved(Push):
    event = "player:removed"
