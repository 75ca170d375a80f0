"""What the processes that serve one room tell each other without saving it."""

import msgspec
from msgspec import Struct

from pegbreak.rooms.messages import RoomDraft, RoomReaction


class PresenceNote(Struct, tag="headcount"):
    """Who is connected to the sending process."""

    process: str
    seats: list[int]
    spectators: int
    version: int = 0
    """The newest that the sender knows, so that a process which missed it can tell."""
    asks: bool = False
    """Whether the sender wants everyone else's note in return."""
    left_at: dict[int, int] = {}
    """When each seat lost its last connection, so that the wait is the same on every process."""


class _PushNote(Struct, tag="relay"):
    """A push for the connections on the other processes."""

    event: str
    payload: object


Unsaved = RoomDraft | RoomReaction
Note = PresenceNote | Unsaved

_UNSAVED: dict[str, type[Unsaved]] = {RoomDraft.event: RoomDraft, RoomReaction.event: RoomReaction}
_decoder: msgspec.json.Decoder[PresenceNote | _PushNote]
_decoder = msgspec.json.Decoder(PresenceNote | _PushNote)


def encode(note: Note) -> bytes:
    return msgspec.json.encode(_PushNote(note.event, note) if isinstance(note, Unsaved) else note)


def decode(encoded: bytes) -> Note | None:
    """Return None for a note that this version does not know, as during an upgrade."""
    try:
        if isinstance(note := _decoder.decode(encoded), PresenceNote):
            return note
        return msgspec.convert(note.payload, _UNSAVED[note.event])
    except (msgspec.DecodeError, KeyError):
        return None
